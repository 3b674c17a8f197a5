/** What the players at this device may do right now, and what they have half done. */

import { setTempo } from "../controls/motion.js";
import { ignoreRepeat } from "../input/repeated-taps.js";

/** @import { Action, Params } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

/**
 * @typedef {object} Sender It makes the controls busy at once.
 * @property {(moves: string[]) => void} play
 * @property {(count: number) => void} takeBack
 * @property {(moves: string[]) => boolean} [allows] A lesson takes only the moves of its script.
 */

export class Controls {
  /** True while a move is on its way to the server or being animated. */
  busy = false;
  /** @type {Action | null} A choice that is shown on the board, and not yet sent. */
  pending = null;
  /** @type {{code: string, params: Params, open: () => void} | null} A tap that the story waits for. */
  gate = null;
  /** @type {Sender | null} */
  sender = null;
  /** @type {{from: number, to: number}[]} The moves that each tap sent, to undo it whole. */
  #taps = [];
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @returns {Action[]} */
  get actions() {
    const { position } = this.#ui;
    return !this.busy && !this.gate && this.#ui.isYours(position.to_move) ? position.actions : [];
  }

  get isScripted() {
    return this.sender?.allows !== undefined;
  }

  get #halfDone() {
    return Boolean(this.pending ?? this.#ui.board.chosen);
  }

  get hasUndo() {
    return this.#halfDone || this.#ui.isYours(this.#ui.position.take_back);
  }

  get canUndo() {
    return !this.busy && !this.gate && this.hasUndo;
  }

  /**
   * The legal moves of a kind that have these targets.
   * @param {string} kind
   * @param {Params} [targets]
   */
  offered(kind, targets = {}) {
    const wanted = Object.entries(targets);
    return this.actions.filter(
      (action) =>
        action.kind === kind && wanted.every(([name, it]) => String(action[name]) === String(it)),
    );
  }

  /**
   * Make a choice. One that could not be taken back is shown first, and waits for `confirm`.
   * @param {Action} action
   */
  choose(action) {
    if (!action.hands_over) return this.play(action);
    if (this.#refuses([action])) return;
    ignoreRepeat();
    this.pending = action;
    this.#ui.sound("tap");
    this.#ui.update();
  }

  confirm() {
    if (this.pending) this.play(this.pending);
  }

  /** @param {...{move: string}} moves */
  play(...moves) {
    if (this.#refuses(moves)) return;
    ignoreRepeat();
    const from = this.#ui.position.moves;
    this.#taps = [
      ...this.#taps
        .filter((it) => it.from < from)
        .map((it) => ({ ...it, to: Math.min(it.to, from) })),
      { from, to: from + moves.length },
    ];
    this.sender?.play(moves.map(({ move }) => move));
    this.#ui.sound("tap");
    this.#ui.stir();
  }

  /** @param {{move: string}[]} moves */
  #refuses(moves) {
    if (this.busy) return true;
    const allowed = this.sender?.allows?.(moves.map(({ move }) => move)) ?? true;
    if (!allowed) this.#ui.narrator.nudge();
    return !allowed;
  }

  undo() {
    if (this.busy) return;
    this.#ui.sound("tap");
    if (this.#halfDone) return this.#ui.show(this.#ui.position);
    // Not all that a tap sent need have arrived.
    const { moves } = this.#ui.position;
    const tap = this.#taps.find(({ from, to }) => from < moves && moves <= to);
    this.sender?.takeBack(tap ? moves - tap.from : 1);
    this.#ui.redraw();
  }

  /**
   * Hold back something that has already been decided until a player sets it off.
   * @param {string} code The prompt.
   * @param {Params} [params]
   * @returns {Promise<void>}
   */
  waitForTap(code, params = {}) {
    // What a person sets off is theirs to watch, whoever's turn it is.
    setTempo("person");
    return new Promise((resolve) => {
      const open = () => {
        this.gate = null;
        resolve();
        this.#ui.redraw();
      };
      this.gate = { code, params, open };
      this.#ui.update();
    });
  }
}
