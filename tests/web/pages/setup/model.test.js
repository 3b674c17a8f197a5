import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addSeat,
  changeSeat,
  chooseColour,
  chooseKind,
  chooseStarter,
  join,
  leave,
  mayLeave,
  pickForHints,
  removeSeat,
  sitOrStand,
  switchHints,
  tableOf,
  withRules,
} from "../../../../src/threepigs/web/pages/setup/model.js";
import { chooseLength, setOption } from "../../../../src/threepigs/web/pages/setup/rules-model.js";
import { alone, pigChanges } from "../../../../src/threepigs/web/pages/setup/stored-model.js";
import { GAMES } from "../../../../support/web/games.js";
import { after, ownPig, stored, visit } from "../../../../support/web/setup.js";

const [RED, BLUE, YELLOW] = [0, 1, 2];
const withPeople = (...names) => visit("dice", { storage: { seats: stored(...names) } });
const withSeated = (first, ...others) =>
  after(
    visit("dice", { pigs: [first, ...others], storage: { pig: first.id } }),
    ...others.map((it) => [join, it]),
  );
const who = (setup) => tableOf(setup).seats.map(({ name, bot }) => name ?? bot);
const colours = (setup) =>
  Object.fromEntries(tableOf(setup).seats.map((it) => [it.name ?? it.bot, it.pig]));

test("whoever starts takes the first seat, even after someone before them leaves", () => {
  const setup = after(withPeople("Ana", "Ben", "Cleo", "Dev"), [chooseStarter, 2], [removeSeat, 0]);
  assert.deepEqual(
    tableOf(setup).body.seats.map((it) => it.name),
    ["Cleo", "Dev", "Ben"],
  );
});

test("a robot or a guest does not take the name of the person whom it replaces", () => {
  let setup = withPeople("Ana", "Ben");
  for (const [kind, name] of [
    [{ bot: "level1" }, null],
    [{ bot: null, open: true }, null],
    [{ bot: null }, "Ben"],
  ]) {
    setup = chooseKind(setup, 1, kind);
    assert.equal(tableOf(setup).seats[1].name, name);
  }
});

test("a name with nothing to see is no name", () => {
  const sister = "\u{1f469}\u200d\u{1f33e}";
  const { seats } = tableOf(
    withPeople("  ", "\u200b\u2060", "\u3164\u2800", "\u202eDev\t", sister),
  );
  assert.deepEqual(
    seats.map((it) => it.name),
    [null, null, null, "Dev", sister],
  );
});

test("a tap picks a player out for hints, and further taps add others or take them off", () => {
  let setup = withPeople("Ana", "Ben", "Cleo");
  for (const [seat, aided] of [
    [1, [1]],
    [1, [0, 1, 2]],
    [2, [2]],
    [0, [0, 2]],
    [2, [0]],
  ]) {
    setup = pickForHints(setup, seat);
    assert.deepEqual(tableOf(setup).hints.aided, aided);
  }
});

test("when the only person with hints leaves, the switch goes off, and then on for all", () => {
  const setup = after(withPeople("Ana", "Ben", "Cleo"), [pickForHints, 1], [removeSeat, 1]);
  assert.deepEqual([tableOf(setup).hints.aided, tableOf(setup).body.settings], [[], { hints: [] }]);
  assert.deepEqual(tableOf(switchHints(setup, true)).body.settings, {});
});

test("a newcomer does not switch hints back on", () => {
  const off = switchHints(visit("dice"), false);
  for (const action of [
    [addSeat, { bot: null }],
    [chooseKind, 1, { bot: null }],
  ])
    assert.deepEqual(tableOf(after(off, action)).hints.aided, []);
});

test("a pig that has no hints still has none when its sibling sits down", () => {
  const setup = withSeated(ownPig("Ana", { hints: false }), ownPig("Ben", { colour: BLUE }));
  assert.deepEqual([tableOf(setup).body.settings, pigChanges(setup)], [{ hints: [1] }, []]);
});

test("a borrowed colour goes back to the pig whose colour it is", () => {
  const [ana, ben] = [ownPig("Ana"), ownPig("Ben")];
  const cleo = ownPig("Cleo", { colour: YELLOW });
  const two = join(visit("dice", { pigs: [ana, ben, cleo], storage: { pig: ana.id } }), ben);
  assert.deepEqual(colours(two), { Ana: RED, Ben: YELLOW, level1: BLUE });
  assert.deepEqual(colours(sitOrStand(two, cleo)), {
    Ana: RED,
    Ben: 3,
    Cleo: YELLOW,
    level1: BLUE,
  });
  assert.deepEqual(colours(sitOrStand(two, ana)), { Ben: RED, level1: BLUE });
});

