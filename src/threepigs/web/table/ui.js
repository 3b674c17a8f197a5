/** One game on the screen: the position being shown, its board, and what is said about it. */

import { sound } from "../audio/sound.js";
import { redraw } from "../base/render.js";
import { isStill, jiggle, pause, pop, setTempo, tempo, wobble } from "../controls/motion.js";
import { ignoreDrumming } from "../input/repeated-taps.js";
import { Words } from "../words/words.js";
import { Controls } from "./controls.js";
import { Cues } from "./cues.js";
import { Hints } from "./hints.js";
import { Narrator } from "./narrator.js";
import { Presence } from "./presence.js";

/** @import { Action, GameEvent, Happening, Params, Position, Refusal, You } from "../base/protocol.js" */
/** @import { Effect } from "../audio/sound.js" */
/** @import { Advised, Message, Odds } from "../client/coach.js" */
/** @import { Command } from "./buttons.js" */
/** @import { Finale } from "./ending.js" */

/**
 * What a game's `board.js` makes. A board knows no rules: it draws `ui.view`, and offers
 * `ui.controls.actions`. It marks with `data-next` whatever a hesitating player should touch,
 * and as `hinted` whatever should be tapped now to play `ui.hints.line`.
 * @typedef {object} Board
 * @property {() => unknown} draw A `.field`, which gets most of the room, and a `.side`.
 * @property {() => string} [look] Classes for the board.
 * @property {() => Command[]} commands The main button, and then any others. The main one gives
 *   way to a tick while a choice waits, unless its `id` is `confirm`.
 * @property {unknown} [chosen] Something that has been picked up, which the arrow puts down.
 * @property {() => boolean} [interrupts] Whether its own prompt comes before a hint's words.
 * @property {() => boolean} [advisesUndo] Whether the hand should point at taking back.
 * @property {() => [code: string, params?: Params]} prompt What the player to move should do.
 * @property {Record<string, (board: any, event: GameEvent, next: any) => Promise<unknown>>} animations
 *   How to animate each type of event, changing `ui.view` only as each part of it is revealed.
 *   `next` is the view after the whole move. An event with no animation is just told.
 * @property {() => string} mover A selector for the pieces that the move being made sets going.
 * @property {(move: Action) => Promise<unknown>} [preview] Show another player making a choice.
 * @property {() => void} settle Forget half-made choices, because the position has changed.
 * @property {() => Finale} finale
 * @property {(move: Advised) => void} [advise] Hear of a hint. On a board that is only being looked
 *   at, half make its move.
 * @property {() => Advised | undefined} [considered] The move to give odds for, if not the hint's.
 * @property {(events: GameEvent[]) => void} [anticipate] Set the scene for a stroke of luck.
 * @property {(odds: Odds) => unknown} [illustrate] A picture for a line of odds.
 */

/**
 * @typedef {object} BoardModule
 * @property {(ui: TableUi) => Board} createBoard
 * @property {(line: Advised[], view: any) => Message & {picture: unknown}} [describe] How some
 *   moves begin, as the message `move.CODE` and as a picture. Without this, the code is the first
 *   move's kind.
 */

const CHANCE = -1;

export class TableUi {
  closed = false;
  /** @type {(() => unknown) | null} Drawn in place of the player's buttons. */
  remote = null;

  /**
   * @param {Position} position
   * @param {BoardModule} module
   */
  constructor(position, module) {
    this.position = position;
    /** What the board draws. While a move is animated it is somewhere between two positions. */
    this.view = structuredClone(position.view);
    /** @type {You} */
    this.you = { seats: [], host: false, here: [] };
    /** How often each seat has changed hands while this UI has been up. */
    this.seatChanges = position.seats.map(() => 0);
    this.words = new Words(position.game, position.seats);
    this.narrator = new Narrator(this);
    this.presence = new Presence(this);
    this.controls = new Controls(this);
    this.cues = new Cues(this);
    this.hints = new Hints(this);
    this.board = module.createBoard(this);
    this.board.settle();
  }

  /** @param {number} seat */
  pig(seat) {
    return this.position.seats[seat].pig;
  }

  /** @param {number} seat */
  looks(seat) {
    return this.position.seats[seat];
  }

  /** @param {number | null} seat */
  isYours(seat) {
    return seat !== null && this.you.seats.includes(seat);
  }

  /** @param {string} selector */
  find(selector) {
    return this.closed ? null : document.querySelector(`.board ${selector}`);
  }

  /** @param {string} selector */
  boxOf(selector) {
    return this.find(selector)?.getBoundingClientRect();
  }

  close() {
    this.closed = true;
    setTempo("person");
    this.narrator.close();
  }

  redraw() {
    if (!this.closed) redraw();
  }

  /**
   * @param {Effect} effect
   * @param {number} [count]
   */
  sound(effect, count) {
    if (!this.closed) sound(effect, count);
  }

