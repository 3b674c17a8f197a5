import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { askCore } from "../../../../support/web/core.js";
import { GAMES } from "../../../../support/web/games.js";

test("the page finds fault with just the tracks that the rules refuse", () => {
  const letters = fc.string({
    unit: fc.constantFrom(..."sssStttTbbbBww  GGgMx"),
    minLength: 9,
    maxLength: 9,
  });
  const anyTrack = fc.tuple(fc.constantFrom(..."MMms"), letters).map((it) => it.join(""));
  const tracks = [
    ...Array.from({ length: 60 }, (_, more) => `MstbG${"w".repeat(more)}`),
    ...fc.sample(anyTrack, { seed: 1, numRuns: 500 }),
  ];
  const { fault } = GAMES.race.cover.textRules.track;
  const accepted = tracks.filter((track) => !fault({ say: (code) => code }, track));
  assert.deepEqual(accepted, askCore("allowed_tracks", tracks));
});
