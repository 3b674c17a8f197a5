import assert from "node:assert/strict";
import { test } from "node:test";
import { addSeat, changeSeat, tableOf } from "../../../../src/threepigs/web/pages/setup/model.js";
import {
  chooseLength,
  resetHouseRules,
  setOption,
} from "../../../../src/threepigs/web/pages/setup/rules-model.js";
import { after, visit } from "../../../../support/web/setup.js";

const table = (game, ...actions) => tableOf(after(visit(game), ...actions));
const shownAndSent = ({ options, body }, name) => [options[name], body.options[name]];
const ticked = ({ lengths }) => lengths.filter((it) => it.isChosen).map((it) => it.length);
const minutes = ({ lengths }) => lengths.map((it) => it.minutes);

test("the usual walls typed into a short chase are played, and make it a usual one", () => {
  const chase = table("chase", [chooseLength, "short"], [setOption, "walls", 4]);
  assert.deepEqual(shownAndSent(chase, "walls"), [4, 4]);
  assert.deepEqual(ticked(chase), ["usual"]);
});

test("the house rules of a short dice game show its one empty stack", () => {
  assert.deepEqual(shownAndSent(table("dice", [chooseLength, "short"]), "empty_stacks"), [1, 1]);
});

test("choosing Short after setting six stacks gives the short game that it promises", () => {
  const dice = table("dice", [setOption, "empty_stacks", 6], [chooseLength, "short"]);
  assert.deepEqual(shownAndSent(dice, "empty_stacks"), [1, 1]);
  assert.deepEqual([ticked(dice), minutes(dice)], [["short"], [2, 3, 4]]);
});

test("six stacks set after choosing Short are played, and are none of the lengths", () => {
  const dice = table("dice", [chooseLength, "short"], [setOption, "empty_stacks", 6]);
  assert.deepEqual([shownAndSent(dice, "empty_stacks"), ticked(dice)], [[6, 6], []]);
});

test("no minutes are promised under a house rule that was not measured", () => {
  const oneRound = [
    [setOption, "rounds", 1],
    [chooseLength, "long"],
  ];
  assert.deepEqual(minutes(table("chase", ...oneRound)), [null, null, null]);
  assert.deepEqual(ticked(table("chase", ...oneRound)), ["long"]);
  assert.deepEqual(
    minutes(table("chase", ...oneRound, [resetHouseRules])),
    minutes(table("chase")),
  );
});

test("a race with a gentle wolf is promised to be shorter", () => {
  assert.ok(minutes(table("race", [setOption, "gentle", true]))[2] < minutes(table("race"))[2]);
});

test("a rule stepped up and down again still follows the players", () => {
  const steps = [3, 2].map((stacks) => [setOption, "empty_stacks", stacks]);
  assert.deepEqual(after(visit("dice"), ...steps).options, {});
  assert.equal(table("dice", ...steps, [addSeat, { bot: "level1" }]).options.empty_stacks, 3);
});

test("going back to the usual rules leaves the switches alone", () => {
  const changes = [[setOption, "gentle", true], [setOption, "walls", 6], [resetHouseRules]];
  assert.deepEqual(after(visit("chase"), ...changes).options, { gentle: true });
});

test("with two walls to a house, two brick walls become one, until there is room again", () => {
  const small = [
    [changeSeat, 0, { headStart: 4 }],
    [setOption, "walls", 2],
  ];
  const { headStarts, body } = table("chase", ...small);
  assert.deepEqual([headStarts, body.options.head_start], [[2, 0], { 1: 2, 2: 0 }]);
  assert.deepEqual(table("chase", ...small, [setOption, "walls", 3]).headStarts, [4, 0]);
});
