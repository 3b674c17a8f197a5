/** What has been tapped into the board editor, and its line. The rules say if it is possible. */

/** @import { Tile, View } from "../view.js" */

/**
 * @typedef {object} Draft
 * @property {Tile[][][]} villages
 * @property {Tile[]} blown
 * @property {string[]} pots The stacks that show a flowerpot.
 * @property {(string | null)[]} faces
 * @property {Map<string, string>} fields The rest of the line, such as its options and `turn`.
 */

export const PARTS = ["door", "window", "roof"];
export const MATERIALS = ["straw", "wood", "brick"];
/** These describe a turn that is under way, and mean nothing once the dice or houses change. */
const IN_THE_TURN = ["stopped", "bought", "target", "hidden"];

/** @param {{material: string, part: string, pot?: boolean}} tile */
export const codeOf = ({ material, part, pot }) => `${material[0]}${part[0]}${pot ? "p" : ""}`;

/**
 * @param {string} code
 * @returns {Tile}
 */
function tileOf(code) {
  const [material, part] = [MATERIALS, PARTS].map((all, n) => all.find((it) => it[0] === code[n]));
  return { material: String(material), part: String(part), pot: code.length > 2 };
}

/** @param {string} line As the rules write it. */
export function fieldsOf(line) {
  const pairs = line.split(" ").slice(1);
  return new Map(pairs.map((pair) => /** @type {[string, string]} */ (pair.split("="))));
}

/** @returns {Draft} */
export function emptyDraft() {
  return { villages: [[], []], blown: [], pots: [], faces: Array(5).fill(null), fields: new Map() };
}

/**
 * @param {string} line As the rules write it.
 * @param {View} view
 * @returns {Draft}
 */
export function draftOf(line, view) {
  const fields = fieldsOf(line);
  const [blown, pots] = ["blown", "pots"].map((key) => fields.get(key)?.split(",") ?? []);
  for (const key of fields.keys())
    if (/^(houses\.|players$|blown$|pots$|rolled$)/.test(key)) fields.delete(key);
  const villages = view.villages.map((village) => village.map(({ tiles }) => tiles));
  const draft = { villages, blown: blown.map(tileOf), pots, faces: view.faces, fields };
  if (view.faces.includes(null)) fields.delete("roll");
  return draft;
}

/** @param {Draft} draft */
export function forgetTheTurn({ fields }) {
  for (const key of IN_THE_TURN) fields.delete(key);
}

/**
 * @param {Draft} draft
 * @param {boolean} withDice
 */
export function lineOf({ villages, blown, pots, faces, fields }, withDice) {
  const houses = villages.map((village, seat) => [
    `houses.${seat + 1}`,
    village.map((house) => house.map(codeOf).join("-")).join(",") || "none",
  ]);
  const all = [
    ["players", String(villages.length)],
    ...houses,
    ["blown", blown.map(codeOf).join(",")],
    ["pots", pots.join(",")],
    ["rolled", withDice ? faces.join(",") : ""],
    ...[...fields].filter(([key]) => withDice || ![...IN_THE_TURN, "roll"].includes(key)),
  ];
  return ["dice", ...all.filter(([, value]) => value).map((pair) => pair.join("="))].join(" ");
}

/**
 * Seats that leave take with them whatever names them.
 * @param {Draft} draft
 * @param {number} count
 */
export function seat(draft, count) {
  const { fields } = draft;
  draft.villages = Array.from({ length: count }, (_, number) => draft.villages[number] ?? []);
  for (const [key, value] of fields) {
    const named = /^(turn|award\.)/.test(key) ? value : key.match(/^head_start\.(\d)/)?.[1];
    if (Number(named) > count) fields.delete(key);
  }
}
