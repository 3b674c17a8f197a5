import assert from "node:assert/strict";
import { test } from "node:test";
import { another, isWornOut, wordingsOf } from "../../../src/threepigs/web/table/wordings-model.js";

test("a line's wordings are its own and those numbered after it", () => {
  const exists = (code) => ["hop.v2", "hop.v3", "hop.v5", "hop.brief"].includes(code);
  assert.deepEqual(wordingsOf("hop", exists), ["hop", "hop.v2", "hop.v3"]);
});

test("any wording may come next but the last, unless it is the only one", () => {
  assert.deepEqual(
    [0, 0.99].map((luck) => another(["a", "b", "c"], "b", luck)),
    ["a", "c"],
  );
  assert.equal(another(["a"], "a", 0.5), "a");
});

test("after four times a prompt drops out, and news is told every other time", () => {
  const told = (kind) => [0, 1, 2, 3, 4, 5, 6, 7].filter((times) => !isWornOut(times, kind));
  assert.deepEqual(told("prompt"), [0, 1, 2, 3]);
  assert.deepEqual(told("news"), [0, 1, 2, 3, 5, 7]);
});
