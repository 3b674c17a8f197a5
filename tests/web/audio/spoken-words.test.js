import assert from "node:assert/strict";
import { test } from "node:test";
import { SpokenWords } from "../../../src/threepigs/web/audio/spoken-words.js";
import { Words } from "../../../src/threepigs/web/words/saying.js";
import { LANGUAGES, loadMessages } from "../../../support/web/messages.js";

const TYPED = "Zebedee";
const SEATS = [
  { name: TYPED, pig: 3 },
  { name: TYPED, pig: 0, bot: "level1", lent: true },
];
const TURNS = {
  en: "It's Green Pig's turn.",
  fr: "C’est à Cochon Vert.",
  de: "Schweinchen Grün ist dran.",
  es: "Le toca a Cerdito Verde.",
};

/** Typed text in each parameter that is not a seat. */
function typedParams(source) {
  const params = {};
  for (const [, name] of source.matchAll(/\$(\w+)/g)) params[name] = TYPED;
  for (const [, name] of source.matchAll(/NAME\(\$(\w+)/g)) params[name] = 0;
  for (const [, name] of source.matchAll(/NAMES\(\$(\w+)/g)) params[name] = [0, 1];
  for (const [, name] of source.matchAll(/MESSAGES\(.*?\$(\w+)/g)) params[name] = [TYPED];
  return params;
}

for (const language of LANGUAGES)
  test(`nothing typed is in any spoken message in ${language}`, ({ mock }) => {
    // Many of these parameters name no message.
    mock.method(console, "error", () => {});
    const sources = loadMessages(language);
    for (const [game, own] of Object.entries(sources)) {
      const [source, shown] = [sources[""] + own, new Words(game, SEATS)];
      const [params, spoken] = [typedParams(source), new SpokenWords(shown)];
      const codes = source.match(/^[\w-]+(?= =)/gm);
      const withTyping = (words) => codes.filter((it) => words.say(it, params).includes(TYPED));
      assert.ok(withTyping(shown).length > 50);
      assert.deepEqual(withTyping(spoken), []);
      assert.equal(spoken.say("event.turn", params), TURNS[language]);
    }
  });

test("figures and the catalogues' own words are spoken", () => {
  loadMessages("en");
  const spoken = new SpokenWords(new Words("chase"));
  assert.equal(
    spoken.say("move.step.piece", { material: "straw", space: "c4" }),
    "walk to the straw (c4)",
  );
  assert.equal(spoken.say("space.steps", { steps: 1 }), "1 step away");
});
