/** A child's village: the houses that they have built, to arrange, go into and play with. */

import { standing } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { unmadeFigure } from "../../art/pigs.js";
import { sound } from "../../audio/sound.js";
import { Refused } from "../../base/refused.js";
import { recall, remember } from "../../base/storage.js";
import { addressOf } from "../../base/urls.js";
import { games } from "../../client/games.js";
import { button } from "../../controls/buttons.js";
import { scene } from "../../controls/puppets.js";
import { Surprises } from "../../controls/surprises.js";
import { pigRow } from "../../pigs/pig-row.js";
import { favour, favourite } from "../../pigs/pigs.js";
import { frame } from "../../shell/frame.js";
import { go } from "../../shell/router.js";
import { html, noChange, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { Camera } from "./camera.js";
import { BACKDROP, garden, SIZE } from "./garden.js";
import { land } from "./land.js";
import { freePlot, IN_A_STRETCH, placeAt } from "./land-model.js";
import { room } from "./room.js";
import { savedPigs } from "./saving.js";
import { tools, tray } from "./tools.js";
import { Visit } from "./visit.js";

/** @import { House, OwnPig } from "../../pigs/pigs.js" */
/** @import { Furniture } from "./model.js" */
/** @import { Page } from "../../shell/router.js" */

const [FIRST_ARRIVAL_MS, EACH_ARRIVAL_MS] = [3000, 450];
/** A house is carried above the finger, with its foot this far below it. */
const CARRIED = 14;

/** @type {import("../../shell/router.js").Route} */
export async function village(id) {
  const pigs = await savedPigs();
  const last = favourite(pigs);
  const pig = id ? pigs.find((it) => it.id === id) : last;
  if (id && !pig) throw new Refused(404, { code: "no_pig" });
  if (!pig) return withNoPig();
  favour(pig.id);
  // Whoever the child was last comes along as a guest.
  const guest = last === pig ? pigs.find((it) => it !== pig) : last;
  return villageOf(guest ? [pig, guest] : [pig], pigs);
}

/** @returns {Page} */
function withNoPig() {
  const content = html`<div class="stage grounds">${scene(SIZE, BACKDROP)}<div class="ways-in"><a class="card legal unmade" href=${addressOf("/pig")}
    aria-label=${t("own.new")}>${standing("-85 -170 150 180", unmadeFigure, "")}<span class="button round">${icon("plus")}</span></a></div></div>`;
  return {
    title: () => t("village"),
    says: () => ["say.village.no_pig"],
    draw: () => frame("village-page", t("village"), content),
  };
}

/** An empty village shows where houses come from. */
const invitation = () =>
  html`<div class="ways-in">${games.map(
    ({ name, cover }) =>
      html`<a class="card" href=${addressOf(`/new/${name}`)} aria-label=${new Words(name).say("title")}>${cover.picture}
        <span class="button round go">${icon("play")}</span></a>`,
  )}</div>`;

/**
 * @param {OwnPig[]} pigs Whose it is, and any guest.
 * @param {OwnPig[]} everyone
 * @returns {Page}
 */
function villageOf(pigs, everyone) {
  const [pig] = pigs;
  const seen = recall("houses_seen", /** @type {Record<string, number>} */ ({}));
  const [visit, surprises, camera] = [
    new Visit(pig, seen[pig.id] ?? 0),
    new Surprises(),
    new Camera(),
  ];
  const builder = games.find(({ cover }) => cover.freeParts);
  const closed = new AbortController();

  function beginHouse() {
    const id = [...crypto.getRandomValues(new Uint8Array(12))]
      .map((it) => it.toString(16).padStart(2, "0"))
      .join("");
    const plot = freePlot(visit.now.houses, camera.stretch * IN_A_STRETCH);
    if (builder) visit.approach({ id, game: builder.name, parts: [], plot });
  }

  function back() {
    const { mode, chosen } = visit.now;
    visit.back();
    // A house that was begun in a full street may stand far away.
    if (mode === "garden" && chosen?.parts.length) camera.find(chosen.plot, visit.now.houses);
  }

  const outdoors = () =>
    land(visit.now, {
      pigs,
      surprises,
      view: camera.view,
      onHouse: (house) => visit.approach(house),
      onPlot: (plot) => visit.put(/** @type {House} */ (visit.now.chosen), { plot }),
      onDrop(house, point) {
        const { stretch, x, y } = camera.under(point);
        visit.put(house, placeAt(stretch, { x, y: y + CARRIED }));
      },
    });

  const indoors = () =>
    room(visit.now, {
      pigs,
      onFurniture: (at) => visit.use(at),
      onWindow: () => visit.turnNight(),
      onLift: (n) => visit.pickUp(n),
      onPig(n) {
        visit.pickUp(n);
        sound("oink", pigs[n].colour);
      },
      onLower({ detail }) {
        const under = detail ? document.elementsFromPoint(detail.x, detail.y) : [];
        const at = under.find((it) => it.matches("[data-drop]"))?.getAttribute("data-spot");
        if (at) visit.makeRoom(/** @type {Furniture} */ (at));
      },
    });

  /** @param {House} house */
  function closeUp(house) {
    const { fitting } = visit;
    const isUnfinished = !fitting || Object.keys(fitting).length > 0;
    if (visit.now.mode === "room") return [indoors(), nothing];
    return [
      garden(visit.now, {
        pigs,
        isUnfinished,
        onDoor: () => visit.enter(),
        onWolf: () => visit.blow(),
      }),
      isUnfinished
        ? tray(house, fitting, (part) => visit.build(part))
        : tools(house, {
            onLook: (it) => visit.dress(it),
            onCall: () => visit.callWolf(),
            onMove: () => visit.lift(),
          }),
    ];
  }

  /** @type {(step: number, arrow: "back" | "forward", code: string) => unknown} */
  const walk = (step, arrow, code) =>
    camera.canWalk(step)
      ? button(arrow, t(code), () => camera.walk(step), `round walk ${step < 0 ? "west" : "east"}`)
      : nothing;

  function draw() {
    const { mode, chosen, houses } = visit.now;
    const [near, below] = chosen && mode !== "moving" ? closeUp(chosen) : [];
    const bar = html`${mode === "moving" ? button("no", t("village.back"), back, "round") : button("hammer", t("village.build"), beginHouse, "round new-house")}
      ${
        everyone.length > 1
          ? pigRow(
              everyone,
              (it) => it === pig,
              (it) => go(`/village/${it.id}`, { replace: true }),
            )
          : nothing
      }`;
    return frame(
      "village-page",
      t("village"),
      html`<div class="afar" ?data-hidden=${Boolean(near)}><div class="stage grounds">
          <div class="scroller" @scroll=${camera.look} @click=${camera.stroll}>${near ? noChange : outdoors()}</div>
          ${walk(-1, "back", "village.before")}${walk(1, "forward", "village.after")}${houses.length ? nothing : invitation()}</div>
        <div class="village-bar">${bar}</div></div>
        ${near ? html`<div class="close-up"><div class="stage grounds">${near}${button("back", t("village.back"), back, "round walk west")}</div>${below}</div>` : nothing}`,
    );
  }

  function open() {
    const [{ signal }, { houses, arriving }] = [closed, visit.now];
    const newest = houses.find(({ id }) => id === arriving[0]) ?? houses.at(-1);
    camera.open(newest?.plot ?? 0, houses);
    addEventListener("resize", camera.look, { signal });
    addEventListener("focus", visit.refresh, { signal });
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && back(),
      { signal },
    );
    if (arriving.length) sound("cheer");
    setTimeout(
      () => signal.aborted || visit.hasArrived(),
      FIRST_ARRIVAL_MS + EACH_ARRIVAL_MS * arriving.length,
    );
  }

  const isNew = visit.now.arriving.length > 0;
  return {
    title: () => t("village"),
    says: () =>
      pig.houses.length
        ? [...(isNew ? ["say.village.grown"] : []), "say.village"]
        : ["say.village.empty"],
    draw,
    drawn() {
      const count = visit.now.houses.length;
      if (seen[pig.id] !== count) remember("houses_seen", Object.assign(seen, { [pig.id]: count }));
    },
    open,
    close: () => closed.abort(),
  };
}