test("two players swap colours, but nobody takes an own pig's", () => {
  assert.deepEqual(colours(chooseColour(withPeople("Ana", "Ben"), 0, BLUE)), {
    Ana: BLUE,
    Ben: RED,
  });
  assert.deepEqual(colours(chooseColour(withSeated(ownPig("Ana")), 1, RED)), {
    Ana: RED,
    level1: BLUE,
  });
});

test("the robot is the gentlest that a seated pig asks for", () => {
  const [ana, ben] = [
    ["Ana", "level5"],
    ["Ben", "level3"],
  ].map(([name, dice]) => ownPig(name, { robots: { dice } }));
  const robot = (setup) => tableOf(setup).seats.at(-1).bot;
  assert.deepEqual([withSeated(ana), withSeated(ana, ben)].map(robot), ["level5", "level3"]);
});

test("a child who has a pig finds it seated, and no tap puts a stock pig in its place", () => {
  const ana = ownPig("Ana");
  const setup = visit("race", { pigs: [ana] });
  assert.deepEqual(who(setup), ["Ana", "level1"]);
  assert.deepEqual(who(join(setup, ana)), ["Ana", "level1"]);
  assert.deepEqual(who(leave(join(setup, "person"), 0)), ["Ana", "level1", null]);
  assert.deepEqual(who(alone(GAMES.race, [ana], (_, otherwise) => otherwise)), ["Ana", "level1"]);
});

test("the robot may leave two children, and comes back when one of them does", () => {
  const two = withSeated(ownPig("Ana"), ownPig("Ben"));
  assert.deepEqual(who(leave(two, 2)), ["Ana", "Ben"]);
  const one = leave(leave(two, 2), 0);
  assert.deepEqual(
    [who(one), mayLeave(one, 0), mayLeave(one, 1)],
    [["Ben", "level1"], false, false],
  );
});

test("at a full table the robot makes room for another child", () => {
  const full = join(visit("chase"), "person");
  assert.deepEqual(who(join(full, "person")), [null, null, null]);
});

test("the youngest pig at the table says how gentle and long the game is", () => {
  const [four, five, seven] = [4, 5, 7].map((age) => ownPig(`Aged ${age}`, { age }));
  const rules = (setup) => [
    tableOf(setup).options.gentle,
    tableOf(setup).lengths.find((it) => it.isChosen).length,
  ];
  assert.deepEqual(rules(withSeated(ownPig("Ageless"))), [false, "usual"]);
  assert.deepEqual(rules(withSeated(seven)), [false, "usual"]);
  assert.deepEqual(rules(withSeated(seven, five)), [true, "usual"]);
  assert.deepEqual(rules(withSeated(seven, four)), [true, "short"]);
  assert.deepEqual(rules(leave(withSeated(seven, four), 1)), [false, "usual"]);
  const overruled = after(withSeated(four), [setOption, "gentle", false], [chooseLength, "usual"]);
  assert.deepEqual(rules(overruled), [false, "usual"]);
});

test("in a short dice game everyone begins with a house, and a head start still leads", () => {
  const setup = changeSeat(withPeople("Ana", "Ben", "Cleo"), 1, { headStart: 1 });
  const given = (it) =>
    Object.values(tableOf(changeSeat(it, 2, { headStart: 4 })).body.options.head_start);
  assert.deepEqual(given(setup), [0, 1, 4]);
  assert.deepEqual(given(chooseLength(setup, "short")), [1, 2, 4]);
});

test("a rules file gives its own game, whatever the age, the length or the seats were", () => {
  const young = withSeated(ownPig("Ana", { age: 4 }));
  const { options, seats } = tableOf(
    withRules(young, { players: 3, empty_stacks: 1, spinner: { straw: 3, wood: 1, brick: 0 } }),
  ).body;
  assert.deepEqual(
    [seats.length, options.gentle, options.empty_stacks, options.spinner.brick, options.head_start],
    [3, false, 1, 0, { 1: 0, 2: 0, 3: 0 }],
  );
});

test("the pages fit the chase to the house, unless a rules file leaves it as it is", () => {
  const isFitted = (setup) => tableOf(setup).options.fitted;
  const usual = visit("chase");
  assert.deepEqual(
    [usual, setOption(usual, "walls", 2), withRules(usual, { walls: 2 })].map(isFitted),
    [true, true, false],
  );
});
