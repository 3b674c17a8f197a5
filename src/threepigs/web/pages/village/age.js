/** The one question for a grown-up when a pig is made. */

import { icon } from "../../art/icons.js";
import { closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { AGES } from "../setup/age-model.js";

/**
 * @param {number | null} chosen
 * @param {(age: number | null) => unknown} onChange
 */
export function ageButton(chosen, onChange) {
  async function ask() {
    const answer = await openDialog(
      () => t("age"),
      (close) =>
        html`${closeButton(close)}<p>${t("age.detail")}</p><div class="ages">${[...AGES, null].map(
          (
            age,
          ) => html`<button type="button" data-age=${age ?? "none"} aria-pressed=${age === chosen} @click=${() => close(String(age))}>
          <b>${age ? t("age.years", { age }) : t("age.none")}</b> <small>${t(`age.means.${age ?? "none"}`)}</small></button>`,
        )}</div>`,
    );
    if (answer) onChange(Number(answer) || null);
  }
  const label = chosen ? `${t("age")} ${t("age.years", { age: chosen })}` : t("age");
  return html`<button type="button" class="button round age" title=${label} aria-label=${label} @click=${forGrownUps(ask)}>
    ${icon("cake")}${chosen ? html`<b>${chosen}</b>` : nothing}</button>`;
}
