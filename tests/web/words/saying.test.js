import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { tidyName } from "../../../src/threepigs/web/base/names.js";
import { Refused } from "../../../src/threepigs/web/base/refused.js";
import {
  botLabel,
  explain,
  t,
  useLanguage,
  Words,
} from "../../../src/threepigs/web/words/saying.js";
import { loadMessages } from "../../../support/web/messages.js";

const seated = (...names) =>
  new Words(
    "dice",
    names.map((name, pig) => ({ name, pig })),
  );

beforeEach(() => loadMessages("en"));

test("a message may be made of others, which share its parameters", () => {
  const kept = { part: "door", count: 1, other_part: "roof", other_count: 2 };
  assert.equal(
    seated().say("reason.keep_both", kept),
    "Keep 1 door and 2 roofs: you could get two tiles.",
  );
  assert.equal(
    seated("Ana").say("event.rolled", { seat: 0, faces: ["door", "roof", "wolf"] }),
    "Ana rolls door, roof and wolf.",
  );
});

test("a parameter may be a message, with parameters of its own", () => {
  const reason = { code: "setup.remove", params: { number: 4 } };
  useLanguage("en", {
    "": "a = { $reason }, { MESSAGE($next) }\nb = { $number }\nsetup-remove = { NTH($number) }",
  });
  assert.equal(t("a", { reason, next: "b", number: 1000 }), "5, 1000");
});

test("a reason that was passed up is said first", () => {
  const passed_up = { code: "passes_tile", params: { material: "wood", part: "door" } };
  assert.equal(
    seated().say("reason.best_chance", { passed_up }),
    "You could buy a wooden door, but this is better. This gives you the best chance of winning.",
  );
});

test("each language has its own plurals", () => {
  assert.equal(seated().say("need.door", { need: 0 }), "0 doors");
  loadMessages("fr");
  assert.equal(seated().say("need.door", { need: 0 }), "0 porte");
});

test("a game's messages come before the shared ones, and reach no other game", () => {
  useLanguage("en", { "": "a = shared\nb = both", dice: "a = own\nc = only", race: "" });
  const [dice, race] = [new Words("dice"), new Words("race")];
  assert.deepEqual([dice.say("a"), dice.say("b"), race.say("a")], ["own", "both", "shared"]);
  assert.deepEqual([dice.has("c"), race.has("c"), new Words("go").has("b")], [true, false, true]);
});

test("a name is never read as part of a message", () => {
  const signs = fc.constantFrom(
    "{ $seat }",
    "{ home }",
    "[one]",
    "*",
    "$&",
    "<b>",
    '"',
    "\\",
    "小猪",
  );
  const names = fc.array(signs, { minLength: 1 }).map((it) => tidyName(it.join("")));
  const isKept = (name) => {
    assert.equal(seated(name).say("event.turn", { seat: 0 }), `It's ${name}'s turn.`);
    assert.equal(t("join.taken", { name }), `${name}, already playing`);
  };
  fc.assert(fc.property(names, isKept), { seed: 1 });
});

test("only a name that runs from right to left is isolated", () => {
  assert.equal(
    seated("ليلى", "Ben").say("ending.shared", { seats: [0, 1] }),
    "\u2068ليلى\u2069 and Ben share the win!",
  );
  assert.equal(seated("דנה").say("prompt.roll", { seat: 0 }), "\u2068דנה\u2069, roll the dice!");
});

test("namesakes go by their colours, and the nameless by their pigs", () => {
  assert.equal(
    seated("Sam", "sam", null).say("ending.shared", { seats: [0, 1, 2] }),
    "Red Sam, Blue sam and Sunny share the win!",
  );
});

test("a missing message or parameter is logged, and stops nothing", ({ mock }) => {
  const logged = mock.method(console, "error", () => {}).mock;
  assert.equal(t("no.such"), "");
  assert.match(t("classroom.table", { number: undefined }), /^Table /);
  assert.match(t("event.turn", { seat: 3 }), /^It's /);
  const codes = logged.calls.map((it) => it.arguments[0].split('"')[1]);
  assert.deepEqual(codes, ["no.such", "classroom.table", "event.turn"]);
});

test("a bot or a refusal that has no words goes by the server's", () => {
  assert.deepEqual([botLabel("level1", 1), botLabel("sly")], ["Pip, level 1 of 8", "Robot “sly”"]);
  assert.equal(explain(new Refused(400, { code: "novel", detail: "No." })), "No.");
  assert.equal(
    explain(new Refused(400, { code: "bad_name", detail: "No." })),
    "A name needs changing. No.",
  );
});
