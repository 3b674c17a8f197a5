import assert from "node:assert/strict";
import { test } from "node:test";
import { givenTiles, selfBuilt } from "../../../../src/threepigs/web/games/dice/head-start.js";

test("a child is not praised for a house that they were given", () => {
  const [straw, wood] = [1, 2].map((steps) => ({ tiles: givenTiles(steps) }));
  assert.deepEqual(selfBuilt([straw, wood], 1), [wood]);
  assert.deepEqual(selfBuilt([wood], 1), [wood]);
  assert.deepEqual(selfBuilt([straw, wood], undefined), [straw, wood]);
  assert.deepEqual(selfBuilt([], 1), []);
});
