/** Making a pig by picture, and changing it. */

import { times } from "../../art/drawing.js";
import { HATS } from "../../art/hats.js";
import { figure, PIG_COUNT, portrait } from "../../art/pigs.js";
import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { tidyName } from "../../base/names.js";
import { Refused } from "../../base/refused.js";
import { Store } from "../../base/store.js";
import { button, oneOf } from "../../controls/buttons.js";
import { ask, attempt } from "../../controls/dialogs.js";
import { pop } from "../../controls/motion.js";
import { nameField } from "../../controls/name-field.js";
import { askGrownUp } from "../../controls/parental-gate.js";
import { pigRow } from "../../pigs/pig-row.js";
import { askOfPigs, earlierTables, favour, looksOf, ownPigs } from "../../pigs/pigs.js";
import { frame } from "../../shell/frame.js";
import { go } from "../../shell/router.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { seatNewPig } from "../setup/usual-players.js";
import { ageButton } from "./age.js";

/** @type {import("../../shell/router.js").Route} */
export async function maker(id) {
  const pigs = await ownPigs();
  const before = pigs.find((pig) => pig.id === id);
  if (id && !before) throw new Refused(404, { code: "no_pig" });
  const unused = times(PIG_COUNT, (n) => n).find((n) => pigs.every(({ colour }) => colour !== n));
  const { colour = unused ?? 0, hat = colour, name = null, age = null } = before ?? {};
  const chosen = new Store({ colour, hat, name, age });
  let isSaving = false;

  /**
   * @param {"colour" | "hat"} what
   * @param {number} which
   */
  function choose(what, which) {
    sound("oink", chosen.set({ [what]: which }).colour);
    speak(`${what}.${which}`);
    pop(document.querySelector(".mirror .figure"));
  }

  async function save() {
    if (isSaving) return;
    isSaving = true;
    await attempt(async () => {
      const body = { ...chosen.now, name: tidyName(chosen.now.name) };
      // Anyone may try on hats. A name and a colour are how its child knows a pig.
      const isAnother = before && (body.name !== before.name || body.colour !== before.colour);
      if (isAnother && !(await askGrownUp())) return;
      if (!pigs.length) Object.assign(body, { earlier: await earlierTables() });
      const pig = await askOfPigs(before ? "PATCH" : "POST", before ? `/${id}` : "", body);
      favour(pig.id);
      if (!before) seatNewPig(pig, pigs);
      sound("cheer");
      await go("/", { says: "say.pig_made", replace: true });
    });
    isSaving = false;
  }

  async function remove() {
    if ((await askGrownUp()) && (await ask("bin", "delete_pig")))
      attempt(() => askOfPigs("DELETE", `/${id}`).then(() => go("/", { replace: true })));
  }

  /**
   * @param {"colour" | "hat"} what
   * @param {number} count
   * @param {(which: number) => unknown} draw
   */
  const picker = (what, count, draw) =>
    oneOf(
      `${what}s`,
      t(`own.${what}`),
      times(count, (n) => [n, html`${draw(n)}<span class="unseen">${t(`${what}.${n}`)}</span>`]),
      chosen.now[what],
      (n) => choose(what, n),
    );

  const title = () => t(before ? "own" : "own.new");
  const others = () =>
    pigRow(
      pigs,
      (pig) => pig === before,
      (pig) => go(`/pig/${pig.id}`, { replace: true }),
    );
  return {
    title,
    says: () => [before ? "say.old_pig" : "say.new_pig"],
    draw: (choices = chosen.now) =>
      frame(
        "maker",
        title(),
        html`<div class="mirror card pig-${choices.colour}">${figure(looksOf(choices), "happy")}</div>
          <div class="wardrobe card">${picker("colour", PIG_COUNT, (n) => html`<i class="paint pig-${n}"></i>`)}
            ${picker("hat", HATS.length, (hat) => portrait({ pig: choices.colour, hat }))}
            <div class="naming">${nameField(
              t("own.name"),
              t("own.name"),
              choices.name ?? "",
              (name) => chosen.set({ name }),
            )}${ageButton(choices.age, (age) => chosen.set({ age }))}${button("yes", t("own.done"), save, "round go main legal")}</div></div>
          ${before ? html`<div class="others">${others()}${button("bin", t("own.delete"), remove, "round")}</div>` : nothing}`,
      ),
  };
}
