import assert from "node:assert/strict";
import { test } from "node:test";
import {
  firstPlan,
  flip,
  tablesOf,
} from "../../../../src/threepigs/web/pages/classroom/plan-model.js";
import { askCore } from "../../../../support/web/core.js";
import { GAMES } from "../../../../support/web/games.js";

test("each switch reaches the core as the option or the seat's choice that it is", () => {
  const plan = flip(flip(firstPlan(GAMES.race), "gentle", true), "count_yourself", true);
  const { game, options, settings, players, seat } = tablesOf(plan);
  const seats = Array(players).fill(seat);
  const [table] = askCore("laid", [{ game, options, settings, seats }]);
  assert.deepEqual([table.options.gentle, table.seats[0].counting], [true, 1]);
});

test("hints are offered, and switched off, only where there are any to give", () => {
  const plan = { ...firstPlan(GAMES.race), hints: false };
  const hints = (it) => [tablesOf(it).hints, tablesOf(it).settings.hints];
  assert.deepEqual(hints(plan), [false, []]);
  assert.deepEqual(hints({ ...plan, hints: true }), [true, undefined]);
  assert.deepEqual(hints({ ...plan, players: 2 }), [null, undefined]);
});

test("a class plays the chase that the set-up page would give it", () => {
  const { options } = tablesOf({ ...firstPlan(GAMES.chase), players: 3 });
  assert.deepEqual(options, { walls: 4, fitted: true, gentle: false });
});
