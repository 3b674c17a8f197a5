// biome-ignore-all lint/complexity/useArrowFunction lint/style/useTemplate: the oldest browsers must be able to read this
/** Starts the pages, or says why they cannot start. Written in ES5, and imports nothing. */

(function () {
  /** Between them these need Safari 16.2, Chrome 111 or Firefox 121. */
  var NEEDED = [
    "(color: color-mix(in srgb, red, blue))",
    "(container-type: size)",
    "(height: 1dvh)",
    "selector(:has(a))",
  ];
  var FOLDER = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");
  var IS_APP = document.querySelector("meta[name=pyodide]") !== null;
  var BROWSERS = IS_APP
    ? "Safari 16.4 (iOS 16.4), Chrome 112, Edge 112, Firefox 121"
    : "Safari 16.2 (iOS 16.2), Chrome 111, Edge 111, Firefox 121";
  /** `(module (type (func (param v128))))`. The dice kernel has such vectors, as has Safari 16.4. */
  var WITH_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
  /** This came with Chrome 112, the oldest that Pyodide supports. */
  var AS_NEW_AS_PYODIDE = "(animation-composition: add)";
  /** @type {Record<string, string[]>} */
  var TOO_OLD = {
    en: [
      "This browser is too old for the three little pigs",
      "Please update it, or use another. The games need one of these, or a newer one:",
    ],
    fr: [
      "Ce navigateur est trop ancien pour les trois petits cochons",
      "Mettez-le à jour ou utilisez-en un autre. Il faut au moins l’une de ces versions :",
    ],
    de: [
      "Dieser Browser ist zu alt für die drei kleinen Schweinchen",
      "Bitte aktualisiere ihn oder nimm einen anderen. Nötig ist mindestens eine dieser Versionen:",
    ],
    es: [
      "Este navegador es demasiado antiguo para los tres cerditos",
      "Actualízalo o usa otro. Hace falta al menos una de estas versiones:",
    ],
  };
  /** @type {Record<string, string[]>} */
  var NOT_LOADED = {
    en: [
      "The three little pigs need a network",
      "Part of the game is not on this device. Connect, and it will be fetched again.",
      "Try again",
    ],
    fr: [
      "Les trois petits cochons ont besoin du réseau",
      "Il manque une partie du jeu sur cet appareil. Connectez-vous pour la télécharger.",
      "Réessayer",
    ],
    de: [
      "Die drei kleinen Schweinchen brauchen ein Netz",
      "Ein Teil des Spiels fehlt auf diesem Gerät. Mit einer Verbindung wird er neu geladen.",
      "Noch einmal",
    ],
    es: [
      "Los tres cerditos necesitan conexión",
      "Falta una parte del juego en este dispositivo. Conéctate y se descargará otra vez.",
      "Reintentar",
    ],
  };

  /** @param {string} condition */
  function supported(condition) {
    return typeof CSS !== "undefined" && Boolean(CSS.supports) && CSS.supports(condition);
  }

  function isNewEnough() {
    if (!NEEDED.every(supported)) return false;
    // Lockdown Mode takes WebAssembly from a new browser, and the pages explain that themselves.
    if (!IS_APP || typeof WebAssembly === "undefined") return true;
    return supported(AS_NEW_AS_PYODIDE) && WebAssembly.validate(new Uint8Array(WITH_VECTORS));
  }

  function chosenLanguage() {
    var tags = navigator.languages || [navigator.language || ""];
    var languages = tags.map(function (tag) {
      return tag.split("-")[0];
    });
    var known = languages.filter(function (language) {
      return language in TOO_OLD;
    });
    return known[0] || "en";
  }

  /**
   * @param {string} tag
   * @param {string} style
   * @param {string} [text]
   */
  function element(tag, style, text) {
    var made = document.createElement(tag);
    made.style.cssText = style;
    made.textContent = text || "";
    return made;
  }

  /**
   * It has its own styles, since the sheets may be missing too.
   * @param {string[]} words A heading and a sentence.
   * @param {HTMLElement} last
   */
  function showNotice(words, last) {
    var notice = element("main", "max-width: 30em; margin: 0 auto; padding: 3em 1em");
    var pig = element("img", "width: 6em");
    pig.setAttribute("alt", "");
    pig.setAttribute("src", FOLDER + "icons/icon.svg");
    notice.appendChild(pig);
    notice.appendChild(element("h1", "margin: 0.5em 0; line-height: 1.1", words[0]));
    notice.appendChild(element("p", "margin: 1em 0", words[1]));
    notice.appendChild(last);
    document.documentElement.lang = chosenLanguage();
    document.body.style.cssText =
      "background: #c9ecf8; color: #472a1c; text-align: center;" +
      "font: 1.1rem/1.3 Fredoka, ui-rounded, system-ui, sans-serif";
    document.body.textContent = "";
    document.body.appendChild(notice);
  }

  function reload() {
    location.reload();
  }

  function showNotLoaded() {
    var words = NOT_LOADED[chosenLanguage()];
    var style =
      "padding: 0.8em 1.5em; border: 2px solid #472a1c; border-radius: 2em; cursor: pointer;" +
      "background: #2b7f3b; color: white; font: inherit; font-weight: 600";
    var again = element("button", style, words[2]);
    again.onclick = reload;
    addEventListener("online", reload);
    showNotice(words, again);
  }

  // Only now, so that an old browser does not use up a link that works once.
  function startPages() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = FOLDER + "main.js";
    script.onerror = showNotLoaded;
    addEventListener("startfailed", showNotLoaded);
    document.head.appendChild(script);
  }

  if (isNewEnough()) startPages();
  else showNotice(TOO_OLD[chosenLanguage()], element("b", "", BROWSERS));
})();
