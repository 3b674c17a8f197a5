/** What holds after any visits to the set-up page, with any taps in each. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { robotsOf } from "../../../../src/threepigs/web/base/ladder.js";
import { playerRange } from "../../../../src/threepigs/web/client/games.js";
import * as model from "../../../../src/threepigs/web/pages/setup/model.js";
import { isStock } from "../../../../src/threepigs/web/pages/setup/players-model.js";
import * as rules from "../../../../src/threepigs/web/pages/setup/rules-model.js";
import { askCore } from "../../../../support/web/core.js";
import { GAMES } from "../../../../support/web/games.js";
import { afterPlaying, ownPig, visit } from "../../../../support/web/setup.js";

const { tableOf } = model;
const RUNS = { seed: 1, numRuns: 400 };
const pick = (items, n) => items[n % items.length];
const seatsWhere = ({ seats }, isWanted) => [...seats.keys()].filter((it) => isWanted(seats[it]));
const anySeat = ({ seats }, n) => n % seats.length;

function anyKind({ game }, n) {
  const robots = robotsOf(game).map((bot) => ({ bot, open: false }));
  return pick([{ bot: null, open: false }, { bot: null, open: true }, pick(robots, n >> 2)], n);
}

function anyValue({ type, low, high, choices, default: usual }, n) {
  if (type === "choice") return pick(choices, n);
  if (type === "flag") return n % 2 === 0;
  if (type === "whole") return low + (n % (high - low + 1));
  if (type === "counts") return { ...usual, [pick(Object.keys(usual), n)]: 1 + (n % high) };
  return pick([usual, "MstbGstb", "MstbwstbGstb"], n);
}

/** Do something at a seat that is no own pig's, if there is one. */
const atPlainSeat = (act) => (setup, n, m) => {
  const seat = pick(
    seatsWhere(setup, ({ own }) => !own),
    n,
  );
  return seat === undefined ? setup : act(setup, seat, m);
};

/** Each control of the page, worked by two numbers. */
const TAPS = {
  pig: (it, n) => model.sitOrStand(it, pick(it.pigs, n)),
  join: (it, n) => model.join(it, pick([...it.pigs, "person", "robot"], n)),
  leave: (it, n) => model.leave(it, anySeat(it, n)),
  add: (it, n) => model.addSeat(it, anyKind(it, n)),
  remove: (it, n) => model.removeSeat(it, anySeat(it, n)),
  name: atPlainSeat((it, seat, m) =>
    model.changeSeat(it, seat, { name: pick(["", " Sam ", "\u200b"], m) }),
  ),
  colour: atPlainSeat((it, seat, m) => model.chooseColour(it, seat, m % 5)),
  kind: atPlainSeat((it, seat, m) => model.chooseKind(it, seat, anyKind(it, m))),
  headStart: (it, n, m) => model.changeSeat(it, anySeat(it, n), { headStart: m % 5 }),
  counting: (it, n, m) => model.changeSeat(it, anySeat(it, n), { counting: m % 4 }),
  starter: (it, n) => model.chooseStarter(it, anySeat(it, n)),
  length: (it, n) => rules.chooseLength(it, pick(["short", "usual", "long"], n)),
  option(it, n, m) {
    const name = pick(Object.keys(tableOf(it).options), n);
    return rules.setOption(
      it,
      name,
      anyValue(
        it.game.options.find((option) => option.name === name),
        m,
      ),
    );
  },
  reset: rules.resetHouseRules,
  hints: (it, n) => model.switchHints(it, n % 2 === 0),
  aided: (it, n) =>
    tableOf(it).hints ? model.pickForHints(it, pick(tableOf(it).hints.people, n)) : it,
};

const anyTap = (names) => fc.tuple(fc.constantFrom(...names), fc.nat(999), fc.nat(999));
const tapped = (setup, [name, n, m]) => TAPS[name](setup, n, m);

const anyPig = fc.record({
  colour: fc.nat(4),
  hat: fc.nat(9),
  hints: fc.boolean(),
  head_start: fc.nat(4),
  counting: fc.nat(3),
  age: fc.constantFrom(undefined, 3, 5, 8),
});
const anyVisit = fc.record({
  game: fc.constantFrom(...Object.keys(GAMES)),
  deleted: fc.nat(15),
  taps: fc.array(anyTap([...Object.keys(TAPS), "pig", "pig", "add", "option"]), {
    maxLength: 25,
    size: "max",
  }),
});

/** The last of some visits, each after a game. Between them, a pig is sometimes deleted. */
const anySetup = fc
  .tuple(
    fc.array(anyPig, { minLength: 5, maxLength: 7 }),
    fc.array(anyVisit, { minLength: 1, maxLength: 4 }),
  )
  .map(([choices, visits]) => {
    let device = { pigs: choices.map((it, n) => ownPig(`Pig ${n}`, it)) };
    let setup;
    for (const { game, deleted, taps } of visits) {
      const pigs = device.pigs.filter((_, n) => n !== deleted);
      setup = taps.reduce(tapped, visit(game, { ...device, pigs }));
      device = afterPlaying(setup, device);
    }
    return setup;
  });

const always = (check, ...more) => fc.assert(fc.property(anySetup, ...more, check), RUNS);

/** What a seat of the core's first position has already built. */
const built = ({ view }, seat) =>
  view.villages?.[seat].map((house) => house.tiles) ??
  view.pigs[seat].pieces ??
  view.pigs[seat].walls;

