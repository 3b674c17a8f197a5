import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Refused } from "../../../../../src/threepigs/web/base/refused.js";
import * as draft from "../../../../../src/threepigs/web/games/dice/real-table/draft-model.js";
import {
  boxLine,
  lineOf,
  positionLine,
  scoringLine,
} from "../../../../../src/threepigs/web/games/dice/real-table/line-model.js";
import * as model from "../../../../../src/threepigs/web/games/dice/real-table/model.js";
import { SIDES } from "../../../../../src/threepigs/web/games/dice/real-table/sides.js";
import { said, visit } from "../../../../../support/web/editor.js";

const SEED = 7;
const OFFLINE = new Refused(0, { code: "offline" });
const STARTS = [
  "dice turn=1",
  "dice players=4 awards=true houses.1=sd-sw-sr houses.4=wd-ww-wr turn=4",
  "dice awards=true houses.1=sd-sw-sr houses.2=sdp-swp-sr,bd-bw-br turn=2",
  "dice empty_stacks=1 houses.1=sd-sr,sd-sr houses.2=wd-sr turn=1 rolled=door,door,roof,roof,door",
  "dice players=3 flowerpots.roof=4 head_start.3=2 houses.3=wd-ww-wr turn=1",
];

/* A tap is a name and some numbers, and stands for the changes that the page would make for it. */
const nth = (all, number) => all[number % all.length];
const editing =
  (...details) =>
  (now) =>
    model.edit(now, ...details);
const adding = (code) => (now) => model.addTile(now, code);
const opening = (seat, number) => (now) => {
  const { length } = now.draft.villages[seat];
  const house = number === undefined ? length : number % (length + 1);
  return model.pick(now, { seat, house, isNew: house === length });
};
const anyTile = (number) => (now) => model.addTile(now, nth(model.palette(now), number).code);
const TAPS = {
  house: ({ players }, a, b) => [
    opening(a % players),
    ...["d", "w", "r"].map((part) => adding(nth("ssswb", b) + part)),
  ],
  tile: ({ players }, a, b, c) => [opening(a % players, b), anyTile(c)],
  remove: ({ players }, a, b, c) => [
    opening(a % players, b),
    (now) => model.removeTile(now, c % 3),
  ],
  blow: (_, a) => [(now) => model.pick(now, "blown"), anyTile(a)],
  unblow: () => [(now) => model.pick(now, "blown"), (now) => model.removeTile(now, 0)],
  players: (_, a) => [editing(draft.setPlayers, 2 + (a % 4))],
  flag: (_, a, b) => [editing(draft.setFlag, nth(["awards", "gentle"], a), b % 3 > 0)],
  holder: ({ options, players }, a, b) => {
    const holder = nth(["", "none", "1", String(players)], b);
    return options.awards ? [editing(draft.setHolder, nth(draft.MATERIALS, a), holder)] : [];
  },
  turn: ({ players }, a) => [editing(draft.setTurn, a % players)],
  roll: (_, a) => [editing(draft.setRoll, 1 + (a % 3))],
  die: (_, a, b) => [editing(draft.setFace, a % 5, nth(SIDES[a % 5], b))],
  dice: (_, a) => SIDES.map((sides, die) => editing(draft.setFace, die, nth(sides, a >> die))),
  flip: (_, a) => [editing(draft.flipTop, nth(["sd", "sw", "wd", "bw"], a))],
  clear: (_, a) => (a % 4 ? [] : [editing(draft.clear)]),
  undo: () => [model.undo],
};

const number = fc.noBias(fc.nat(999));
const names = fc.constantFrom("house", "house", "tile", ...Object.keys(TAPS));
const arrivals = fc.array(fc.record({ which: number, isLost: number.map((it) => it < 100) }), {
  maxLength: 2,
});
const steps = fc.array(fc.tuple(names, number, number, number, arrivals), {
  maxLength: 25,
  size: "max",
});

