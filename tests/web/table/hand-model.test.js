import assert from "node:assert/strict";
import { test } from "node:test";
import { coveredBy, overlap, placeFor } from "../../../src/threepigs/web/table/hand-model.js";

const WINDOW = { x: 0, y: 0, width: 320, height: 480 };
const space = (column, row) => ({ x: column * 44, y: row * 44, width: 44, height: 44 });

test("with nothing in the way, the hand comes from below at its full size", () => {
  const { from, size } = placeFor(space(3, 3), [], WINDOW, 56);
  assert.deepEqual([from, size], ["below", 56]);
});

test("whichever neighbours are moves too, it covers none, and stays on the screen", () => {
  const around = [-1, 0, 1]
    .flatMap((x) => [-1, 0, 1].map((y) => [x, y]))
    .filter(([x, y]) => x || y);
  for (const [column, row] of [
    [3, 3],
    [0, 0],
    [6, 9],
  ])
    for (let chosen = 0; chosen < 256; chosen++) {
      const others = around
        .filter((_, n) => chosen & (1 << n))
        .map(([x, y]) => space(column + x, row + y));
      const target = space(column, row);
      const place = placeFor(target, others, WINDOW, 56);
      const hand = coveredBy(place);
      assert.ok(others.every((it) => overlap(hand, it) < 0.5));
      assert.ok(hand.width * hand.height - overlap(hand, WINDOW) < 0.5);
      assert.ok(overlap({ x: place.x - 1, y: place.y - 1, width: 2, height: 2 }, target));
    }
});
