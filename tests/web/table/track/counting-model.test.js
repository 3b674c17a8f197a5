import assert from "node:assert/strict";
import { test } from "node:test";
import * as race from "../../../../src/threepigs/web/games/race/model.js";
import * as counting from "../../../../src/threepigs/web/table/track/counting-model.js";
import { playedGame, sittingAt } from "../../../../support/web/tables.js";

const { entries, positions } = playedGame("race", 1);
const hops = entries.flatMap(({ events }, n) =>
  events
    .filter(({ type }) => type === "hopped")
    .map(({ path }) => ({ path, before: positions[n] })),
);
const { path, before } = hops.find((it) => it.path.length >= 3);
const table = sittingAt(race, before);
const [first, second, last] = [path[0], path[1], path.at(-1)].map(counting.idOf);
const verdicts = (asked) => [first, second, last].map((id) => counting.judgeSquare(asked, id));

test("a child who follows the glow may tap only the next square, or the last again", () => {
  assert.deepEqual(verdicts(counting.ask(table, "follow", path)), [
    "right",
    "miscounted",
    "miscounted",
  ]);
  const onward = counting.ask(counting.countSquare(table, path[0], 1), "follow", path.slice(1));
  assert.deepEqual(verdicts(onward), ["ignore", "right", "miscounted"]);
});

test("a wrong landing square brings help, and nothing shows the answer before it", () => {
  const asked = counting.ask({ ...table, cue: { code: "landing", params: {} } }, "landing", path);
  assert.deepEqual(
    [verdicts(asked), asked.board.question.help],
    [["help", "help", "right"], "none"],
  );
  const helped = counting.countedAlong(asked);
  assert.deepEqual([helped.cue.code, helped.board.question.help], ["landing.shown", "shown"]);
});

test("no square answers how many dots there are, or that it is time to stop", () => {
  assert.deepEqual(verdicts(counting.ask(table, "dots", path)), Array(3).fill("refuse"));
  assert.deepEqual(verdicts(counting.ask(table, "stop", [])), Array(3).fill("too_far"));
});

test("another device is not asked", () => {
  assert.equal(
    counting.judgeSquare(counting.ask(sittingAt(race, before, []), "follow", path), first),
    "refuse",
  );
});

test("every square of every move is announced with its distance", () => {
  for (const { path, before } of hops) {
    const asked = counting.ask(sittingAt(race, before), "landing", path);
    assert.deepEqual(
      path.map((it) => counting.stepsTo(asked, counting.idOf(it))),
      path.map((_, n) => n + 1),
    );
  }
});

test("robots and replays do not count, and a seat's level comes before the table's", () => {
  const seats = [{ counting: 3 }, {}, { counting: 2, bot: "level1" }];
  const position = { ...before, seats, settings: { count_yourself: true } };
  const levels = (kind) => seats.map((_, seat) => counting.levelOf({ kind, position }, seat));
  assert.deepEqual(
    [levels("live"), levels("replay")],
    [
      [3, 1, 0],
      [0, 0, 0],
    ],
  );
});
