import assert from "node:assert/strict";
import { test } from "node:test";
import * as chase from "../../../../src/threepigs/web/games/chase/model.js";
import {
  dangerHere,
  errandIn,
  wasTriedFirst,
} from "../../../../src/threepigs/web/games/chase/view.js";
import { hinted, toggleBulb } from "../../../../src/threepigs/web/table/hints-model.js";
import { choose, offered } from "../../../../src/threepigs/web/table/model.js";
import { askCore } from "../../../../support/web/core.js";
import { hintFor, playedGame, sittingAt } from "../../../../support/web/tables.js";

const { positions } = playedGame("chase", 1, 260);
const acting = positions
  .filter(({ view }) => view.phase === "act")
  .map((it) => sittingAt(chase, it));

test("the hand always points at something that can be done, or else at taking back", () => {
  for (const table of acting) {
    const { kind, ...targets } = chase.nextMove(table) ?? {};
    if (!kind) assert.ok(chase.advisesUndo(table));
    else if (kind === "step") assert.ok(chase.errandTo(table, targets.space).length);
    else assert.equal(offered(table, kind, targets).length, 1);
  }
  assert.ok(acting.length > 50);
});

test("ending a turn in danger is questioned if there was a safer way", () => {
  const table = acting.find((it) => dangerHere(it.view) && it.view.points === it.view.allowance);
  const ending = choose(table, offered(table, "end")[0]);
  assert.deepEqual([chase.advisesUndo(ending), chase.prompt(ending)], [true, ["confirm.danger"]]);
});

test("a carried piece that is picked out is never thrown away unasked, and a second tap puts it down", () => {
  const carrying = acting.filter(({ view }) => view.pigs[view.turn].load.length);
  for (const table of carrying) {
    const thing = { material: table.view.pigs[table.view.turn].load[0] };
    const picked = chase.pickOut(table, thing);
    if (chase.nextMove(table)?.kind !== "drop")
      assert.notEqual(chase.deeds(picked).pointed?.kind, "drop");
    assert.equal(chase.pickOut(picked, thing).board.chosen, null);
  }
  assert.ok(carrying.length > 10);
});

test("with a hint, the hand points at the end of its walk", () => {
  const [table] = acting;
  const { route, space } = table.view.spaces.find((it) => it.route?.length === 2);
  const hint = { ...hintFor({}), line: route.map((it) => ({ ...it, kind: "step" })) };
  assert.equal(
    chase.nextMove(hinted(toggleBulb(table), chase, table.position.seq, hint)).space,
    space,
  );
});

const isAtStart = ({ view }) => view.points === view.allowance;
const kindsOf = (moves) => moves.map(({ move }) => move.split(" ")[0]).join(" ");

test("the rules accept all that a tap on any space does", () => {
  const taps = acting.flatMap((table) =>
    table.view.spaces.map(({ space }) => ({ table, space, moves: chase.errandTo(table, space) })),
  );
  const errands = taps.filter(({ moves }) => moves.length);
  const lines = askCore("lines_of_a_game", "chase", 1, {});
  const cases = errands.map(({ table, moves }) => [
    lines[table.position.moves - 1],
    moves.map((it) => it.move),
  ]);
  assert.deepEqual(askCore("refused", cases), []);
  const shapes = new Set(errands.map(({ moves }) => kindsOf(moves).replace(/(step )+/, "walk ")));
  for (const shape of ["walk gather", "walk drop gather", "walk build"])
    assert.ok(shapes.has(shape), shape);
});

test("a turn ends by itself only when it has begun, and never for one who asked for single steps", () => {
  const spent = acting.filter(chase.isSpent);
  assert.ok(spent.length > 5);
  assert.ok(!spent.some(isAtStart));
  assert.ok(!spent.map(chase.toggleStepwise).some(chase.isSpent));
});

test("one tap makes a hint's walk and the job at the end of it, and no more", () => {
  const errand = (kinds) => errandIn(kinds.split(" ").map((kind) => ({ kind }))).length;
  const lines = [
    "step step gather step end",
    "step drop gather end",
    "step build build step",
    "step end",
    "end",
  ];
  assert.deepEqual(lines.map(errand), [3, 3, 3, 1, 0]);
});

test("the wolf is said to have come to a house first only if none fell before it", () => {
  const pigs = [{}, {}, {}];
  assert.deepEqual(
    [
      [2, 0, 1],
      [0, 1],
    ].map((huff_order) => wasTriedFirst({ pigs, huff_order })),
    [true, false],
  );
});
