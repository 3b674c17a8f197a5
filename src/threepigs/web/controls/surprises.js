/** Things that hide in a scene, come out at a touch, and hide again. None of them speaks. */

import * as critters from "../art/critters.js";
import { GOLD, INK } from "../art/drawing.js";
import { emblem } from "../art/icons.js";
import { bush, cloud, daisy, fir, oak, sun, toadstool } from "../art/scenery.js";
import { wolfFace } from "../art/wolf.js";
import { sound } from "../audio/sound.js";
import { Store } from "../base/store.js";
import { svg } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { actor, spot } from "./puppets.js";

/** @import { Pose } from "./puppets.js" */
/** @import { Effect } from "../audio/sound.js" */

const OUT_MS = 2800;

const MOLEHILL = svg`<path d="M-24 0Q-18-18 0-17T24 0Z" fill="#a06a39" stroke-width="2.2"/><path d="M-9-7h0M4-11h0M11-5h0" stroke="#6b4020"/>`;
const LEAVES = svg`<path d="M-26 0L-22-11-13-12-9-22 0-18 9-23 13-13 22-12 26 0Z" fill="#f08a3c" stroke-width="2.2"/>
  <path d="M-14-4l5-6M1-5l2-8M13-4l4-4" stroke="#b8541a" stroke-width="2"/>`;
const STONE = svg`<path d="M-20 0Q-22-20 0-21T20 0Z" fill="#c8d0dc" stroke-width="2.2"/><path d="M-9-12q4-4 9-4" stroke="#fff"/>`;
const LILY = svg`<path d="M0-4L14-10C-26-18-30 4 0 4Q20 4 20-5Z" fill="#5da244" stroke-width="2"/>`;
const RIPPLE = svg`<ellipse cy="-4" rx="16" ry="5" stroke="#fff" stroke-width="2"/><path d="M-3-13h0M5-18h0" stroke="#fff" stroke-width="5"/>`;
const HOLE = svg`<path d="M-13 0V-12a13 13 0 0 1 26 0V0Z" fill="#3a3040" stroke-width="2.2"/><path d="M-4-11h0M4-11h0" stroke="#fff"/>`;
const WEB = svg`<path d="M0-30V6M0-30L-28-6M0-30L28-6M-24-10Q-8-10 0 0Q8-10 24-10M-13-19Q-4-20 0-13Q4-20 13-19" stroke="#a58a6a" stroke-width="1.3"/>`;
const SHADES = svg`<path d="M-26-10H26M-22-10Q-22 6-12 6T-3-10ZM22-10Q22 6 12 6T3-10Z" fill=${INK} stroke-width="2.5"/><path d="M-16-4l4-3M9-4l4-3" stroke="#fff" stroke-width="2"/>`;
const SHOOTING = svg`<path d="M-14-4L-70-22M-14 4L-56-8" stroke=${GOLD} stroke-width="3"/><g transform="scale(.6)">${emblem("star")}</g>`;
const TWINKLE = svg`<path d="M0-12Q2-2 12 0Q2 2 0 12Q-2 2-12 0Q-2-2 0-12Z" fill="#fff6c9" stroke="none"/>`;
const TAIL = svg`<path d="M22-8Q40-6 46-26L50-20Q56-28 54-40Q68-20 56-6Q44 4 22 0Z" fill="#5d6781" stroke-width="2.2"/>`;

/** @type {(drawing: unknown, scale: number) => unknown} */
const sized = (drawing, scale) => svg`<g transform="scale(${scale})">${drawing}</g>`;

/**
 * @typedef {object} Kind
 * @property {unknown} cover What is seen at first.
 * @property {unknown} who
 * @property {Pose} out Where it comes out to.
 * @property {Effect} effect
 * @property {number} [middle] How far above its place the cover's middle is.
 * @property {boolean} [isInFront]
 */

/** @satisfies {Record<string, Kind>} */
const KINDS = {
  rabbit: { cover: sized(bush, 0.8), who: critters.rabbit, out: [0, -20], effect: "boing" },
  wolf: { cover: [TAIL, sized(bush, 0.9)], who: wolfFace, out: [0, -42, 0.42], effect: "growl" },
  mole: { cover: MOLEHILL, who: critters.mole, out: [0, -9], effect: "pop" },
  hedgehog: { cover: LEAVES, who: critters.hedgehog, out: [0, -14, 1, -8], effect: "rustle" },
  snail: { cover: STONE, who: critters.snail, out: [0, -20], effect: "pop" },
  frog: { cover: sized(toadstool, 1.5), who: critters.frog, out: [0, -28], effect: "croak" },
  butterfly: {
    cover: sized(daisy, 1.5),
    who: critters.butterfly,
    out: [8, -44, 1, 14],
    effect: "chime",
  },
  bird: { cover: sized(oak, 0.7), who: critters.bird, out: [4, -70], effect: "tweet", middle: 44 },
  owl: { cover: sized(fir, 0.7), who: critters.owl, out: [0, -66], effect: "hoot", middle: 40 },
  lily: { cover: LILY, who: critters.frog, out: [0, -2], effect: "croak", isInFront: true },
  fish: { cover: RIPPLE, who: critters.fish, out: [6, -30, 1, -35], effect: "splash" },
  mouse: { cover: HOLE, who: critters.mouse, out: [0, 8, 1.1], effect: "tweet", isInFront: true },
  spider: { cover: WEB, who: critters.spider, out: [0, 62], effect: "boing" },
  rainbow: { cover: sized(cloud, 0.6), who: critters.rainbow, out: [0, -4], effect: "cheer" },
  sun: {
    cover: sized(sun, 0.65),
    who: SHADES,
    out: [0, 0, 0.75],
    effect: "giggle",
    middle: 0,
    isInFront: true,
  },
  star: { cover: TWINKLE, who: SHOOTING, out: [70, 26], effect: "collect", middle: 0 },
};

/** @typedef {[kind: keyof typeof KINDS, x: number, y: number]} Surprise */

export class Surprises {
  #out = new Store(/** @type {Record<string, boolean>} */ ({}));

  /**
   * @param {Surprise[]} surprises
   * @param {string | number} [where] Tells them from the same ones in another place.
   */
  drawings(surprises, where = "") {
    return surprises.map(([name, x, y]) => {
      const { cover, who, out, isInFront } = /** @type {Kind} */ (KINDS[name]);
      const isOut = Boolean(this.#out.now[`${where} ${name}`]);
      const parts = [actor(who, isOut ? out : [0, -4, 0.2], isOut), cover];
      return svg`<g transform="translate(${x} ${y})" data-out=${isOut}>${isInFront ? parts.reverse() : parts}</g>`;
    });
  }

  /**
   * @param {Surprise[]} surprises
   * @param {string | number} [where]
   */
  spots(surprises, where = "") {
    return surprises.map(([name, x, y]) => {
      const { effect, middle = 14 } = /** @type {Kind} */ (KINDS[name]);
      return spot("surprise", t("surprise"), [x, y - middle, 56], () => {
        const key = `${where} ${name}`;
        sound(effect);
        if (!this.#out.now[key]) setTimeout(() => this.#out.set({ [key]: false }), OUT_MS);
        this.#out.set({ [key]: true });
      });
    });
  }
}
