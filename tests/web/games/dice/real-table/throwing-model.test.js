import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { SIDES } from "../../../../../src/threepigs/web/games/dice/real-table/sides.js";
import * as model from "../../../../../src/threepigs/web/games/dice/real-table/throwing-model.js";
import { askCore } from "../../../../../support/web/core.js";

const USUAL = { straw: 3, wood: 2, brick: 1 };
const all = (face) => Array(5).fill(face);
const rolled = (now, thrown, afresh) => model.stopRolling(model.roll(now, thrown, afresh));

test("the dice are the rules' own", () => {
  assert.deepEqual(SIDES, askCore("dice_box").sides);
});

test("wolves and tapped dice stay for the next roll, and none stays for the next turn", () => {
  const first = rolled(model.UNTOUCHED, ["wolf", "door", "door", "door", "door"], true);
  const second = rolled(model.keepOrFree(first, 4), all("roof"), false);
  assert.deepEqual([second.rolls, second.faces], [2, ["wolf", "roof", "roof", "roof", "door"]]);
  assert.equal(rolled(model.keepOrFree(second, 4), all("roof"), false).faces[4], "roof");
  const next = rolled(second, all("window"), true);
  assert.deepEqual([next.rolls, next.faces, next.kept], [1, all("window"), all(false)]);
});

test("a die cannot be kept before it is thrown", () => {
  assert.equal(model.keepOrFree(model.UNTOUCHED, 0), model.UNTOUCHED);
});

test("nothing starts while something is moving", () => {
  for (const moving of [model.spin(model.UNTOUCHED), model.roll(model.UNTOUCHED, all("door"))]) {
    assert.equal(model.spin(moving), moving);
    assert.equal(model.roll(moving, all("roof"), true), moving);
  }
});

test("the arrow stops inside the slice that luck chose, clear of its edges", () => {
  const slices = [
    { material: "straw", from: 0, to: 350, middle: 175 },
    { material: "brick", from: 350, to: 360, middle: 355 },
  ];
  const points = fc.double({ min: 0, max: 360, maxExcluded: true, noNaN: true });
  const property = fc.property(points, (point) => {
    const { material, from, to } = slices[Number(point >= 350)];
    const now = model.stopSpinning(model.spin(model.UNTOUCHED), model.landing(slices, point));
    assert.deepEqual([now.mode, now.said.params], ["still", { material }]);
    assert.ok(now.angle > from + 2 && now.angle < to - 2);
  });
  fc.assert(property, { seed: 7, examples: [[0], [350]] });
});

test("the spinner is the position's, unless that could not be spun", () => {
  assert.deepEqual(model.sharesIn("dice spinner.wood=0", USUAL), { ...USUAL, wood: 0 });
  const none = "spinner.straw=0 spinner.wood=0 spinner.brick=0";
  for (const wrong of [none, "spinner.wood=-1", "spinner.wood=Infinity", "spinner.wood="])
    assert.deepEqual(model.sharesIn(`dice ${wrong}`, USUAL), USUAL);
});
