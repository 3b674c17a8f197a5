/** A draft on one line, in the notation of positions: for the address, and for asking the core. */

import { EMPTY, hasDice, MATERIALS, SEATS, seated, ties } from "./draft-model.js";

/** @import { Draft } from "./draft-model.js" */

const TILE = "[swb][dwr]p?";
const FACE = "(door|window|roof|wolf|-)";
/** @type {(item: string, between?: string) => string} */
const several = (item, between = ",") => `${item}(${between}${item})*`;

/** @param {string[]} forms */
const anyOf = (forms) => new RegExp(`^(${forms.join("|")})$`);

const OPTION = anyOf([
  "(awards|gentle)=true",
  "(empty_stacks|(spinner|flowerpots)\\.[a-z]+|head_start\\.[1-5])=\\d+",
]);
const UNDER_WAY = anyOf([
  `hidden=${several("[swb][dwr]")}`,
  "stopped=yes",
  `bought=${TILE}`,
  "target=[1-5]\\.\\d+",
]);
const TAPPED_IN = anyOf([
  "players=[2-5]",
  `houses\\.[1-5]=(none|${several(TILE, "[,-]")})`,
  `blown=${several(TILE)}`,
  `pots=${several("[swb][dwr]")}`,
  "award\\.(straw|wood|brick)=([1-5]|none)",
  "turn=[1-5]",
  `rolled=${FACE}(,${FACE}){4}`,
  "roll=[1-3]",
]);

/**
 * @param {string} line
 * @param {RegExp} [form] Of the only `key=value` parts that are wanted.
 * @returns {Record<string, string>}
 */
export function fieldsOf(line, form = /=/) {
  const parts = line.split(" ").filter((part) => form.test(part));
  return Object.fromEntries(parts.map((part) => part.split("=")));
}

/**
 * Read a line as the editor or the core writes it, whether or not the position is possible.
 * @param {string} line
 * @param {string[][][]} [given] The villages, for a line that leaves out its head starts.
 * @returns {Draft | null} Nothing for any other line, which the core may yet make sense of.
 */
export function draftOf(line, given) {
  const all = [OPTION, UNDER_WAY, TAPPED_IN].map((form) => fieldsOf(line, form));
  const [options, underWay, fields] = all;
  const keys = all.flatMap(Object.keys);
  const players = Number(fields.players ?? lastSeatIn(keys));
  const turn = Number(fields.turn ?? 1) - 1;
  const awarded = MATERIALS.filter((it) => fields[`award.${it}`]);
  const lacksGift = SEATS.some(
    (seat) => options[`head_start.${seat + 1}`] && !fields[`houses.${seat + 1}`] && !given,
  );
  const isWhole = keys.length === line.split(" ").length - 1;
  if (!isWhole || lacksGift || turn >= players || (awarded.length && !options.awards)) return null;
  const items = (text = "none") => (text === "none" ? [] : text.split(","));
  return {
    players,
    villages: SEATS.map((seat) => {
      const text = fields[`houses.${seat + 1}`];
      return text ? items(text).map((house) => house.split("-")) : (given?.[seat] ?? []);
    }),
    blown: items(fields.blown),
    pots: items(fields.pots),
    holders: Object.fromEntries(awarded.map((it) => [it, fields[`award.${it}`]])),
    turn,
    faces: fields.rolled?.split(",").map((it) => (it === "-" ? null : it)) ?? EMPTY.faces,
    roll: Number(fields.roll ?? 1),
    options,
    underWay,
  };
}

/**
 * How many play, in a line that does not say.
 * @param {string[]} keys
 */
const lastSeatIn = (keys) =>
  Math.max(EMPTY.players, ...keys.map((key) => Number(key.split(".")[1]) || 0));

/**
 * Everything in a draft. The turn is always there, or else a bare line would mean the opening.
 * @param {Draft} draft
 */
export function lineOf(draft) {
  const { players, villages, options, faces, roll } = draft;
  const houses = villages.map((village, seat) => [
    `houses.${seat + 1}`,
    village.map((house) => house.join("-")).join(",") ||
      (options[`head_start.${seat + 1}`] && "none"),
  ]);
  const fields = [
    ...Object.entries(options),
    ...houses,
    ["blown", draft.blown.join(",")],
    ["pots", draft.pots.join(",")],
    ...MATERIALS.map((it) => [`award.${it}`, draft.holders[it]]),
    ["turn", String(draft.turn + 1)],
    ["rolled", faces.some(Boolean) || roll > 1 ? faces.map((it) => it ?? "-").join(",") : ""],
    ["roll", roll > 1 ? String(roll) : ""],
    ...Object.entries(draft.underWay),
  ].filter(([, value]) => value);
  if (Math.max(players, lastSeatIn(fields.map(([key]) => key))) > EMPTY.players)
    fields.unshift(["players", String(players)]);
  return ["dice", ...fields.map((pair) => pair.join("="))].join(" ");
}

const BEFORE_ROLLING = { faces: EMPTY.faces, roll: 1, underWay: {} };

/**
 * The position to advise on and to play on from. Dice count once all five are in.
 * @param {Draft} draft
 */
export const positionLine = (draft) =>
  lineOf(seated(hasDice(draft) ? draft : { ...draft, ...BEFORE_ROLLING }));

/**
 * Only what the scores depend on, so that neither impossible dice nor a tie can hold them up.
 * A tied award goes to nobody meanwhile.
 * @param {Draft} draft
 */
export function scoringLine(draft) {
  const tied = Object.fromEntries(ties(draft).map(({ material }) => [material, "none"]));
  const holders = { ...draft.holders, ...tied };
  return lineOf(seated({ ...draft, ...BEFORE_ROLLING, holders, pots: [], turn: 0 }));
}

/**
 * The opening with every seat and award, which shows what is in the box. No tap changes it but Clear.
 * @param {Draft} draft
 */
export function boxLine({ options }) {
  const rules = Object.entries(options).filter(([, value]) => value !== "true");
  return [`dice players=${SEATS.length} awards=true`, ...rules.map((it) => it.join("="))].join(" ");
}
