/** What has been tapped into the board editor, and its edits. The rules say if it is possible. */

/** @import { Tile, View } from "../view.js" */

/**
 * Tiles and stacks go by their codes in a position's line, such as `swp`.
 * @typedef {object} Draft
 * @property {number} players
 * @property {string[][][]} villages Of every seat, so that one that leaves can come back.
 * @property {string[]} blown
 * @property {string[]} pots The stacks that show a flowerpot.
 * @property {Record<string, string>} holders By material, as a line has them: "1" to "5", or "none".
 * @property {number} turn
 * @property {(string | null)[]} faces
 * @property {number} roll
 * @property {Record<string, string>} options As a line has them.
 * @property {Record<string, string>} underWay What an address said of a half-played turn.
 */

export const PARTS = ["door", "window", "roof"];
export const MATERIALS = ["straw", "wood", "brick"];
export const SEATS = [0, 1, 2, 3, 4];

/** @type {Draft} */
export const EMPTY = {
  players: 2,
  villages: SEATS.map(() => []),
  blown: [],
  pots: [],
  holders: {},
  turn: 0,
  faces: Array(5).fill(null),
  roll: 1,
  options: {},
  underWay: {},
};

/** @param {{material: string, part: string, pot?: boolean}} tile */
export const codeOf = ({ material, part, pot }) => `${material[0]}${part[0]}${pot ? "p" : ""}`;

/**
 * @param {string} code
 * @returns {Tile}
 */
export function tileOf(code) {
  const [material, part] = [MATERIALS, PARTS].map((all, n) => all.find((it) => it[0] === code[n]));
  return { material: String(material), part: String(part), pot: code.length > 2 };
}

/** @param {View} view */
export const villagesIn = (view) =>
  view.villages.map((village) => village.map(({ tiles }) => tiles.map(codeOf)));

/** @type {(fields: Record<string, string>, test: (key: string, value: string) => unknown) => Record<string, string>} */
const only = (fields, test) =>
  Object.fromEntries(Object.entries(fields).filter(([key, value]) => test(key, value)));

/**
 * Without whatever belongs to a seat that has left.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function seated(draft) {
  const hasLeft = (/** @type {string} */ number) => Number(number) > draft.players;
  return {
    ...draft,
    villages: draft.villages.slice(0, draft.players),
    holders: only(draft.holders, (_, holder) => !hasLeft(holder)),
    options: only(draft.options, (key) => !hasLeft(key.split(".")[1])),
  };
}

/** @param {Draft} draft */
export const hasDice = ({ faces }) => !faces.includes(null);

/**
 * The seats that have a house with a door, a window and a roof, all of one material.
 * @param {Draft} draft
 * @param {string} material
 */
function builders(draft, material) {
  /** @param {Tile[]} house */
  const earns = (house) =>
    house.every((tile) => tile.material === material) &&
    PARTS.every((part) => house.some((tile) => tile.part === part));
  const { villages } = seated(draft);
  return SEATS.filter((seat) => villages[seat]?.some((house) => earns(house.map(tileOf))));
}

/**
 * The awards that several seats could have, until someone says who was first.
 * @param {Draft} draft
 * @returns {{material: string, seats: number[]}[]}
 */
export function ties(draft) {
  const { options, holders } = seated(draft);
  return MATERIALS.filter((material) => options.awards && !holders[material])
    .map((material) => ({ material, seats: builders(draft, material) }))
    .filter(({ seats }) => seats.length > 1);
}

/**
 * Each kind of tile that the game has, and how many are in no house and not blown away.
 * @param {Draft} draft
 * @param {View} box The opening, with its full stacks and any head starts.
 * @returns {{code: string, left: number}[]}
 */
