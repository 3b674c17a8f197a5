import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  newcomer,
  visitorsOf,
} from "../../../../src/threepigs/web/pages/village/discoveries-model.js";
import * as land from "../../../../src/threepigs/web/pages/village/land-model.js";
import * as model from "../../../../src/threepigs/web/pages/village/model.js";
import { houseLooks, mannerOf } from "../../../../src/threepigs/web/pigs/houses-model.js";

const SEEDED = { seed: 1, numRuns: 300 };
const house = (plot, parts = "straw", looks = undefined) => ({
  id: `aaaaaaaaaaaa-${plot}`,
  game: "race",
  parts: parts.split(","),
  plot,
  looks,
});
const near = (parts) => model.visit(model.opened([house(0, parts)], 1), "garden", house(0, parts));
const visitors = (...houses) => visitorsOf(land.housesByPlot(houses), 0).map(({ who }) => who);

test("houses stand from left to right in the order of their plots", () => {
  const along = (plot) => land.stretchOf(plot) * land.WIDE + land.pointOf(plot).x;
  for (let plot = 0; plot < 100; plot++) assert.ok(along(plot) <= along(plot + 1));
});

test("a house stands near wherever it is let go, and clear of its neighbours", () => {
  const anywhere = fc.record({
    x: fc.integer({ min: 0, max: 519 }),
    y: fc.integer({ min: 215, max: 595 }),
  });
  const stands = (point) => {
    const { plot, looks } = land.placeAt(3, point);
    return { plot, ...land.pointOf(plot, looks) };
  };
  const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
  fc.assert(
    fc.property(anywhere, anywhere, (one, other) => {
      assert.equal(land.stretchOf(stands(one).plot), 3);
      assert.ok(apart(stands(one), one) < 60);
      assert.ok(stands(one).plot === stands(other).plot || apart(stands(one), stands(other)) > 40);
    }),
    SEEDED,
  );
  assert.deepEqual(land.placeAt(0, { x: 1, y: -500 }), {
    plot: 0,
    looks: { across: 22, down: 22 },
  });
});

test("a house on the very last plot is a short walk away", () => {
  assert.deepEqual(land.stretchesOf([house(1_199_999)]), [0, 1, 2, 3, 4, 99_998, 99_999, 100_000]);
});

test("of six houses from one game, no four have the same shape and door", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9a-f]{12}$/), (table) => {
      const six = [9, 21, 30, 44, 57, 63].map((move) => ({ id: `${table}-${move}` }));
      const kinds = six.map((it) => `${mannerOf(it) % 9} ${houseLooks(it).paint}`);
      assert.ok(kinds.every((kind) => kinds.filter((it) => it === kind).length < 4));
    }),
    SEEDED,
  );
});

test("a house that is put on another's plot changes places with it", () => {
  const { houses } = model.withHouse(model.opened([house(0), house(5)], 2), {
    ...house(0),
    plot: 5,
  });
  assert.deepEqual(
    houses.map(({ plot }) => plot),
    [5, 0],
  );
});

test("only the houses that came since the last visit arrive", () => {
  assert.deepEqual(model.opened([house(4), house(0), house(1)], 2).arriving, ["aaaaaaaaaaaa-1"]);
});

test("the wolf blows down all but bricks, and one more tap leaves the house as it was", () => {
  for (const [parts, isDown] of [
    ["straw", true],
    ["brick door,wood roof", true],
    ["brick door,brick roof", false],
  ]) {
    const blown = [1, 2, 3].reduce(model.wolfOn, near(parts));
    assert.equal(model.isDown(blown), isDown);
    assert.deepEqual(model.wolfOn(blown), near(parts));
  }
});

test("a scene closes if its house goes in another tab, but not one that is being begun", () => {
  assert.equal(model.withHouses(near("straw"), []).mode, "land");
  const begun = model.visit(near("straw"), "garden", { ...house(1), parts: [] });
  assert.equal(model.withHouses(begun, []).mode, "garden");
});

test("two pigs never share a piece of furniture, and each tap on it brings the next antic", () => {
  const places = fc.constantFrom("bed", "bath", "table");
  const action = fc.oneof(
    places.map((at) => (it) => model.use(it, at)),
    fc.tuple(fc.nat(1), places).map(
      ([pig, at]) =>
        (it) =>
          model.use(model.makeRoom(model.pickUp(it, pig), at), at),
    ),
  );
  fc.assert(
    fc.property(fc.array(action), (actions) => {
      const [one, other] = actions.reduce((it, act) => act(it), near("straw")).doing;
      assert.ok(!one || one.at !== other?.at);
    }),
    SEEDED,
  );
  const beats = [1, 2, 3, 4].map(
    (taps) =>
      Array(taps)
        .fill("bed")
        .reduce((it, at) => model.use(it, at), near("straw")).doing[0].beat,
  );
  assert.deepEqual(beats, [0, 1, 2, 0]);
});

test("visitors come to houses that stand together, and not to those that only follow by number", () => {
  const three = (parts, ...plots) => plots.map((plot) => house(plot, parts));
  assert.deepEqual(visitors(...three("bricks", 0, 1, 3)), ["wolf"]);
  assert.deepEqual(visitors(...three("wood door,wood roof", 9, 12, 13)), ["hedgehogs"]);
  assert.deepEqual(visitors(...three("straw", 2, 3, 6)), []);
  assert.deepEqual(visitors(house(0), house(1, "bricks"), house(2, "sticks")), ["mother"]);
  const painted = [0, 1, 2].map((plot) => house(plot, "straw,bricks", { paint: 0 }));
  assert.deepEqual(visitors(...painted), ["rainbow"]);
});

test("a visitor is welcomed when it comes, and not again", () => {
  const [apart, together] = [7, 2].map((plot) => [house(0), house(1), house(plot)]);
  assert.equal(newcomer(apart, together, 2), "hens");
  assert.equal(newcomer(together, together, 2), undefined);
  assert.equal(newcomer(together, apart, 7), undefined);
});
