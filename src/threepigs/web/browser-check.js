// biome-ignore-all lint/complexity/useArrowFunction lint/style/useTemplate: the oldest browsers must be able to read this
/** Starts the pages, or tells a browser that is too old for them so. Written in ES5. */

(function () {
  /** Between them these need Safari 16.2, Chrome 111 or Firefox 121. */
  var NEEDED = [
    "(color: color-mix(in srgb, red, blue))",
    "(container-type: size)",
    "(height: 1dvh)",
    "selector(:has(a))",
  ];
  var FOLDER = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");
  var BROWSERS = "Safari 16.2 (iOS 16.2), Chrome 111, Edge 111, Firefox 121";
  /** @type {Record<string, string[]>} */
  var WORDS = {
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

  /** @param {string} condition */
  function supported(condition) {
    return typeof CSS !== "undefined" && Boolean(CSS.supports) && CSS.supports(condition);
  }

  function chosenLanguage() {
    var tags = navigator.languages || [navigator.language || ""];
    var languages = tags.map(function (tag) {
      return tag.split("-")[0];
    });
    var known = languages.filter(function (language) {
      return language in WORDS;
    });
    return known[0] || "en";
  }

  function showNotice() {
    var language = chosenLanguage();
    var notice = document.createElement("main");
    notice.className = "too-old";
    notice.style.cssText = "max-width: 30em; margin: 0 auto; padding: 2em 1em; text-align: center";
    notice.innerHTML = '<img alt="" width="96"><h1></h1><p></p><b></b>';
    notice.children[0].setAttribute("src", FOLDER + "icons/192.png");
    notice.children[1].textContent = WORDS[language][0];
    notice.children[2].textContent = WORDS[language][1];
    notice.children[3].textContent = BROWSERS;
    /** @type {HTMLElement} */ (notice.children[2]).style.margin = "1em 0";
    document.documentElement.lang = language;
    document.body.insertBefore(notice, document.body.firstChild);
  }

  // Only now, so that an old browser does not use up a link that works once.
  function startPages() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = FOLDER + "main.js";
    document.head.appendChild(script);
  }

  if (NEEDED.every(supported)) startPages();
  else showNotice();
})();
