import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as chase from "../../../src/threepigs/web/games/chase/model.js";
import * as dice from "../../../src/threepigs/web/games/dice/model.js";
import * as race from "../../../src/threepigs/web/games/race/model.js";
import { arrive, promptOf } from "../../../src/threepigs/web/table/board-model.js";
import * as hints from "../../../src/threepigs/web/table/hints-model.js";
import * as model from "../../../src/threepigs/web/table/model.js";
import * as seats from "../../../src/threepigs/web/table/seats-model.js";
import { frozen, hintFor, playedGame, sittingAt } from "../../../support/web/tables.js";

const BOARDS = { dice, race, chase };
const GAMES = {
  // With no flowerpots to reveal, a player makes the first move.
  dice: playedGame("dice", 1, 90, { flowerpots: { door: 0, window: 0, roof: 0 } }),
  race: playedGame("race", 1, 90),
  chase: playedGame("chase", 1, 90),
};
const { entries, positions } = GAMES.dice;
const keeping = positions.find(({ view }) => view.phase === "keep");

/** A server that plays one game, and a page whose answers and entries come in any order. */
class Run {
  stored = 0;
  delivered = 0;
  answers = [];
  questions = [];

  constructor(game) {
    Object.assign(this, { board: BOARDS[game], ...GAMES[game] });
    this.table = sittingAt(this.board, this.positions[0]);
  }

  change(action, ...details) {
    this.table = frozen(action(this.table, ...details));
  }

  tap() {
    const [before, { seq }] = [this.table, this.table.position];
    if (!this.entries[seq]) return;
    this.change(model.play, [this.entries[seq].move]);
    if (this.table === before) return;
    assert.equal(seq, this.stored, "A move was sent from a position that is past.");
    do this.stored++;
    while (this.entries[this.stored]?.seat === -1);
    this.answers.push(this.positions[this.stored]);
  }

  answer() {
    if (this.answers.length) this.change(model.answered, this.answers.shift());
  }

  deliver() {
    if (this.delivered < this.stored && !this.table.outage)
      this.change(model.received, this.entries[this.delivered++]);
  }

  act() {
    if (!this.table.inbox.length) return;
    this.change(arrive, this.board, this.table.inbox[0].table);
    this.change(model.acted);
  }

  drop() {
    this.change(model.withFields, { outage: "reconnecting" });
  }

  reconnect() {
    this.change(model.connected, { latest: this.stored, you: this.table.you });
  }

  bulb() {
    this.change(hints.toggleBulb);
  }

  ask() {
    if (hints.wantsHint(this.table)) this.questions.push(this.table.position.seq);
  }

  hint() {
    const seq = this.questions.pop();
    if (this.entries[seq])
      this.change(hints.hinted, this.board, seq, hintFor({ ...this.entries[seq].move, seq }));
  }
}

const STEPS =
  "tap tap answer answer deliver deliver act act drop reconnect reconnect bulb ask hint";

for (const game of Object.keys(BOARDS)) {
  test(`${game}: in whatever order things happen, only the newest position is played or hinted`, () => {
    let furthest = 0;
    const steps = fc.array(fc.constantFrom(...STEPS.split(" ")), {
      minLength: 400,
      maxLength: 600,
    });
    const holds = fc.property(steps, (names) => {
      const run = new Run(game);
      for (const name of names) {
        run[name]();
        const { table } = run;
        const isChoosing = model.modeOf(table) === "choosing";
        const isSettled = table.position.seq === run.stored && !run.answers.length && !table.outage;
        if (!table.position.over && table.position.to_move !== -1)
          assert.equal(isChoosing, isSettled);
        assert.equal(model.actionsOf(table).length > 0, isChoosing);
        if (table.position.to_move !== -1)
          assert.equal(promptOf(table, run.board) !== null, isChoosing);
        const hinted = hints.hintedMove(table);
        if (hinted) assert.deepEqual([hinted.seq, isChoosing], [table.position.seq, true]);
      }
      furthest = Math.max(furthest, run.table.position.seq);
    });
    fc.assert(holds, { seed: 1, numRuns: 20 });
    assert.ok(furthest > 20);
  });
}

test("each state of the table has its own mode", () => {
  const table = sittingAt(dice, keeping);
  const open = { ...keeping, seats: keeping.seats.map((it) => ({ ...it, open: true })) };
  const modes = {
    choosing: table,
    waiting: sittingAt(dice, keeping, []),
    seating: sittingAt(dice, open),
    over: sittingAt(dice, { ...keeping, over: true }),
    connecting: model.opened("live", keeping, dice.START),
    browsing: model.opened("replay", keeping, dice.START),
    sending: model.play(table, [keeping.actions[0]]),
    acting: model.received(table, entries[keeping.seq]),
    cued: { ...model.received(table, entries[keeping.seq]), cue: { code: "goal", params: {} } },
    offline: { ...table, outage: "crowded" },
    "catching up": { ...table, latest: keeping.seq + 1 },
    gone: { ...table, failure: new Error() },
  };
  assert.deepEqual(Object.values(modes).map(model.modeOf), Object.keys(modes));
});

