/** Setting up a table: who plays, who starts, and by which rules. The owner of its model. */

import { sound } from "../../audio/sound.js";
import { introduce, speak } from "../../audio/speech.js";
import { rungOf } from "../../base/ladder.js";
import { renderNow } from "../../base/render.js";
import { recall, remember } from "../../base/storage.js";
import { Store } from "../../base/store.js";
import { hasServer } from "../../base/urls.js";
import { gameCalled } from "../../client/games.js";
import { attempt } from "../../controls/dialogs.js";
import { pop } from "../../controls/motion.js";
import { askGrownUp } from "../../controls/parental-gate.js";
import { showFault } from "../../controls/stepper.js";
import { loadBoard } from "../../games/loading.js";
import { askOfPigs, favour, ownPigsIfAny } from "../../pigs/pigs.js";
import { Words } from "../../words/words.js";
import { startGame } from "../start-game.js";
import { facesView } from "./faces.js";
import { grownUpsView } from "./grown-ups.js";
import * as model from "./model.js";
import { chooseLength, resetHouseRules, setOption } from "./rules-model.js";
import { askStep } from "./seat-picker.js";
import { askColour, askKind } from "./seats.js";
import { pigChanges, restore, toRemember } from "./stored-model.js";

/** @typedef {ReturnType<typeof actionsOn>} Actions */

/** @param {import("../../base/protocol.js").Seat} seat */
const isIn = ({ bot, open, pig }) => ({
  code: `say.in${bot ? ".robot" : open ? ".guest" : ""}`,
  params: { colour: pig },
});

/** @param {model.Setup} setup */
async function keepChoices(setup) {
  for (const [name, value] of Object.entries(toRemember(setup))) remember(name, value);
  const first = setup.seats.find(({ own }) => own)?.own;
  if (first) favour(first);
  for (const { id, changes } of pigChanges(setup)) await askOfPigs("PATCH", `/${id}`, changes);
}

/**
 * What each control does.
 * @param {Store<model.Setup>} store
 * @param {Store<{isForGrownUp: boolean}>} page Only a grown-up's choices are remembered.
 */
function actionsOn(store, page) {
  const { game } = store.now;
  const seats = () => model.tableOf(store.now).seats;
  /** @param {boolean} isForGrownUp */
  function turnTo(isForGrownUp) {
    page.set({ isForGrownUp });
    renderNow();
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }
  return {
    openChoices: async () => (await askGrownUp()) && turnTo(true),
    /** @param {Event} tap */
    closeChoices(tap) {
      if (showFault(tap)) return;
      attempt(async () => {
        await keepChoices(store.now);
        store.set({ pigs: await ownPigsIfAny() });
        turnTo(false);
      });
    },
    /** @type {(seat: number, tap: Event) => void} */
    greet(seat, tap) {
      pop(/** @type {Element} */ (tap.currentTarget));
      sound("oink", seats()[seat].pig);
      introduce([isIn(seats()[seat])]);
    },
    /** @param {Parameters<typeof model.join>[1]} who */
    join(who) {
      store.change(model.join, who);
      sound("collect");
      introduce(seats().map(isIn));
    },
    /** @param {number} seat */
    leave(seat) {
      store.change(model.leave, seat);
      sound("tap");
      introduce(seats().map(isIn));
    },
    /** @param {import("../../pigs/pigs.js").OwnPig} pig */
    sitOrStand(pig) {
      store.change(model.sitOrStand, pig);
      if (seats().some(({ own }) => own === pig.id)) speak("say.sat");
      sound("oink", pig.colour);
    },
    /** @param {model.Kind} kind */
    add(kind) {
      store.change(model.addSeat, kind);
      speak("say.sat");
    },
    /** @param {number} seat */
    remove: (seat) => store.change(model.removeSeat, seat),
    /** @type {(seat: number, name: string) => unknown} */
    rename: (seat, name) => store.change(model.changeSeat, seat, { name }),
    /** @param {number} seat */
    async pickColour(seat) {
      const colour = await askColour(seats(), seat);
      if (colour === null) return;
      store.change(model.chooseColour, seat, colour);
      sound("oink", colour);
    },
    /** @param {number} seat */
    pickKind: (seat) =>
      askKind(game, seats()[seat], (kind) => {
        store.change(model.chooseKind, seat, kind);
        if (rungOf(kind.bot)) speak(`bot.${kind.bot}`);
      }),
    /** @type {(scale: import("./seat-picker.js").Scale, seat: number, chosen: number) => unknown} */
    async pickStep(scale, seat, chosen) {
      const words = new Words(game.name, seats());
      const step = await askStep(scale, words, seat, chosen);
      if (step === null) return;
      store.change(model.changeSeat, seat, { [scale.field]: step });
      speak(`${scale.code}.${step}`, {}, words);
    },
    /** @param {number} seat */
    chooseStarter(seat) {
      sound("oink", store.change(model.chooseStarter, seat).seats[seat].pig);
    },
    /** @param {import("./rules-model.js").Length} length */
    chooseLength(length) {
      store.change(chooseLength, length);
      speak(`length.${length}`);
    },
    /** @param {boolean} on */
    switchHints: (on) => store.change(model.switchHints, on),
    /** @param {number} seat */
    pickForHints: (seat) => store.change(model.pickForHints, seat),
    /** @type {(name: string, value: unknown) => unknown} */
    setOption: (name, value) => store.change(setOption, name, value),
    resetHouseRules() {
      store.change(resetHouseRules);
      document.querySelector("summary")?.focus();
    },
    /** @param {Event} tap */
    start(tap) {
      const chosen = store.now;
      const keep = page.now.isForGrownUp ? () => keepChoices(chosen) : undefined;
      if (!showFault(tap)) startGame(model.tableOf(chosen).body, keep);
    },
  };
}

/** @type {import("../../shell/router.js").Route} */
export async function setup(name, { rules }) {
  const usual = restore(gameCalled(name), await ownPigsIfAny(), recall, hasServer);
  const store = new Store(rules ? model.withRules(usual, rules) : usual);
  const page = new Store({ isForGrownUp: Boolean(rules) });
  const actions = actionsOn(store, page);
  return {
    title: () => new Words(name).say("title"),
    says: () => [...model.tableOf(store.now).seats.map(isIn), "say.setup"],
    look: () => "setting-up",
    open: () => void loadBoard(name).catch(() => {}),
    draw: () => (page.now.isForGrownUp ? grownUpsView : facesView)(store.now, actions),
  };
}