  /** Say what is wanted now, if that has changed, and draw it. */
  update() {
    this.hints.follow();
    const advice = this.remote || this.board.interrupts?.() ? null : this.hints.message;
    const wanted = advice ? null : this.#wanted();
    if (advice) this.narrator.advise(...advice);
    if (wanted) this.narrator.prompt(wanted[0], { seat: this.view.turn, ...wanted[1] });
    this.redraw();
  }

  /** @returns {ReturnType<Board["prompt"]> | null} */
  #wanted() {
    const { controls, position, presence } = this;
    if (controls.gate) return [controls.gate.code, controls.gate.params];
    if (this.remote) return null;
    if (controls.actions.length) return this.board.prompt();
    if (controls.busy || position.over) return null;
    if (presence.hasOpenSeats) return [presence.mayJoin ? "join" : "open_seats"];
    return [presence.status(this.view.turn) === "away" ? "away" : "waiting"];
  }

  /**
   * Answer a move before the server has: its pieces stir. The whole table is slower to draw, and
   * by the time that they are still the server's answer has usually done that.
   */
  async stir() {
    const pieces = isStill() ? [] : [...document.querySelectorAll(`.board ${this.board.mover()}`)];
    await Promise.all(pieces.map(jiggle));
    this.redraw();
  }

  /**
   * Answer a tap on something that cannot be done.
   * @param {Event} tap
   * @param {Refusal | string | null} [why] The rules' reason, or a message of the board's own.
   * @param {Params} [params]
   */
  refuse(tap, why, params = {}) {
    const { controls, position } = this;
    const yourTurn = controls.actions.length > 0 || controls.gate;
    if (tempo !== "person" && !yourTurn) return;
    wobble(/** @type {Element} */ (tap.currentTarget));
    if (this.remote || position.over || (!yourTurn && this.isYours(this.view.turn))) return;
    this.sound("no");
    const bystander = this.you.seats.length ? "not_your_turn" : "watching";
    if (!yourTurn) this.narrator.remark(`refusal.${bystander}`, { seat: this.view.turn });
    else if (typeof why === "string") this.narrator.remark(`refusal.${why}`, params);
    else if (why && !controls.gate) this.narrator.remark(`refusal.${why.code}`, why.params);
    else this.narrator.nudge();
  }

  /**
   * Answer a tap on something that is only there to be looked at.
   * @param {Event} tap
   * @param {string} code
   * @param {Params} [params]
   */
  explain(tap, code, params) {
    this.sound("tap");
    pop(/** @type {Element} */ (tap.currentTarget));
    this.narrator.remark(code, params);
  }

  /**
   * Jump to a position.
   * @param {Position} position
   */
  show(position) {
    this.position = position;
    this.view = structuredClone(position.view);
    this.words.seats = position.seats;
    this.controls.pending = null;
    this.#paceFor(position);
    this.board.settle();
    this.hints.settle();
    this.update();
  }

  /**
   * Arrive at a position in which a seat has changed hands.
   * @param {number} seat
   * @param {Position} position
   */
  async reseat(seat, position) {
    const { open, bot } = position.seats[seat];
    const before = this.position.seats[seat].bot;
    this.seatChanges[seat]++;
    this.show(position);
    this.sound("collect");
    // Nothing on the board shows that one robot has given way to another, as one that fails does.
    if (bot && before && bot !== before) await this.narrator.tell("bot_changed", { seat }, 2500);
    else this.narrator.announce(`event.${open ? "seat_free" : bot ? "bot_sat" : "sat"}`, { seat });
  }

  /** A tap anywhere on the table hurries the rest of a robot's turn. */
  hurry() {
    if (tempo === "robot") setTempo("hurried");
  }

  /** @param {Position} position */
  #paceFor({ seats, view, over }) {
    // A lesson's robot is there to be learned from.
    const isRobot = seats[view.turn].bot && !over && !this.controls.isScripted && !this.remote;
    if (!this.closed && (!isRobot || tempo === "person")) setTempo(isRobot ? "robot" : "person");
  }

  /**
   * Animate one move, and arrive at the position after it.
   * @param {Happening} happening
   * @param {Position} position
   */
  async perform({ move, seat, events }, position) {
    this.#paceFor(this.position);
    if (move && seat !== null && seat !== CHANCE && !this.isYours(seat)) {
      await (this.board.preview?.(move) ?? pause(500));
    }
    this.controls.pending = null;
    this.cues.begin(position.seq);
    for (const event of events) {
      const animation = this.board.animations[event.type];
      if (this.closed || (!animation && ["turn", "ended"].includes(event.type))) continue;
      await (animation?.(this.board, event, position.view) ??
        this.narrator.tell(event.type, event));
    }
    const newTurn = events.some((event) => event.type === "turn");
    if (newTurn) await pause(350);
    const wasHurried = tempo === "hurried";
    this.show(position);
    if (position.over || (newTurn && (this.you.seats.length > 1 || wasHurried))) ignoreDrumming();
    if (!newTurn || position.over) return;
    if (!this.looks(this.view.turn).bot) this.sound("oink", this.pig(this.view.turn));
    if (!this.isYours(this.view.turn))
      await this.narrator.tell("turn", { seat: this.view.turn }, 500);
  }
}
