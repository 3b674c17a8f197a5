/** The last page of the story: the game's own finale, and then who won. */

import { times } from "../art/drawing.js";
import { icon } from "../art/icons.js";
import { figure } from "../art/pigs.js";
import { Store } from "../base/store.js";
import { gameCalled } from "../client/games.js";
import { isStill, pause } from "../controls/motion.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

/**
 * A game's way of showing why it ended as it did. Its last picture has to say so with no words.
 * @typedef {object} Finale
 * @property {(revealed: boolean) => unknown} draw
 * @property {() => Promise<unknown>} play Animate it, up to where the winners are crowned.
 * @property {[code: string, params?: Params]} reason
 * @property {(seat: number) => [code: string, params?: Params]} [praise] Something true of what a
 *   player has built, as the message `event.praise.CODE`.
 */

const APPLAUSE_MS = 2700;

const confetti = html`<div class="confetti" aria-hidden="true">${times(
  36,
  (n) =>
    html`<i class="pig-${n % 5}" .style=${`left:${(n * 37) % 100}%;animation-delay:${((n * 13) % 20) / 10}s`}></i>`,
)}</div>`;

/** @param {{game: string, winners: number[]}} table */
export function verdict({ game, winners }) {
  if (gameCalled(game).cooperative) return winners.length ? "all_won" : "lost";
  return winners.length === 1 ? "won" : "shared";
}

export class Ending {
  #shown = new Store({ stage: /** @type {"finale" | "revealed" | "applauded"} */ ("finale") });
  /** @type {Promise<void> | undefined} */
  #playing;
  #finale;
  #ui;

  /** @param {TableUi} ui Of a game that is over. */
  constructor(ui) {
    this.#ui = ui;
    this.#finale = ui.board.finale(ui);
  }

  /** Whether the winners have had their moment. Until then, no stray tap can start another game. */
  get applauded() {
    return this.#shown.now.stage === "applauded";
  }

  /** Call whenever it has been drawn. It plays once, and settles when the winners have been told. */
  play() {
    this.#playing ??= Promise.resolve().then(() => this.#perform());
    return this.#playing;
  }

  /** After `play`, each child at this device hears what they built. */
  async praise() {
    const ui = this.#ui;
    if (!this.#finale.praise) return;
    for (const seat of ui.table.you.seats) {
      const [code, params] = this.#finale.praise(seat);
      await ui.narrator.tell("praise", { seat }, 300);
      await ui.narrator.tell(`praise.${code}`, { seat, ...params }, 2200);
    }
  }

  async #perform() {
    const ui = this.#ui;
    const { winners } = ui.position;
    await this.#finale.play();
    this.#shown.set({ stage: "revealed" });
    ui.sound(winners.length ? "win" : "chime");
    const told = ui.narrator.tell(verdict(ui.position), { seats: winners });
    await pause(APPLAUSE_MS);
    this.#shown.set({ stage: "applauded" });
    await told;
  }

  draw() {
    const ui = this.#ui;
    const revealed = this.#shown.now.stage !== "finale";
    const { winners, seats, game } = ui.position;
    const [code, params] = this.#finale.reason;
    const [isWon, how] = [revealed && winners.length > 0, verdict(ui.position)];
    const cast = (isWon ? winners : [...seats.keys()]).map(
      (seat) =>
        html`<span class=${isWon ? "winner" : "hopeful"}>${icon("crown")}${figure(ui.looks(seat), isWon ? "cheering" : revealed ? "happy" : "amazed")}</span>`,
    );
    const words = html`<div><h2 class=${how}>${ui.words.say(`ending.${how}`, { seats: winners })}</h2>
      <p class="reason">${ui.words.say(code, { seat: winners[0], ...params })}</p></div>`;
    return html`<div class="board ending ${game} players-${seats.length} ${revealed ? "revealed" : ""}">
      ${this.#finale.draw(revealed)}
      <div class="side podium card"><div><div class="winners">${cast}</div>${revealed ? words : nothing}</div></div>
      ${isWon && !isStill() ? confetti : nothing}</div>`;
  }
}
