/** The bulb. Once lit, it gets a hint for each move until that player's turn is over. */

import { Refused } from "../base/refused.js";
import { atTable } from "../client/api.js";
import { poll } from "../client/coach.js";
import { gameCalled, hasHints } from "../client/games.js";
import { explain } from "../words/words.js";

/** @import { Action, Params } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */
/** @import { Advised, Hint, Odds } from "../client/coach.js" */

/** @typedef {{seq: number, tapped: boolean, hint?: Hint}} Question */

export class Hints {
  /** @type {number | null} The seat that the bulb is lit for. */
  #seat = null;
  /** @type {Question | null} */
  #question = null;
  /** @type {Odds[]} */
  #odds = [];
  /** @type {Advised[] | null} Shown whatever the bulb does, in a review or a lesson. */
  #example = null;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** Whether anyone at this device has a bulb. */
  get offered() {
    const { position, you, presence, remote } = this.#ui;
    if (remote || position.over || position.settings.guided || presence.hasOpenSeats) return false;
    const given = you.seats.some((seat) => this.#isGiven(seat));
    return given && hasHints(gameCalled(position.game), position.options);
  }

  get canAsk() {
    const { controls, position } = this.#ui;
    return controls.actions.length > 0 && this.#isGiven(position.to_move);
  }

  get lit() {
    return this.#seat !== null;
  }

  /** The hint for the position on the board, unless its move is already being made. */
  get #hint() {
    return this.#ui.controls.actions.length ? this.#question?.hint : undefined;
  }

  /** @returns {Advised[]} The moves for the board to mark. */
  get line() {
    return this.#example ?? this.#hint?.line ?? [];
  }

  /** @returns {Advised | undefined} */
  get move() {
    return this.line[0];
  }

  /** The odds of what the player is about to do. They stay up while the dice fall. */
  get odds() {
    const hint = this.#hint;
    if (!hint) return this.#odds;
    const considered = this.#ui.controls.pending ?? this.#ui.board.considered?.() ?? this.move;
    const own = this.advises(considered) ? hint.line[0].odds : considered?.odds;
    /** @type {Odds[]} A phone shows only the first, which for the hint is what its words are about. */
    const odds = own ?? hint.odds_by_move[considered?.move ?? ""] ?? [];
    // Only the moves of the hint's own line come with their odds, and all lead to its chance.
    const probability = considered?.odds
      ? hint.chance
      : hint.chance_by_move[considered?.move ?? ""];
    const winning = probability === undefined ? [] : [{ code: "winning", params: {}, probability }];
    this.#odds = odds.length ? odds : winning;
    return this.#odds;
  }

  /** @returns {[code: string, params: Params] | null} What to say in place of the board's prompt. */
  get message() {
    const question = this.#question;
    if (!question || !this.#ui.controls.actions.length || this.#ui.controls.pending) return null;
    if (!question.hint) return ["hint.thinking", {}];
    const { code, params } = question.hint.reason;
    return code === "only_move" && !question.tapped ? null : [`reason.${code}`, params];
  }

  /** @param {Pick<Advised, "move"> | undefined} action */
  advises(action) {
    return action !== undefined && action.move === this.move?.move;
  }

  toggle() {
    const ui = this.#ui;
    ui.sound("tap");
    if (this.lit) this.putOut();
    else {
      this.#seat = ui.position.to_move;
      this.#ask(true);
    }
    ui.update();
  }

  /**
   * Mark some moves that are not the coach's answer to a question.
   * @param {Advised[]} line
   */
  exhibit(line) {
    this.#example = line;
  }

  /**
   * The exhibited move, if it is of this kind, on a board that has no actions to find it among.
   * @param {string} kind
   */
  exhibited(kind) {
    const moves = this.#ui.remote && this.move?.kind === kind ? [this.move] : [];
    return /** @type {Action[]} */ (moves);
  }

  /** The UI has arrived at a position, perhaps the same one again. */
  settle() {
    const { position, view, board } = this.#ui;
    if (position.over || view.turn !== this.#seat) this.putOut();
    if (this.#question?.seq !== position.seq) this.#question = null;
    if (this.move) board.advise?.(this.move);
  }

  /** Ask about the present position, if the bulb is still lit from an earlier move. */
  follow() {
    if (this.lit && !this.#question && this.canAsk) this.#ask(false);
  }

  putOut() {
    this.#seat = this.#question = null;
    this.#odds = [];
  }

  /** @param {number | null} seat */
  #isGiven(seat) {
    return this.#ui.position.settings.hints?.includes(seat) ?? true;
  }

  /** @param {boolean} tapped */
  async #ask(tapped) {
    const ui = this.#ui;
    const { id, seq } = ui.position;
    /** @type {Question} */
    const question = { seq, tapped };
    const isWanted = () => this.#question === question && !ui.closed;
    this.#question = question;
    try {
      question.hint = await poll(() => atTable("POST", id, "/hints", { seq }), isWanted);
    } catch (error) {
      // A newer position is on its way, and will be asked about in its turn.
      if (!isWanted() || (error instanceof Refused && error.code === "stale")) return;
      this.putOut();
      ui.update();
      return ui.narrator.remark("hint.failed", { reason: explain(error) });
    }
    if (!isWanted() || !this.move) return;
    ui.controls.pending = null;
    ui.board.advise?.(this.move);
    ui.update();
  }
}
