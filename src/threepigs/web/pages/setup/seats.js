/** The set-up page's list of players. */

import { times } from "../../art/drawing.js";
import { icon, robotFor } from "../../art/icons.js";
import { figure, PIG_COUNT, portrait } from "../../art/pigs.js";
import { speak } from "../../audio/speech.js";
import { nearestRobot } from "../../base/ladder.js";
import { hasServer } from "../../base/urls.js";
import { playerRange } from "../../client/games.js";
import { button, closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { nameField } from "../../controls/name-field.js";
import { robotPicker } from "../../controls/robot-picker.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { botLabel, t, Words } from "../../words/words.js";

/** @import { Game } from "../../client/games.js" */
/** @import { Seat } from "../../base/protocol.js" */
/** @import { Kind, Setup } from "./model.js" */

/**
 * The colours that children's own pigs are wearing are not on offer.
 * @param {Seat[]} seats
 * @param {number} seat
 */
export async function askColour(seats, seat) {
  const chosen = seats[seat].pig;
  const offered = times(PIG_COUNT, (pig) => pig).filter(
    (pig) => !seats.some((it) => it.own && it.pig === pig),
  );
  speak("setup.pick_pig");
  const answer = await openDialog(
    () => t("setup.pick_pig"),
    (close) =>
      html`${closeButton(close)}<div class="pigs">${offered.map(
        (pig) => html`<button type="button" class="pig-${pig}" aria-pressed=${pig === chosen}
        @click=${() => close(String(pig))}>${figure(pig, pig === chosen ? "cheering" : "happy")}${t(`pig.${pig}`)}</button>`,
      )}</div>`,
  );
  return answer ? Number(answer) : null;
}

/**
 * @param {Kind} seat
 * @returns {{picture: import("../../art/icons.js").IconName, label: string}}
 */
function kindOf({ bot, open }) {
  if (open) return { picture: "phone", label: t("setup.guest") };
  return bot
    ? { picture: robotFor(bot), label: botLabel(bot) }
    : { picture: "child", label: t("setup.person") };
}

/**
 * @param {Game} game
 * @param {Seat} seat
 * @param {(kind: Kind) => void} onPick
 */
export function askKind(game, seat, onPick) {
  const people = [{ bot: null, open: false }, ...(hasServer ? [{ bot: null, open: true }] : [])];
  speak("setup.pick_kind", { pig: seat.pig });
  return openDialog(
    () => t("setup.pick_kind", { pig: seat.pig }),
    (close) => {
      const pick = (/** @type {Kind} */ kind) => {
        onPick(kind);
        close();
      };
      return html`${closeButton(close)}
        ${people.map((kind) => button(kindOf(kind).picture, kindOf(kind).label, () => pick(kind)))}
        ${game.cooperative ? nothing : robotPicker(game, seat.bot, (bot) => pick({ bot, open: false }))}`;
    },
    "choices",
  );
}

/**
 * @param {Setup} setup
 * @param {Words} words With the seats as they will be.
 * @param {import("./page.js").Actions} actions
 */
export function seatList({ game, seats: typed, leftOut }, words, actions) {
  const { low, high } = playerRange(game);
  const { seats } = words;

  /**
   * @param {Seat} seat
   * @param {number} number
   */
  function row(seat, number) {
    const named = !seat.bot && !seat.open;
    const kind = kindOf(seat);
    const name = nameField(
      t("setup.name", { number }),
      t(`pig.${seat.pig}`),
      typed[number].name ?? "",
      (name) => actions.rename(number, name),
    );
    const remove = () => actions.remove(number);
    const removal =
      seats.length > low ? button("no", t("setup.remove", { number }), remove, "round") : nothing;
    if (seat.own)
      return html`<li class="pig-${seat.pig}"><span class="pick">${portrait(seat, "happy")}</span>
        <bdi class="own-name">${words.name(number)}</bdi>${removal}</li>`;
    return html`<li class="pig-${seat.pig}">
      <button type="button" class="pick" aria-label=${t("setup.change_pig", { number, pig: seat.pig })}
        @click=${() => actions.pickColour(number)}>${portrait(seat.pig, "happy")}</button>
      ${named ? name : nothing}
      <button type="button" class="button kind-of-seat ${named ? "round" : ""}" @click=${() => actions.pickKind(number)}>
        ${icon(kind.picture)}<span class="unseen">${t("setup.kind", { number })}</span> <span class="label">${kind.label}</span></button>
      ${removal}
    </li>`;
  }

  const { add } = actions;
  const adders = html`<div class="row">${button("child", t("setup.add_person"), () => add({ bot: null }), "add-person")}
    ${game.cooperative ? nothing : button("robot", t("setup.add_bot"), () => add({ bot: nearestRobot(game) }), "add-bot")}
    ${hasServer ? button("phone", t("setup.add_guest"), () => add({ bot: null, open: true }), "add-guest") : nothing}</div>`;
  const waiting = leftOut
    .filter(({ bot }) => !(bot && game.cooperative))
    .map((it) => (it.bot || it.open ? { ...it, name: null } : it));
  return html`<div><ol class="seats">${seats.map(row)}</ol>
    <div role="status">${note(words, "setup.namesakes", words.namesakes())}</div>
    ${note(new Words(game.name, waiting), "setup.left_out", [...waiting.keys()])}</div>
    ${seats.length < high ? adders : nothing}`;
}

/**
 * A word about some of the seats, if there are any.
 * @param {Words} words
 * @param {string} code
 * @param {number[]} seats
 */
function note(words, code, seats) {
  return seats.length ? html`<p class="note">${words.say(code, { seats })}</p>` : nothing;
}
