import assert from "node:assert/strict";
import { test } from "node:test";
import * as chase from "../../../../src/threepigs/web/games/chase/model.js";
import { dangerHere, spaceCalled } from "../../../../src/threepigs/web/games/chase/view.js";
import { hinted, toggleBulb } from "../../../../src/threepigs/web/table/hints-model.js";
import { choose, offered } from "../../../../src/threepigs/web/table/model.js";
import { hintFor, playedGame, sittingAt } from "../../../../support/web/tables.js";

const { positions } = playedGame("chase", 1, 260);
const acting = positions
  .filter(({ view }) => view.phase === "act")
  .map((it) => sittingAt(chase, it));

test("the hand always points at something that can be done, or else at taking back", () => {
  for (const table of acting) {
    const { kind, ...targets } = chase.nextMove(table) ?? {};
    if (!kind) assert.ok(chase.advisesUndo(table));
    else if (kind === "step") assert.ok(spaceCalled(table.view, targets.space).route.length);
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
