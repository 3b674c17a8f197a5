/** What comes of each thing that a child does in a village: the change, its sound, and its storing. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { renderNow } from "../../base/render.js";
import { Store } from "../../base/store.js";
import { request } from "../../client/api.js";
import { attempt } from "../../controls/dialogs.js";
import { pop, wobble } from "../../controls/motion.js";
import { isUsingPointer } from "../../input/pointers.js";
import { ignoreRepeat } from "../../input/repeated-taps.js";
import { ANTICS } from "./antics.js";
import { newcomer } from "./discoveries-model.js";
import * as model from "./model.js";
import { Saving } from "./saving.js";

/** @import { House, OwnPig } from "../../pigs/pigs.js" */
/** @import { Furniture, Village } from "./model.js" */

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector));

export class Visit {
  #village;
  #saving;
  /** What the core has said may be built next, by a house's parts. */
  #answers = new Store(/** @type {Record<string, Record<string, string[]>>} */ ({}));
  #building = Promise.resolve();
  /** Each piece of advice is given once in a visit. */
  #said = new Set();
  /** @type {House[]} As they stood when the child last had the whole village in sight. */
  #seen;

  /**
   * @param {OwnPig} pig
   * @param {number} seen How many houses it had at the last visit.
   */
  constructor(pig, seen) {
    this.#seen = pig.houses;
    this.#village = new Store(model.opened(pig.houses, seen));
    this.#saving = new Saving(pig, (houses) => this.#village.change(model.withHouses, houses));
  }

  get now() {
    return this.#village.now;
  }

  get #house() {
    return /** @type {House} */ (this.now.chosen);
  }

  /** For the chosen house: nothing if it is finished, and `undefined` until that is known. */
  get fitting() {
    return model.isHandmade(this.#house) ? this.#answers.now[this.#house.parts.join()] : {};
  }

  refresh = () => this.#saving.refresh();

  hasArrived() {
    this.#village.set({ arriving: [] });
  }

  /** @param {House} house One with no parts is begun. */
  async approach(house) {
    this.#go("garden", house);
    sound("knock");
    await attempt(async () => {
      const isOpen = Object.keys(await this.#ask(house)).length > 0;
      if (this.now.chosen?.id === house.id) this.#advise(isOpen ? "build" : "house");
    });
  }

  enter() {
    this.#go("room");
    sound("chime");
    this.#advise("room");
  }

  lift() {
    this.#go("moving");
    sound("knock");
    speak("say.village.where");
  }

  back() {
    const { mode, chosen } = this.now;
    if (!chosen) return;
    sound("tap");
    this.#go(mode === "room" ? "garden" : "land", mode === "room" ? chosen : null, chosen);
    if (mode !== "room") this.#welcome(chosen.plot);
  }

  /**
   * @param {House} house
   * @param {{plot: number, looks?: Record<string, number>}} place
   */
  put(house, place) {
    this.#change(house, place);
    this.#go("land", null, house);
    sound("place");
    pop(find(`[data-house="${house.id}"] > .art`));
    this.#welcome(place.plot);
  }

  /** @param {Parameters<typeof model.nextLook>[1]} name */
  dress(name) {
    if (model.isDown(this.now)) this.#village.change(model.wolfOn);
    const looks = model.nextLook(this.#house, name);
    this.#change(this.#house, { looks });
    sound("hop", looks[name]);
  }

  /** His button brings him, and sends him away. */
  callWolf() {
    if (this.now.wolf === "away") return this.blow();
    this.#village.set({ wolf: "away" });
    sound("place");
  }

  blow() {
    const { wolf } = this.#village.change(model.wolfOn);
    sound(
      /** @type {const} */ ({
        away: "cheer",
        sneaking: "wolf",
        inhaling: "huff",
        blowing: "puff",
        tired: "sag",
      })[wolf],
    );
    if (wolf === "blowing" || wolf === "tired") ignoreRepeat();
    if (wolf === "blowing") sound("tumble");
    if (wolf !== "away" && wolf !== "inhaling") this.#advise(wolf);
    this.#keepFocus(".close-up .spot");
  }

  /** @param {Furniture} at */
  use(at) {
    const { doing, active } = this.#village.change(model.use, at);
    sound(ANTICS[at][doing[active]?.beat ?? 0].effect);
  }

  /** @param {number} pig */
  pickUp(pig) {
    this.#village.change(model.pickUp, pig);
  }

  /** @param {Furniture} at Where the pig that was picked up is about to be put. */
  makeRoom(at) {
    this.#village.change(model.makeRoom, at);
  }

  turnNight() {
    sound(this.#village.set({ isNight: !this.now.isNight }).isNight ? "hoot" : "tweet");
  }

  /**
   * Quick taps wait their turn, and each is tried on the house as the last one left it.
   * @param {string} part
   */
  build(part) {
    const { id } = this.#house;
    this.#building = this.#building
      .then(async () => {
        const house = this.now.chosen;
        if (house?.id !== id) return;
        const parts = (await this.#ask(house))[part];
        if (!parts) return this.#refuse(house, part);
        this.#village.change(model.withHouse, { ...house, parts });
        this.#saving.build({ ...house, parts });
        sound("place");
        if (!Object.keys(await this.#ask({ ...house, parts })).length) this.#finish();
      })
      .catch((error) => void attempt(() => Promise.reject(error)));
  }

  #finish() {
    sound("cheer");
    ignoreRepeat();
    this.#advise("house");
    this.#keepFocus(".close-up .spot");
  }

  /**
   * @param {House} house
   * @param {string} part
   */
  #refuse({ parts }, part) {
    if (!Object.keys(this.fitting ?? {}).length) return;
    sound("no");
    wobble(find(`[data-part="${part}"]`));
    speak(parts.length ? "say.village.no_fit" : "say.village.build");
  }

  /** @param {House} house */
  async #ask(house) {
    if (!model.isHandmade(house)) return {};
    const [{ game, parts }, key] = [house, house.parts.join()];
    if (!this.#answers.now[key])
      this.#answers.set({
        [key]: (await request("POST", "/house-parts", { body: { game, parts } })).fitting,
      });
    return this.#answers.now[key];
  }

  /**
   * @param {House} house
   * @param {{plot?: number, looks?: Record<string, number>}} change
   */
  #change(house, change) {
    this.#village.change(model.withHouse, {
      ...house,
      ...change,
      looks: { ...house.looks, ...change.looks },
    });
    this.#saving.change(house.id, change);
  }

  /**
   * @param {Village["mode"]} mode
   * @param {House | null} [chosen]
   * @param {House | null} [from]
   */
  #go(mode, chosen = this.now.chosen, from = chosen) {
    this.#village.change(model.visit, mode, chosen);
    ignoreRepeat();
    const isNear = mode === "garden" || mode === "room";
    this.#keepFocus(
      isNear ? ".close-up .spot, .part-tray button" : `[data-house="${from?.id}"], .new-house`,
    );
  }

  /** @param {string} selector What a key was on may have gone. */
  #keepFocus(selector) {
    renderNow();
    if (!isUsingPointer()) find(selector)?.focus({ preventScroll: true });
  }

  /** @param {number} plot */
  #welcome(plot) {
    const who = newcomer(this.#seen, this.now.houses, plot);
    this.#seen = this.now.houses;
    if (!who) return;
    sound("cheer");
    speak(`say.village.found.${who}`);
  }

  /** @param {string} what */
  #advise(what) {
    if (!this.#said.has(what)) speak(`say.village.${what}`);
    this.#said.add(what);
  }
}
