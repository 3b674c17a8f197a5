/** For the owner: bringing here a pig whose own device has lost it. */

import { asOwner } from "../../client/api.js";
import { button, closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { pigButton } from "../../pigs/pig-row.js";
import { everyonesPigs, nameOf } from "../../pigs/pigs.js";
import { go } from "../../shell/router.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @import { OwnPig } from "../../pigs/pigs.js" */

/** @param {OwnPig} pig */
const summary = (pig) => t("adopt.pig", { name: nameOf(pig), count: pig.houses.length });

export async function adoptPig() {
  const pigs = (await everyonesPigs()).filter((it) => !it.is_own).map((it) => it.pig);
  const id = await openDialog(
    () => t("adopt"),
    (close) => html`${closeButton(close)}<p>${t(pigs.length ? "adopt.detail" : "adopt.none")}</p>
      ${pigs.map((pig) => pigButton(pig, summary(pig), () => close(pig.id)))}`,
    "choices",
  );
  const pig = pigs.find((it) => it.id === id);
  if (!pig) return;
  const agreed = await openDialog(
    () => summary(pig),
    (close) => html`<p>${t("adopt.sure")}</p><div class="row">
      ${button("no", t("adopt.no"), () => close())}
      ${button("village", t("adopt.yes"), () => close("yes"), "warm")}</div>`,
    "question",
  );
  if (!agreed) return;
  await asOwner("PUT", `/pigs/${id}/device`);
  await go(`/village/${id}`);
}
