import assert from "node:assert/strict";
import { test } from "node:test";
import { drawPageWith, renderNow } from "../../../src/threepigs/web/base/render.js";
import { Store } from "../../../src/threepigs/web/base/store.js";

/** A store, and the models that were drawn after the first. */
function drawn() {
  const [store, counts] = [new Store({ count: 0 }), []];
  drawPageWith(() => counts.push(store.now.count));
  renderNow();
  counts.pop();
  return { store, counts };
}

test("a run of changes is drawn once, with its result", async () => {
  const { store, counts } = drawn();
  for (const count of [1, 2, 3]) store.set({ count });
  assert.deepEqual(counts, []);
  await null;
  assert.deepEqual(counts, [3]);
});

test("an action that changes nothing draws nothing", async () => {
  const { store, counts } = drawn();
  store.change((model) => model);
  await null;
  assert.deepEqual(counts, []);
});

test("a change that an effect has had drawn is not drawn again", async () => {
  const { store, counts } = drawn();
  store.set({ count: 1 });
  renderNow();
  await null;
  assert.deepEqual(counts, [1]);
});
