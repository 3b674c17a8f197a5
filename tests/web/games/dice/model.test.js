import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as dice from "../../../../src/threepigs/web/games/dice/model.js";
import { arrive } from "../../../../src/threepigs/web/table/board-model.js";
import { hinted, toggleBulb } from "../../../../src/threepigs/web/table/hints-model.js";
import { hasUndo } from "../../../../src/threepigs/web/table/model.js";
import { frozen, hintFor, playedGame, sittingAt } from "../../../../support/web/tables.js";

const { positions } = playedGame("dice", 2, 400);
const inPhase = (phase) => positions.filter(({ view }) => view.phase === phase);
const withTaps = fc.tuple(fc.constantFrom(...inPhase("keep")), fc.array(fc.nat(4)));
const tapped = ([position, taps]) =>
  taps.reduce((table, die) => frozen(dice.toggleDie(table, die)), sittingAt(dice, position));
const check = (holds) => fc.assert(fc.property(withTaps, holds), { seed: 1 });

test("whatever is tapped, a wolf is never kept or thrown, and the rest are one or the other", () =>
  check((taps) => {
    const table = tapped(taps);
    const others = [...table.view.faces.keys()].filter((die) => table.view.faces[die] !== "wolf");
    assert.deepEqual([...table.board.kept, ...(dice.reroll(table)?.dice ?? [])].sort(), others);
  }));

test("following the hand from any kept dice leads to the hint's own throw", () =>
  check((taps) => {
    const [position] = taps;
    const throws = position.actions.filter(({ kind }) => kind === "reroll");
    const best = throws[position.seq % throws.length];
    let table = hinted(toggleBulb(tapped(taps)), dice, position.seq, hintFor(best));
    for (let n = 0; n < 5; n++) table = dice.toggleDie(table, dice.suggestedDie(table));
    assert.deepEqual([dice.reroll(table), dice.prompt(table)], [best, ["reroll"]]);
  }));

test("kept dice come back with a reload, and are let go with the next turn", () =>
  check((taps) => {
    const [table, [position]] = [tapped(taps), taps];
    const reloaded = arrive(sittingAt(dice, position), dice, position, dice.choice(table));
    assert.deepEqual(reloaded.board.kept, table.board.kept);
    assert.deepEqual(arrive(table, dice, inPhase("roll")[1]).board.kept, []);
  }));

test("only a tile that can be bought is picked up, and the arrow puts it down", () => {
  const position = inPhase("buy").find(({ actions }) => actions.some(({ kind }) => kind === "buy"));
  const table = sittingAt(dice, { ...position, take_back: null });
  for (const stack of position.view.stacks) {
    const lifted = dice.pickUp(table, stack);
    assert.deepEqual(
      [hasUndo(lifted), dice.look(lifted)],
      stack.why_not ? [false, "buying"] : [true, "placing"],
    );
    assert.equal(arrive(lifted, dice, position).board.chosen, null);
  }
});
