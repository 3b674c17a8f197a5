import assert from "node:assert/strict";
import { test } from "node:test";
import { Refused } from "../../../../../src/threepigs/web/base/refused.js";
import * as draft from "../../../../../src/threepigs/web/games/dice/real-table/draft-model.js";
import { load } from "../../../../../src/threepigs/web/games/dice/real-table/editor.js";
import { positionLine } from "../../../../../src/threepigs/web/games/dice/real-table/line-model.js";
import * as model from "../../../../../src/threepigs/web/games/dice/real-table/model.js";
import { Words } from "../../../../../src/threepigs/web/words/saying.js";
import { askCore } from "../../../../../support/web/core.js";
import { ask, said, visit } from "../../../../../support/web/editor.js";
import { LANGUAGES, loadMessages } from "../../../../../support/web/messages.js";

const OFFLINE = new Refused(0, { code: "offline" });
const TIED = "dice awards=true houses.1=sd-sw-sr houses.2=sd-sw-sr";
const FINISHED = "dice houses.1=sd-sr,sd-sr,sd-sr houses.2=sdp-sr";

function build({ editor }, seat, house) {
  editor.change(model.pick, { seat, house: editor.now.draft.villages[seat].length, isNew: true });
  for (const code of house.split("-")) editor.change(model.addTile, code);
}

function throwDice({ editor }, faces) {
  for (const [die, face] of faces.split(" ").entries()) editor.edit(draft.setFace, die, face);
}

const scores = async (tab) => model.scored(await tab.settle()).scores;
const outcome = async (tab) => model.outcome(await tab.settle());

test("who was first is asked with the tile that makes the tie, before the core has answered", async () => {
  const tab = await visit("dice awards=true houses.1=sd-sw-sr houses.3=wd");
  build(tab, 2, "sd-sr");
  assert.deepEqual(draft.ties(tab.editor.now.draft), []);
  tab.editor.change(model.addTile, "swp");
  assert.deepEqual(draft.ties(tab.editor.now.draft), [{ material: "straw", seats: [0, 2] }]);
  assert.equal(model.outcome(tab.editor.now).kind, "tied");
});

test("it is asked again when a third has such a house, unless the award has outlived its own", async () => {
  const tab = await visit(`${TIED} players=3 award.straw=2`);
  build(tab, 2, "sd-swp-sr");
  assert.deepEqual(draft.ties(tab.editor.now.draft), [{ material: "straw", seats: [0, 1, 2] }]);
  const blown = await visit("dice players=3 awards=true houses.1=sd-sw-sr award.straw=2");
  build(blown, 2, "sd-swp-sr");
  assert.deepEqual(blown.editor.now.draft.holders, { straw: "2" });
});

test("the scores follow the houses while nobody says who was first", async () => {
  const tab = await visit(TIED);
  assert.deepEqual(await scores(tab), [6, 6]);
  build(tab, 1, "bd-ww-br");
  assert.equal(model.scored(tab.editor.now), undefined);
  assert.deepEqual(await scores(tab), [6, 20]);
  tab.editor.edit(draft.setHolder, "straw", "1");
  assert.deepEqual(await scores(tab), [8, 20]);
  assert.equal((await outcome(tab)).kind, "playable");
});

test("a reload keeps the tiles, the open question and half of the dice", async () => {
  const tab = await visit(TIED);
  build(tab, 1, "bd-ww-br");
  throwDice(tab, "roof wolf");
  const reloaded = await visit(tab.address);
  assert.deepEqual(reloaded.editor.now.draft, tab.editor.now.draft);
  assert.deepEqual(await scores(reloaded), [6, 20]);
  assert.equal((await outcome(reloaded)).kind, "tied");
});

test("two players and then four brings their houses back, even across a reload", async () => {
  const four = "dice players=4 awards=true houses.3=wd-wr houses.4=bd-br award.wood=3 turn=1";
  const tab = await visit(four);
  tab.editor.edit(draft.setPlayers, 2);
  assert.deepEqual(await scores(tab), [0, 0]);
  const reloaded = await visit(tab.address);
  reloaded.editor.edit(draft.setPlayers, 4);
  assert.equal(reloaded.address, four);
});

test("a seat that comes back to find its tiles in use is told so, and they can be taken away", async () => {
  const tab = await visit("dice players=2 houses.1=sdp houses.3=sdp");
  tab.editor.edit(draft.setPlayers, 3);
  assert.equal(model.obstacle(await tab.settle()).code, "too_many_pots");
  assert.equal(model.scored(tab.editor.now), undefined);
  tab.editor.change(model.pick, { seat: 2, house: 0, isNew: false });
  tab.editor.change(model.removeTile, 0);
  assert.deepEqual(await scores(tab), [0, 0, 0]);
});

test("a roof falls with the last tile under it, and Take back puts both up again", async () => {
  const tab = await visit("dice houses.1=wd-wr,bd turn=1");
  tab.editor.change(model.pick, { seat: 0, house: 0, isNew: false });
  tab.editor.change(model.removeTile, 0);
  assert.equal(tab.address, "dice houses.1=bd turn=1");
  tab.editor.change(model.addTile, "sw");
  assert.equal(tab.address, "dice houses.1=sw,bd turn=1");
  tab.editor.change(model.undo);
  tab.editor.change(model.undo);
  assert.equal(tab.address, "dice houses.1=wd-wr,bd turn=1");
});

