/** The pigs that children have made on this device. They are stored with the games. */

import { recall, remember } from "../base/storage.js";
import { hasServer } from "../base/urls.js";
import { asOwner, everyExport, request } from "../client/api.js";
import { deviceKey, deviceKeyIfAny, ownerKey, tokens } from "../client/credentials.js";
import { listTables } from "../client/table-list.js";
import { t } from "../words/words.js";

/** @import { Position } from "../base/protocol.js" */

/** @typedef {{id: string, game: string, parts: string[], plot: number, looks?: Record<string, number>}} House */
/**
 * @typedef {object} OwnPig
 * @property {string} id
 * @property {string | null} name
 * @property {number} colour
 * @property {number} hat
 * @property {number} [age]
 * @property {boolean} hints
 * @property {number} head_start
 * @property {number} counting
 * @property {Record<string, string>} robots By game, the one that suits.
 * @property {House[]} houses
 */

const PAGE = 200;
const MOST_EARLIER = 100;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<OwnPig>}
 */
export function askOfPigs(method, path, body) {
  return request(method, `/pigs${path}`, { body, token: deviceKey() });
}

/** This browser's keys to its newest tables, whose houses go to its first pig. */
export async function earlierTables() {
  if (hasServer) return Object.fromEntries(Object.entries(tokens()).slice(-MOST_EARLIER));
  const lists = await Promise.all([true, false].map((over) => listTables(over, MOST_EARLIER / 2)));
  return Object.fromEntries(lists.flat().map(({ id }) => [id, ownerKey()]));
}

/** @param {string} token */
async function pigsOf(token) {
  /** @type {OwnPig[]} */
  const found = [];
  for (;;) {
    const page = await request("GET", `/pigs?limit=${PAGE}&offset=${found.length}`, { token });
    found.push(...page);
    if (page.length < PAGE) return found;
  }
}

/** @returns {Promise<OwnPig[]>} The oldest first. */
export async function ownPigs() {
  // A browser that has become the owner's brings along the pigs that it made before.
  const earlier = ownerKey() && hasServer ? recall("device", "") : "";
  for (const { id } of earlier ? await pigsOf(earlier) : [])
    if (ownerKey()) await asOwner("PUT", `/pigs/${id}/device`).catch(() => {});
  const token = deviceKeyIfAny();
  return token ? pigsOf(token) : [];
}

/** @returns {Promise<{made: number, is_own: boolean, pig: OwnPig}[]>} For the owner, the oldest first. */
export async function everyonesPigs() {
  const found = await everyExport("/pig-exports", (it) => it.pig.id);
  return found.sort((one, other) => one.made - other.made);
}

/** For a page that is of use without them. */
export const ownPigsIfAny = () => ownPigs().catch(() => /** @type {OwnPig[]} */ ([]));

/** @param {string} id */
export const favour = (id) => remember("pig", id);

/**
 * The one that was last made, played or visited.
 * @param {OwnPig[]} pigs
 */
export const favourite = (pigs) => pigs.find(({ id }) => id === recall("pig", "")) ?? pigs.at(-1);

/** @param {OwnPig[]} pigs */
export function favouriteFirst(pigs) {
  const first = favourite(pigs);
  return first ? [first, ...pigs.filter((it) => it !== first)] : [];
}

/** @param {Pick<OwnPig, "colour" | "hat">} pig */
export const looksOf = ({ colour, hat }) => ({ pig: colour, hat });

/** @param {Pick<OwnPig, "name" | "colour">} pig */
export const nameOf = ({ name, colour }) => name ?? t(`pig.${colour}`);

/** @param {OwnPig} pig */
export const described = (pig) => t("own.described", { ...pig, name: nameOf(pig) });

/**
 * The houses that this device's villages have from a game, each with its pig.
 * @param {Position} position
 */
export async function housesFrom({ id, seats }) {
  const pigs = seats.some(({ own }) => own) ? await ownPigsIfAny() : [];
  return favouriteFirst(pigs).flatMap((pig) =>
    pig.houses.filter((it) => id.startsWith(it.id.split("-")[0])).map((house) => ({ pig, house })),
  );
}
