/** The one owner of a table's model. Taps and messages change it here, and effects follow from it. */

import { setSuspense } from "../audio/music.js";
import { sound } from "../audio/sound.js";
import { holdRenderUntil, renderNow } from "../base/render.js";
import { Store } from "../base/store.js";
import { isStill, jiggle, pop, setTempo, tempo, wobble } from "../controls/motion.js";
import { ignoreRepeat } from "../input/repeated-taps.js";
import { Words } from "../words/words.js";
import { actOut, paceFor } from "./acting.js";
import { arrive, promptOf } from "./board-model.js";
import { Cues } from "./cues.js";
import { HintRequests } from "./hints.js";
import { hintedMove, keepOdds } from "./hints-model.js";
import * as model from "./model.js";
import { Narrator } from "./narrator.js";
import { mayJoin } from "./seats-model.js";
import { saveChoice, savedChoice } from "./tab-storage.js";

/** @import { Effect } from "../audio/sound.js" */
/** @import { Action, Entry, GameEvent, Params, Position, Refusal } from "../base/protocol.js" */
/** @import { Advised, Message, Odds } from "../client/coach.js" */
/** @import { BoardModel } from "./board-model.js" */
/** @import { Command } from "./buttons.js" */
/** @import { Finale } from "./ending.js" */
/** @import { Table } from "./model.js" */

/**
 * What a game's `board.js` exports. It marks with `data-next` whatever a hesitating player should
 * touch, and as `hinted` whatever should be tapped now to play the hinted line.
 * @typedef {object} Board
 * @property {BoardModel} model
 * @property {(ui: TableUi) => unknown} draw A `.field`, which gets most of the room, and a `.side`.
 * @property {(ui: TableUi) => Command[]} commands The main button, and then any others. The main one
 *   gives way to a tick while a choice waits, unless its `id` is `confirm`.
 * @property {Record<string, (ui: TableUi, event: GameEvent, next: any) => Promise<unknown>>} animations
 *   How to animate each type of event, revealing `next`, the view after the whole move, a part at a
 *   time. An event with no animation is just told.
 * @property {(table: Table) => string} mover A selector for the pieces that a move sets going.
 * @property {(ui: TableUi) => Finale} finale
 * @property {(ui: TableUi, move: Action) => Promise<unknown>} [preview] Show another's choice.
 * @property {(ui: TableUi) => void} [drawn] Called after each drawing, for a board that measures.
 * @property {(view: any) => number} [suspense] From 0 to 1, for the music.
 * @property {(odds: Odds) => unknown} [illustrate] A picture for a line of odds.
 * @property {(line: Advised[], view: any) => Message & {picture: unknown}} [describe] How some
 *   moves begin, as the message `move.CODE` and as a picture. Without this, the code is the first
 *   move's kind.
 */

/**
 * What a table is joined to: a live game, or a lesson's script. A replay has none.
 * @typedef {object} Source
 * @property {() => void} send Deal with the outbox.
 * @property {(entry: Entry) => void} shown Called for each entry, before it leaves the inbox.
 * @property {(message: object) => void} [say] To the other devices.
 * @property {() => void} [reconnect] With whatever token this browser has now.
 */

const TAKE_BACK_MS = 1800;

export class TableUi {
  /** @type {Store<Table>} */
  #store;
  #hints = new HintRequests(this);
  #isClosed = false;
  /** @type {(value?: unknown) => void} */
  #onEntry = () => {};
  /** The prompt that was last given, as text. */
  #prompted = "null";

  /**
   * @param {Table["kind"]} kind
   * @param {Position} position
   * @param {Board} board
   * @param {(ui: TableUi) => Source} [join]
   */
  constructor(kind, position, board, join) {
    const table = model.opened(kind, position, board.model.START);
    this.#store = new Store(board.model.settle(table, this.#savedAt(kind, position)));
    /** @readonly */
    this.board = board;
    /** @readonly */
    this.narrator = new Narrator(this);
    /** @readonly */
    this.cues = new Cues(this);
    /** @readonly */
    this.source = join?.(this);
  }

  get table() {
    return this.#store.now;
  }

  get position() {
    return this.table.position;
  }

  get view() {
    return this.table.view;
  }

  get words() {
    return new Words(this.position.game, this.position.seats);
  }

  get closed() {
    return this.#isClosed;
  }

  /** @param {number} seat */
  looks(seat) {
    return this.position.seats[seat];
  }

  /** @param {number} seat */
  pig(seat) {
    return this.looks(seat).pig;
  }

  /**
   * @template {unknown[]} Details
   * @param {(table: Table, ...details: Details) => Table} action
   * @param {Details} details
   */
  change(action, ...details) {
    const before = this.table;
    const table = this.#store.change(action, ...details);
    if (this.closed) return;
    if (table.outbox.length && !before.outbox.length) this.source?.send();
    if (table.inbox.length && !before.inbox.length) {
      this.#onEntry();
      queueMicrotask(() => actOut(this));
    }
    this.#follow();
  }

  /**
   * As `change`, for a player's own tap. Whatever was said since, the prompt comes back.
   * @template {unknown[]} Details
   * @param {(table: Table, ...details: Details) => Table} action
   * @param {Details} details
   */
  tap(action, ...details) {
    this.sound("tap");
    this.#prompted = "";
    this.change(action, ...details);
  }