test("a finished game names its winner, with dice or without", async () => {
  const tab = await visit(FINISHED);
  assert.deepEqual(await outcome(tab), { kind: "over", winners: [0] });
  throwDice(tab, "door door window window roof");
  assert.deepEqual(await outcome(tab), { kind: "over", winners: [0] });
});

test("no winner is named while an award is tied, or while the last turn goes on", async () => {
  const tied = `${TIED} blown=sd,sdp,sr,sr`;
  assert.equal((await outcome(await visit(tied))).kind, "tied");
  const buying = `${FINISHED} empty_stacks=2 rolled=roof,roof,window,window,door bought=sr`;
  assert.equal((await outcome(await visit(buying))).kind, "playable");
});

test("dice that buy nothing are explained, and the scores stay up", async () => {
  const tab = await visit("dice houses.2=wd-wr roll=3");
  await tab.settle();
  throwDice(tab, "roof roof roof door window");
  assert.deepEqual(model.scored(tab.editor.now).scores, [0, 7]);
  assert.equal((await outcome(tab)).failure.code, "nothing_to_buy");
});

test("a request that got no answer is made again only when asked for", async () => {
  const tab = await visit("dice houses.2=wd-wr");
  await tab.deliver(0, OFFLINE);
  assert.equal(model.obstacle(tab.editor.now).code, "offline");
  assert.deepEqual(tab.waiting, []);
  tab.editor.change(model.refresh);
  assert.deepEqual(await scores(tab), [0, 7]);
});

test("an editor that has been left asks nothing more, and leaves the address alone", async () => {
  const tab = await visit("dice houses.2=wd-wr");
  tab.editor.close();
  await tab.deliver(0);
  tab.editor.edit(draft.clear);
  assert.deepEqual([tab.waiting, tab.address], [[], "dice houses.2=wd-wr"]);
});

test("a typed address is read as the core reads it", async () => {
  const { editor } = await visit("Dice AWARDS=yes head_start.2=1  Houses.1=WD");
  assert.deepEqual(editor.now.draft.villages.slice(0, 2), [[["wd"]], [["sd", "sr"]]]);
  assert.deepEqual(editor.now.draft.options, { awards: "true", "head_start.2": "1" });
});

test("an address that cannot be read says why, and stays until the first edit", async () => {
  for (const line of ["dice housez.1=sd", "dice empty_stacks=99", "dice houses.1=xx"]) {
    const tab = await visit(line);
    assert.deepEqual([(await tab.settle()).unread.code, tab.address], ["bad_position", line]);
    build(tab, 0, "sd");
    assert.deepEqual([tab.editor.now.unread, tab.address], [null, "dice houses.1=sd turn=1"]);
  }
});

test("an impossible house opens with its reason, so that it can be put right", async () => {
  const tab = await visit("dice houses.1=sr");
  assert.equal(model.obstacle(await tab.settle()).code, "bad_house");
  tab.editor.change(model.pick, { seat: 0, house: 0, isNew: false });
  tab.editor.change(model.addTile, "sd");
  assert.deepEqual(await scores(tab), [5, 0]);
});

test("every position of a real game opens, and one with its dice down is kept exactly", async () => {
  const options = { players: 3, awards: true, head_start: { 2: 2 }, spinner: { straw: 1 } };
  const lines = askCore("lines_of_a_game", "dice", 3, options);
  const drafts = [];
  for (const line of lines) drafts.push((await load(line, ask)).draft);
  assert.ok(drafts.some((it) => it.underWay.bought));
  for (const [number, it] of drafts.entries()) {
    const [, { position, view }] = await said(positionLine(it));
    assert.deepEqual(view.scores, (await said(lines[number]))[1].view.scores);
    if (draft.hasDice(it)) assert.equal(position, lines[number]);
  }
});

test("every error has words of its own in every language, and never the core's English", () => {
  const ofTheRules = [...askCore("dice_box").faults, "bad_position"];
  const others = ["offline", "too_many", "no_coach", "coach_failed", "engine.stopped"];
  for (const language of LANGUAGES) {
    const [sources, words] = [loadMessages(language), new Words("dice")];
    const message = (code) => model.messageFor({ code, params: {} }, (it) => words.has(it)).code;
    const textOf = (code) =>
      new RegExp(`^${code.replaceAll(".", "-")} =.*(\n .*)*`, "m").exec(
        sources.dice + sources[""],
      )[0];
    for (const code of ofTheRules) assert.equal(message(code), `fault.${code}`, language);
    for (const code of others) assert.equal(message(code), `error.${code}`, language);
    assert.equal(message("server_error"), "error.unknown");
    for (const code of [...ofTheRules, ...others, "server_error"])
      assert.doesNotMatch(textOf(message(code)), /detail/);
  }
});
