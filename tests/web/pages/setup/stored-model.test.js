import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chooseColour,
  chooseKind,
  removeSeat,
  sitOrStand,
  tableOf,
} from "../../../../src/threepigs/web/pages/setup/model.js";
import { afterPlaying, ownPig, stored, visit } from "../../../../support/web/setup.js";

const FAMILY = ["Ana", "Ben", "Cleo", "Dev", "Eli"];
const withSeats = (game, ...players) => visit(game, { storage: { seats: stored(...players) } });
const who = (setup) => tableOf(setup).seats.map(({ name, bot }) => name ?? bot);

test("a chase keeps the players that it has no room for", () => {
  const chase = chooseColour(withSeats("chase", ...FAMILY), 0, 3);
  assert.deepEqual(
    chase.leftOut.map((it) => it.name),
    ["Dev", "Eli"],
  );
  const dice = visit("dice", afterPlaying(chase));
  assert.deepEqual([who(dice), dice.seats.map((it) => it.pig)], [FAMILY, [3, 1, 2, 0, 4]]);
});

test("a seat taken out of the chase is not filled next time", () => {
  const device = afterPlaying(removeSeat(withSeats("chase", ...FAMILY.slice(0, 4)), 2));
  assert.deepEqual(who(visit("chase", device)), ["Ana", "Ben"]);
  assert.deepEqual(who(visit("race", device)), ["Ana", "Ben", "Dev"]);
});

test("a pig that was left out and then sits down is no longer left out", () => {
  const dev = ownPig("Dev");
  const seats = stored("Ana", "Ben", "Cleo", { own: dev.id });
  assert.deepEqual(
    sitOrStand(visit("chase", { storage: { seats }, pigs: [dev] }), dev).leftOut,
    [],
  );
});

test("the race's one robot does not replace the one that a child had reached", () => {
  const race = chooseKind(withSeats("race", "Ana", { bot: "level4" }), 1, { bot: "level1" });
  assert.deepEqual(who(race), ["Ana", "level1"]);
  assert.deepEqual(who(visit("dice", afterPlaying(race))), ["Ana", "level4"]);
});

test("a deleted pig takes its seat with it, and what is left is still a game for someone", () => {
  const gone = { own: ownPig("Gone").id, name: "Gone" };
  assert.deepEqual(who(withSeats("dice", gone, "Ben", { bot: "level2" })), ["Ben", "level2"]);
  assert.deepEqual(who(withSeats("dice", gone, "Ben")), ["Ben", "level1"]);
  assert.deepEqual(who(withSeats("dice", gone, { bot: "level2" })), [null, "level2"]);
  assert.deepEqual(withSeats("chase", "Ana", "Ben", "Cleo", gone).leftOut, []);
});

test("what earlier versions stored gives the table that it gave then", () => {
  const ana = ownPig("Ana", { hat: 7, head_start: 2, robots: { dice: "level6" } });
  const storage = {
    seats: [
      {
        name: "Ana",
        bot: null,
        pig: 0,
        open: false,
        own: ana.id,
        hat: 7,
        counting: 0,
        headStart: 2,
        unaided: false,
      },
      { name: "Dad", bot: null, pig: 2, unaided: true },
      { name: "Ben", bot: "normal", pig: 1, open: false, headStart: 1 },
      { name: "Eli", bot: null, pig: 3, leftOutOf: "dice" },
    ],
    hints: true,
    "length.dice": "short",
    "rules.dice": { options: { gentle: true, awards: false, empty_stacks: 6 }, settings: {} },
  };
  const { seats, options, settings } = tableOf(visit("dice", { storage, pigs: [ana] })).body;
  assert.deepEqual(JSON.parse(JSON.stringify(seats)), [
    { name: "Ana", bot: null, pig: 0, open: false, own: ana.id, hat: 7, counting: 0 },
    { name: "Dad", bot: null, pig: 2, counting: 1 },
    { name: null, bot: "level6", pig: 1, open: false },
  ]);
  assert.deepEqual([options.gentle, options.empty_stacks], [true, 6]);
  assert.deepEqual([options.head_start, settings], [{ 1: 2, 2: 0, 3: 1 }, { hints: [0] }]);
});

test("a bot that was stored by its plain name becomes the robot most like it", () => {
  assert.deepEqual(who(withSeats("dice", { bot: "normal" }, { bot: "easy" })), [
    "level6",
    "level1",
  ]);
});

test("whoever went with or without hints in earlier versions still does", () => {
  const [dad, mum] = ["Dad", "Mum"].map((name) => ({ name, unaided: true }));
  for (const [hints, players, aided] of [
    [undefined, [dad, "Ben"], [1]],
    [undefined, [dad, mum], []],
    [false, ["Ana", "Ben"], []],
    [true, [dad, { bot: "easy" }], [0]],
  ]) {
    const storage = { hints, seats: stored(...players) };
    assert.deepEqual(tableOf(visit("dice", { storage })).hints.aided, aided);
  }
});

test("the old switch for counting is the first level for whoever has no other", () => {
  const storage = {
    seats: stored("Ana", { counting: 3 }),
    "rules.race": { options: {}, settings: { count_yourself: true } },
  };
  assert.deepEqual(
    tableOf(visit("race", { storage })).seats.map((it) => it.counting),
    [1, 3],
  );
});

test("a team has no robot, and the robot is still there for the next game", () => {
  const team = withSeats("team", "Ana", { bot: "level4" });
  assert.deepEqual([who(team), tableOf(team).body.options], [["Ana"], { wolf: "sleepy" }]);
  assert.deepEqual(who(visit("dice", afterPlaying(team))), ["Ana", "level4"]);
});