test("the arrow takes back all that arrived of the last tap, and no earlier tap", () => {
  const at = (table, moves) => ({
    ...table,
    outbox: [],
    position: { ...keeping, moves, take_back: 0 },
  });
  const one = model.play(at(sittingAt(dice, keeping), 10), [{ move: "a" }]);
  const walk = model.play(at(one, 11), [{ move: "b" }, { move: "c" }, { move: "d" }]);
  const counts = [14, 13, 11].map((moves) => model.takeBack(at(walk, moves)).outbox.length);
  assert.deepEqual(counts, [3, 2, 1]);
  const stopped = model.answered(model.takeBack(at(walk, 14)), { seq: 1, take_back: null });
  assert.deepEqual(stopped.outbox, []);
});

test("a player far behind jumps to the present, unless they are there watching it", () => {
  const [playing, watching] = [undefined, []].map((it) => sittingAt(dice, positions[0], it));
  const far = entries[70];
  const skips = [
    model.received(playing, far),
    model.received(playing, far, true),
    model.received(watching, far),
    model.received(watching, entries[20]),
    model.received(playing, { ...entries[3], kind: "finish" }),
    model.connected(playing, { latest: 71, you: playing.you }),
  ];
  assert.deepEqual(
    skips.map(({ skipTo }) => skipTo),
    [0, 71, 71, 0, 4, 71],
  );
});

test("a lesson takes only the move of its script", () => {
  const [scripted, other] = keeping.actions;
  const table = { ...model.opened("lesson", keeping, dice.START), example: [scripted] };
  assert.equal(model.play(table, [other]), table);
  assert.deepEqual(model.play(table, [scripted]).outbox, [{ move: scripted.move }]);
});

test("the bulb stays lit through its player's turn, and goes out after it", () => {
  let table = hints.toggleBulb(sittingAt(dice, positions[0]));
  const next = positions.findIndex(({ view }) => view.turn === 1);
  for (const position of positions.slice(0, next)) {
    table = arrive(table, dice, position);
    assert.ok(table.bulb);
  }
  assert.equal(arrive(table, dice, positions[next]).bulb, null);
});

test("a seat with no hints cannot light the bulb", () => {
  const table = sittingAt(dice, { ...keeping, settings: { hints: [1 - keeping.to_move] } });
  assert.equal(hints.toggleBulb(table).bulb, null);
});

test("an only move is explained when the bulb is tapped, and not when it was lit already", () => {
  const [seq, hint] = [keeping.seq, hintFor(keeping.actions[0], "only_move")];
  const lit = hints.toggleBulb(sittingAt(dice, keeping));
  const earlier = { ...lit, bulb: { ...lit.bulb, litAt: 0 } };
  const codes = [lit, ...[lit, earlier].map((it) => hints.hinted(it, dice, seq, hint))].map(
    (it) => hints.adviceOf(it)?.code,
  );
  assert.deepEqual(codes, ["hint.thinking", "reason.only_move", undefined]);
});

test("the odds stay up while the dice fall", () => {
  const [move] = keeping.actions;
  const hint = {
    ...hintFor(move),
    line: [{ ...move, odds: [{ code: "wolves", probability: 0.2 }] }],
  };
  const table = hints.hinted(hints.toggleBulb(sittingAt(dice, keeping)), dice, keeping.seq, hint);
  const sent = model.play(hints.keepOdds(table, dice), [move]);
  assert.deepEqual(hints.oddsOf(sent, dice), hint.line[0].odds);
});

test("the owner's key plays only the seats of its own device", () => {
  const you = { seats: [0, 1], here: [0], host: true };
  assert.deepEqual(model.connected(sittingAt(dice, keeping), { latest: 0, you }).you.seats, [0]);
});

test("a seat that is away, or only minded by the owner, can be asked for", () => {
  const watching = sittingAt(dice, keeping, []);
  const [both, one] = [[0, 1], [0]].map((present) => ({ ...watching, present }));
  const unattended = (table) => [0, 1].filter((seat) => seats.isUnattended(table, seat));
  assert.deepEqual([both, one, { ...both, minded: [0] }].map(unattended), [[], [1], [0]]);
  assert.deepEqual(seats.comingsAndGoings(both, one), [{ code: "event.away", seat: 1 }]);
  assert.deepEqual(seats.comingsAndGoings(one, both), [{ code: "event.back", seat: 1 }]);
});