test("the core accepts what is sent, and lays the table that was shown", () => {
  const shown = fc.sample(anySetup, RUNS).map(tableOf);
  const laid = askCore(
    "laid",
    shown.map((it) => it.body),
  );
  for (const [n, { seats, starter, options, headStarts, forAll, hints }] of shown.entries()) {
    const table = laid[n];
    assert.equal(table.seats.length, seats.length);
    for (const [name, value] of Object.entries(options))
      assert.deepEqual(table.options[name], value);
    for (const [place, actual] of table.seats.entries()) {
      const seat = (starter + place) % seats.length;
      for (const field of ["name", "bot", "pig", "own", "hat", "counting"])
        assert.equal(actual[field] ?? null, seats[seat][field] ?? null, field);
      assert.equal(Boolean(actual.open), Boolean(seats[seat].open));
      assert.equal(
        table.options.head_start?.[place + 1] ?? 0,
        Math.min(4, headStarts[seat] + forAll),
      );
      if (hints && !actual.bot)
        assert.equal(table.settings.hints?.includes(place) ?? true, hints.aided.includes(seat));
    }
    assert.ok((table.settings.hints ?? []).every((place) => table.seats[place]));
  }
});

test("under any value of any rule, a head start builds what its name means by the usual rules", () => {
  const cases = Object.keys(GAMES)
    .filter((game) => GAMES[game].cover.headStart)
    .flatMap((game) =>
      GAMES[game].options
        .filter(({ name }) => name in tableOf(visit(game)).options)
        .flatMap((option) =>
          [0, 1, 2, 3, 4, 5].map((n) =>
            rules.setOption(visit(game), option.name, anyValue(option, n)),
          ),
        )
        .flatMap((setup) =>
          [1, 2, 3, 4].map((headStart) => tableOf(model.changeSeat(setup, 0, { headStart }))),
        ),
    );
  const byUsualRules = cases.map(({ body }) => ({
    ...body,
    options: { head_start: { 1: body.options.head_start[1] } },
  }));
  const gifts = (bodies) => askCore("laid", bodies).map((table) => built(table, 0));
  const given = gifts(cases.map((it) => it.body));
  assert.ok(given.every(Boolean));
  assert.deepEqual(given, gifts(byUsualRules));
});

test("no two players share a colour or a pig, at the table or in storage", () => {
  always((setup) => {
    const { low, high } = playerRange(setup.game);
    assert.ok(low <= setup.seats.length && setup.seats.length <= high);
    for (const players of [tableOf(setup).seats, afterPlaying(setup).storage.seats]) {
      const owns = players.flatMap(({ own }) => own ?? []);
      assert.equal(new Set(owns).size, owns.length);
      assert.equal(new Set(players.map(({ pig }) => pig)).size, players.length);
      assert.ok(players.every(({ pig }) => pig < 5));
      assert.ok(owns.every((own) => setup.pigs.some(({ id }) => id === own)));
    }
  });
});

test("a pig's own colour is worn by it, or by another pig of that colour", () => {
  always(({ seats, pigs }) => {
    const colourOf = (seat) => pigs.find(({ id }) => id === seat?.own)?.colour;
    for (const colour of seats.flatMap((seat) => colourOf(seat) ?? []))
      assert.equal(colourOf(seats.find(({ pig }) => pig === colour)), colour);
  });
});

test("a length that is ticked, or that has minutes, has the options that were measured", () => {
  always((setup) => {
    const { lengths, options } = tableOf(setup);
    assert.ok(lengths.filter((it) => it.isChosen).length <= 1);
    for (const { length, isChosen, minutes } of lengths) {
      const chosen = tableOf(rules.chooseLength(setup, length)).options;
      const measured = tableOf({ ...setup, length, options: {} }).options;
      if (isChosen) assert.deepEqual(options, chosen);
      for (const { name } of minutes ? rules.houseRulesOf(setup.game) : [])
        assert.deepEqual(chosen[name], measured[name]);
    }
  });
});

test("what is remembered comes back, but for who starts and a robot that a pig asks for", () => {
  always((setup) => {
    const hasPigs = setup.seats.some(({ own }) => own);
    // Otherwise one of the device's pigs takes a stock pig's place.
    fc.pre(hasPigs || !setup.seats.some(isStock));
    const shown = (it) => {
      const { seats, headStarts, hints, options, lengths } = tableOf(it);
      const players = seats.map(({ bot, open, ...seat }) => ({
        ...seat,
        open: Boolean(open),
        bot: hasPigs ? Boolean(bot) : bot,
      }));
      return {
        players,
        headStarts,
        hints,
        options,
        lengths,
        leftOut: it.leftOut.filter(({ bot }) => !(bot && it.game.cooperative)).length,
      };
    };
    assert.deepEqual(shown(visit(setup.game.name, afterPlaying(setup))), shown(setup));
  });
});

test("one child's choices never change another's pig", () => {
  const personal = Object.keys(TAPS).filter((name) => !["hints", "aided"].includes(name));
  always((setup, tap) => {
    const next = tapped(setup, tap);
    const chooser =
      ["headStart", "counting"].includes(tap[0]) && setup.seats[anySeat(setup, tap[1])];
    const [before, now] = [setup, next].map((it) => afterPlaying(it).pigs);
    for (const [n, pig] of setup.pigs.entries()) {
      const [was, is] = [setup, next].map(({ seats }) => seats.find(({ own }) => own === pig.id));
      if (was === chooser) continue;
      assert.deepEqual(now[n], was && is ? before[n] : pig);
      if (is && was?.pig === pig.colour) assert.equal(is.pig, pig.colour);
    }
  }, anyTap(personal));
});
