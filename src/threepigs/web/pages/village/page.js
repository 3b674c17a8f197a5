/** A child's village: streets of the houses that they have finished, to look round and arrange. */

import { standing, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { figure, unmadeFigure } from "../../art/pigs.js";
import { arranged, bush, daisy, fir, oak, pond, toadstool } from "../../art/scenery.js";
import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { Refused } from "../../base/refused.js";
import { renderNow } from "../../base/render.js";
import { Store } from "../../base/store.js";
import { addressOf } from "../../base/urls.js";
import { games } from "../../client/games.js";
import { button } from "../../controls/buttons.js";
import { attempt } from "../../controls/dialogs.js";
import { arrive } from "../../controls/motion.js";
import { houseDrawing, materialsOf } from "../../pigs/houses.js";
import { pigRow } from "../../pigs/pig-row.js";
import { askOfPigs, favour, favourite, looksOf, ownPigs } from "../../pigs/pigs.js";
import { frame } from "../../shell/frame.js";
import { go } from "../../shell/router.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";

/** @import { House } from "../../pigs/pigs.js" */

const IN_A_STREET = 12;
const PLANTS = [daisy, toadstool, bush, daisy, bush, toadstool, daisy];
const GROUND = svg`<ellipse rx="52" ry="11" fill="#8cc763" stroke="#5c9e40" stroke-dasharray="2 9"/>`;

/** @param {number} street Each has trees of its own. */
const skyline = (street) =>
  standing(
    "0 0 300 110",
    arranged([
      [street % 2 ? fir : oak, 34, 104, 0.9],
      [street % 3 ? oak : fir, 92, 100, 0.7],
      [street % 2 ? bush : pond, 226, 92, 0.55],
      [fir, 284, 104, 0.85],
    ]),
    "skyline",
  );

/** @type {import("../../shell/router.js").Route} */
export async function village(id) {
  const pigs = await ownPigs();
  const pig = id ? pigs.find((it) => it.id === id) : favourite(pigs);
  if (id && !pig) throw new Refused(404, { code: "no_pig" });
  if (pig) favour(pig.id);
  const streetOf = (/** @type {number} */ plot) => Math.floor(plot / IN_A_STREET);
  const shown = new Store({
    houses: pig?.houses ?? [],
    street: streetOf(pig?.houses.at(-1)?.plot ?? 0),
    lifted: /** @type {House | undefined} */ (undefined),
  });
  const houses = () => shown.now.houses;

  /** While a house is in the air there is always an empty street to take it to. */
  function streets() {
    const { street, lifted } = shown.now;
    const last = houses().reduce((most, { plot }) => Math.max(most, streetOf(plot)), street);
    return last + (lifted ? 2 : 1);
  }

  /** @param {House | undefined} house */
  function lift(house) {
    shown.set({ lifted: house });
    sound(house ? "knock" : "place");
    if (house) speak("say.village.where");
  }

  /**
   * @param {House} house
   * @param {number} plot
   */
  async function move(house, plot) {
    const find = () => document.querySelector(`[data-house="${house.id}"] .home`);
    const from = find()?.getBoundingClientRect();
    shown.set({ lifted: undefined });
    await attempt(async () => {
      const { houses } = await askOfPigs("PUT", `/${pig?.id}/houses/${house.id}`, { plot });
      shown.set({ houses });
    });
    renderNow();
    await arrive(find(), from, 400, 0.4);
    sound("place");
  }

  /** @param {number} number */
  function plot(number) {
    const { lifted } = shown.now;
    const house = houses().find((it) => it.plot === number);
    const [isLifted, facts] = [house && house.id === lifted?.id, { number: number + 1 }];
    const onTap = () =>
      lifted && !isLifted ? move(lifted, number) : lift(isLifted ? undefined : house);
    const label = house
      ? t("village.house", { ...facts, materials: materialsOf(house) })
      : t("village.plot", facts);
    const plant = arranged([[PLANTS[number % PLANTS.length], number % 2 ? 30 : -28, 4, 0.8]]);
    const isOpen = Boolean(house ?? lifted);
    return html`<button type="button" class="plot ${lifted && !house ? "free" : ""}" aria-label=${label}
      aria-disabled=${!isOpen} tabindex=${isOpen ? 0 : -1} aria-pressed=${house ? Boolean(isLifted) : nothing}
      data-house=${house?.id ?? nothing} data-drag=${house ? `[data-house="${house.id}"] .home` : nothing} data-drop
      @lift=${() => lift(house)} @click=${() => isOpen && onTap()}>
      ${standing("-60 -134 120 148", [GROUND, house ? nothing : plant], "ground")}
      ${house ? standing("-60 -134 120 148", houseDrawing(house), "home") : nothing}</button>`;
  }

  /**
   * @param {number} step
   * @param {"back" | "forward"} arrow
   * @param {string} code
   */
  function walk(step, arrow, code) {
    const there = shown.now.street + step;
    if (there < 0 || there >= streets()) return html`<span class="no-way"></span>`;
    const turn = () => {
      shown.set({ street: there });
      sound("hop", there);
    };
    return button(arrow, t(code), turn, "round");
  }

  /** An empty village shows where houses come from. */
  const invitation = () =>
    pig
      ? games.map(
          ({ name, cover }) =>
            html`<a class="card" href=${addressOf(`/new/${name}`)} aria-label=${new Words(name).say("title")}>${cover.picture}
              <span class="button round go">${icon("play")}</span></a>`,
        )
      : html`<a class="card legal unmade" href=${addressOf("/pig")} aria-label=${t("own.new")}>${standing("-85 -170 150 180", unmadeFigure, "")}
          <span class="button round">${icon("plus")}</span></a>`;

  const neighbours = () =>
    pigRow(
      pigs,
      (it) => it.id === pig?.id,
      (it) => go(`/village/${it.id}`, { replace: true }),
    );

  return {
    title: () => t("village"),
    says: () => [`say.village${houses().length ? "" : pig ? ".empty" : ".no_pig"}`],
    draw: ({ street, lifted } = shown.now) =>
      frame(
        "village-page",
        t("village"),
        html`<div class="street stage pig-${pig?.colour ?? 0}">
            <div class="green">${skyline(street)}${pig ? figure(looksOf(pig), lifted ? "amazed" : "happy") : nothing}</div>
            <div class="plots">${times(IN_A_STREET, (n) => plot(street * IN_A_STREET + n))}</div>
            ${houses().length ? nothing : html`<div class="ways-in">${invitation()}</div>`}</div>
          <nav aria-label=${t("village")}>${walk(-1, "back", "village.before")}${pigs.length > 1 ? neighbours() : nothing}
            <span class="unseen" role="status">${t("village.street", { number: street + 1, count: streets() })}</span>
            ${walk(1, "forward", "village.after")}</nav>`,
      ),
  };
}