/** Tap at random while answers come late, in any order or never, and check every change. */
function forAnyTaps({ afterChange, atEnd }) {
  const property = fc.asyncProperty(fc.constantFrom(...STARTS), steps, async (start, taps) => {
    const tab = await visit(start);
    const { editor } = tab;
    const first = editor.now;
    for (const [name, a, b, c, arriving] of taps) {
      // No tile is on offer until the box is known.
      if (model.box(editor.now) || !["house", "tile", "blow"].includes(name))
        for (const change of TAPS[name](editor.now.draft, a, b, c)) {
          const before = editor.now;
          editor.change(change);
          await afterChange?.(tab, before, change);
        }
      for (const { which, isLost } of arriving) {
        if (!tab.waiting.length) break;
        const before = editor.now;
        await tab.deliver(which % tab.waiting.length, isLost ? OFFLINE : undefined);
        await afterChange?.(tab, before);
      }
    }
    await atEnd?.(tab, first);
  });
  return fc.assert(property, { seed: SEED, numRuns: 100 });
}

/** Whatever is shown is what the core says of the draft as it now stands. */
async function checkShown(now) {
  const [scores, game] = [model.scored(now), model.outcome(now)];
  const [, position] = await said(positionLine(now.draft));
  const [, scoring] = await said(scoringLine(now.draft));
  if (scores) {
    assert.deepEqual(draft.villagesIn(scores), draft.seated(now.draft).villages);
    assert.deepEqual(scores, scoring.view);
    if (position.view) assert.deepEqual(scores.scores, position.view.scores);
  }
  if (game.view) assert.deepEqual(game.view, position.view);
  if (game.analysis) assert.equal(game.analysis.about, positionLine(now.draft));
  if (game.failure?.status === 422) assert.equal(game.failure.code, position.code);
}

test("however late or jumbled the answers are, none is shown for another draft", () =>
  forAnyTaps({ afterChange: ({ editor }) => checkShown(editor.now) }));

test("once the answers are in, there are scores or a reason, and a finished game has winners", async () => {
  const kinds = new Set();
  await forAnyTaps({
    async atEnd(tab) {
      tab.editor.change(model.refresh);
      const now = await tab.settle();
      const [game, [, { view, code }]] = [model.outcome(now), await said(scoringLine(now.draft))];
      await checkShown(now);
      assert.deepEqual([model.scored(now), model.obstacle(now)?.code], [view, code]);
      if (game.kind === "playable") assert.ok(game.analysis);
      if (view?.phase === "over" && game.kind !== "tied")
        assert.deepEqual(game, { kind: "over", winners: view.winners });
      kinds.add(game.kind);
    },
  });
  assert.deepEqual([...kinds].sort(), ["failed", "over", "playable", "tied"]);
});

test("a reload at any moment opens the same draft", () =>
  forAnyTaps({
    async afterChange({ address, editor }) {
      assert.deepEqual((await visit(address)).editor.now.draft, editor.now.draft);
    },
  }));

test("any edit is undone by one Take back, and enough of them undo all", () =>
  forAnyTaps({
    afterChange({ editor: { now } }, before, change) {
      if (change !== model.undo && lineOf(before.draft) !== lineOf(now.draft))
        assert.deepEqual(model.undo(now).draft, before.draft);
    },
    atEnd({ editor: { now } }, first) {
      assert.deepEqual(now.past.reduce(model.undo, now).draft, first.draft);
    },
  }));

test("the editor sees a tie, and counts the stacks, exactly as the rules do", () =>
  forAnyTaps({
    async afterChange({ editor: { now } }) {
      const [, { view }] = await said(scoringLine(now.draft));
      if (!view) return;
      const [, { code, params }] = await said(positionLine({ ...now.draft, pots: [] }));
      const tied = code === "who_was_first" ? params.material : undefined;
      assert.equal(draft.ties(now.draft)[0]?.material, tied);
      const [, box] = await said(boxLine(now.draft));
      const left = (stacks) => stacks.map((stack) => stack.left);
      assert.deepEqual(left(draft.stacks(now.draft, box.view)), left(view.stacks));
    },
  }));
