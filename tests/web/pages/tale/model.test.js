import assert from "node:assert/strict";
import { test } from "node:test";
import {
  castOf,
  isPlayed,
  opened,
  tapped,
} from "../../../../src/threepigs/web/pages/tale/story-model.js";

const pig = (name, colour) => ({ name, colour, hat: 9 });
const named = (pigs) => castOf(pigs).map(({ name, pig }) => name ?? pig);

test("the children's pigs star, the first builds with bricks, and no stock pig looks like one", () => {
  assert.deepEqual(named([]), [0, 1, 2]);
  assert.deepEqual(named([pig("Ana", 0)]), [1, 2, "Ana"]);
  assert.deepEqual(named(["Ana", "Ben", "Cy", "Di"].map(pig)), ["Cy", "Ben", "Ana"]);
});

test("taps beyond those that a page takes change nothing", () => {
  const played = tapped(tapped(opened(2)));
  assert.ok(isPlayed(played));
  assert.equal(tapped(played), played);
});