export function supply(draft, box) {
  const gifts = villagesIn(box).slice(0, draft.players).flat(2);
  const used = [...seated(draft).villages.flat(2), ...draft.blown];
  /** @type {(codes: string[], code: string) => number} */
  const count = (codes, code) => codes.filter((it) => it === code).length;
  return box.stacks.flatMap(({ material, part, left, pots }) =>
    [false, true].flatMap((pot) => {
      const code = codeOf({ material, part, pot });
      const all = (pot ? pots : left - pots) + count(gifts, code);
      return all ? [{ code, left: Math.max(0, all - count(used, code)) }] : [];
    }),
  );
}

/**
 * @param {Draft} draft
 * @param {View} box
 * @returns {{code: string, left: number, top: Tile, mayFlip: boolean}[]}
 */
export function stacks(draft, box) {
  const left = new Map(supply(draft, box).map((it) => [it.code, it.left]));
  return box.stacks.map(({ material, part }) => {
    const code = codeOf({ material, part });
    const [plain, pots] = [left.get(code) ?? 0, left.get(`${code}p`) ?? 0];
    const isMarked = draft.pots.includes(code);
    const top = { material, part, pot: isMarked || (pots > 0 && !plain) };
    return { code, left: plain + pots, top, mayFlip: isMarked || (pots > 0 && plain > 0) };
  });
}

/**
 * Tiles may be tapped in any order, but a house has one door and one roof, and no roof stands alone.
 * @param {string[]} house
 * @param {string} code
 */
export function fits(house, code) {
  const { part } = tileOf(code);
  if (part === "window") return true;
  return !house.some((it) => tileOf(it).part === part) && (part === "door" || house.length > 0);
}

/** @type {(house: string[], code: string) => string[]} */
export const withTile = (house, code) =>
  PARTS.flatMap((part) => [...house, code].filter((it) => tileOf(it).part === part));

/** @type {(house: string[], level: number) => string[]} */
export function withoutTile(house, level) {
  const left = house.filter((_, it) => it !== level);
  return left.every((it) => tileOf(it).part === "roof") ? [] : left;
}

/**
 * Who was first of two says nothing of a third, so a seat that joins a tie opens it again.
 * @type {(draft: Draft, seat: number, village: string[][]) => Draft}
 */
export function setVillage(draft, seat, village) {
  const villages = draft.villages.map((it, number) => (number === seat ? village : it));
  const holders = only(draft.holders, (material, holder) => {
    const [before, after] = [draft, { ...draft, villages }].map((it) => builders(it, material));
    return after.length <= before.length || !before.includes(Number(holder) - 1);
  });
  return { ...draft, villages, holders };
}

/** @type {(draft: Draft, players: number) => Draft} */
export const setPlayers = (draft, players) => ({
  ...draft,
  players,
  turn: draft.turn < players ? draft.turn : 0,
});

/** @type {(draft: Draft, name: string, on: boolean) => Draft} */
export function setFlag(draft, name, on) {
  const options = only({ ...draft.options, [name]: on ? "true" : "" }, (_, value) => value);
  return { ...draft, options, holders: options.awards ? draft.holders : {} };
}

/**
 * An empty `holder` leaves it to the houses.
 * @type {(draft: Draft, material: string, holder: string) => Draft}
 */
export const setHolder = (draft, material, holder) => ({
  ...draft,
  holders: only({ ...draft.holders, [material]: holder }, (_, value) => value),
});

/** @type {(draft: Draft, turn: number) => Draft} */
export const setTurn = (draft, turn) => ({ ...draft, turn });

/** @type {(draft: Draft, roll: number) => Draft} */
export const setRoll = (draft, roll) => ({ ...draft, roll });

/** @type {(draft: Draft, die: number, face: string | null) => Draft} */
export const setFace = (draft, die, face) => ({
  ...draft,
  faces: draft.faces.map((it, number) => (number === die ? face : it)),
});

/** @type {(draft: Draft, stack: string) => Draft} */
export function flipTop(draft, stack) {
  const { pots } = draft;
  const flipped = pots.includes(stack) ? pots.filter((it) => it !== stack) : [...pots, stack];
  return { ...draft, pots: flipped };
}

export const clear = () => EMPTY;