  /** @param {Params} fields Of the view. */
  reveal(fields) {
    this.change(model.withView, fields);
  }

  /**
   * @param {string} list One of the view's.
   * @param {number} index
   * @param {Params} fields Of that item.
   */
  revealItem(list, index, fields) {
    const items = this.view[list];
    this.reveal({ [list]: model.withItem(items, index, { ...items[index], ...fields }) });
  }

  /** @param {Params} fields Of the game's own part of the model. */
  stage(fields) {
    this.change(model.withBoard, fields);
  }

  /** @param {Position} position Jump to it. */
  show(position) {
    this.change(arrive, this.board.model, position, this.#savedAt(this.table.kind, position));
    paceFor(this);
  }

  /**
   * Make a choice. One that could not be taken back is shown first, and waits for `confirm`.
   * @param {Action} action
   */
  choose(action) {
    if (!action.hands_over) this.play(action);
    else if (this.#takes([action])) this.tap(model.choose, action);
  }

  confirm() {
    if (this.table.pending) this.play(this.table.pending);
  }

  /** @param {...{move: string}} moves */
  play(...moves) {
    if (!this.#takes(moves)) return;
    // The pieces stir at once. The whole table is slower to draw, so that waits for the move.
    if (!isStill()) {
      const movers = document.querySelectorAll(`.board ${this.board.mover(this.table)}`);
      for (const piece of movers) jiggle(piece);
      holdRenderUntil(
        new Promise((done) => {
          this.#onEntry = done;
        }),
      );
    }
    this.tap((table) => model.play(keepOdds(table, this.board.model), moves));
  }

  /** @param {string} kind Gives what plays the first such move, or nothing if none is on offer. */
  playing(kind) {
    const [action] = model.offered(this.table, kind);
    return action ? () => this.play(action) : null;
  }

  undo() {
    if (!model.canUndo(this.table)) return;
    if (!model.isHalfDone(this.table)) return this.tap(model.takeBack);
    this.tap(arrive, this.board.model, this.position, savedChoice(this.position));
  }

  /**
   * Answer a tap on something that cannot be done.
   * @param {Event} tap
   * @param {Refusal | string | null} [why] The rules' reason, or a message of the board's own.
   * @param {Params} [params]
   */
  refuse(tap, why, params = {}) {
    const { table, narrator } = this;
    const [isWanted, seat] = [model.wantsATap(table), table.view.turn];
    if (tempo !== "person" && !isWanted) return;
    wobble(/** @type {Element} */ (tap.currentTarget));
    if (table.kind === "replay" || table.position.over) return;
    if (!isWanted && model.isYours(table, seat)) return;
    this.sound("no");
    const bystander = table.you.seats.length ? "not_your_turn" : "watching";
    if (!isWanted) narrator.remark(`refusal.${bystander}`, { seat });
    else if (typeof why === "string") narrator.remark(`refusal.${why}`, params);
    else if (why && !table.cue) narrator.remark(`refusal.${why.code}`, why.params);
    else narrator.nudge();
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

  /** @param {string} selector On the board, as it is drawn from the model now. */
  find(selector) {
    if (this.closed) return null;
    renderNow();
    return document.querySelector(`.board ${selector}`);
  }

  /** @param {string} selector */
  boxOf(selector) {
    return this.find(selector)?.getBoundingClientRect();
  }

  /**
   * @param {Effect} effect
   * @param {number} [count]
   */
  sound(effect, count) {
    if (!this.closed) sound(effect, count);
  }

  close() {
    this.#isClosed = true;
    setTempo("person");
    setSuspense(0);
    this.narrator.close();
  }

  /** Bring what is said, asked and stored into line with the model. */
  #follow() {
    const { table, narrator } = this;
    this.#hints.follow();
    setSuspense((!table.position.over && this.board.suspense?.(table.view)) || 0);
    const prompt = promptOf(table, this.board.model);
    if (this.#prompted !== JSON.stringify(prompt)) {
      this.#prompted = JSON.stringify(prompt);
      if (!prompt) narrator.rest();
      else if (prompt.isAdvice) narrator.advise(prompt, hintedMove(table) !== undefined);
      else narrator.prompt(prompt, model.wantsATap(table) || mayJoin(table));
    }
    if (table.kind === "replay" || !model.isAtRest(table)) return;
    const choice = this.board.model.choice?.(table);
    if (choice) saveChoice(table.position, choice);
    if (table.tookBack === null) return;
    narrator.remark("event.took_back", { seat: table.tookBack }, TAKE_BACK_MS);
    this.change(model.withFields, { tookBack: null });
  }

  /** @param {{move: string}[]} moves */
  #takes(moves) {
    const isAllowed = model.allows(this.table, moves);
    if (isAllowed) ignoreRepeat();
    else if (model.isAtRest(this.table)) this.narrator.nudge();
    return isAllowed;
  }

  /**
   * @param {Table["kind"]} kind
   * @param {Position} position
   */
  #savedAt(kind, position) {
    return kind === "replay" ? undefined : savedChoice(position);
  }
}
