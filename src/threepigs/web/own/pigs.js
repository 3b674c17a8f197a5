/** The pigs that children have made on this device. They are stored with the games. */

import { request } from "../app/api.js";
import { deviceKey, hasPigs } from "../app/credentials.js";
import { recall, remember } from "../app/storage.js";
import { t } from "../app/words.js";

/** @import { Position, Seat } from "../app/protocol.js" */

/** @typedef {{id: string, game: string, parts: string[], plot: number}} House */
/**
 * @typedef {object} OwnPig
 * @property {string} id
 * @property {string | null} name
 * @property {number} colour
 * @property {number} hat
 * @property {boolean} hints
 * @property {number} head_start
 * @property {number} counting
 * @property {Record<string, string>} robots By game, the one that suits.
 * @property {House[]} houses
 */

const PAGE = 200;

/** @type {Promise<unknown>} The next page must not be drawn without the houses just finished. */
let gathering = Promise.resolve();

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<OwnPig>}
 */
export function askOfPigs(method, path, body) {
  return request(method, `/pigs${path}`, { body, token: deviceKey() });
}

/** @returns {Promise<OwnPig[]>} The oldest first. */
export async function ownPigs() {
  await gathering;
  const found = [];
  for (let more = hasPigs(); more; ) {
    const path = `/pigs?limit=${PAGE}&offset=${found.length}`;
    const page = await request("GET", path, { token: deviceKey() });
    found.push(...page);
    more = page.length === PAGE;
  }
  return found;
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

/** @param {Pick<OwnPig, "colour" | "hat">} pig */
export const looksOf = ({ colour, hat }) => ({ pig: colour, hat });

/** @param {Pick<OwnPig, "name" | "colour">} pig */
export const nameOf = ({ name, colour }) => name ?? t(`pig.${colour}`);

/** @param {OwnPig} pig */
export const described = (pig) => t("own.described", { ...pig, name: nameOf(pig) });

/**
 * What of a seat goes with a child from table to table.
 * @param {Seat} seat
 */
export const personal = ({ own, hat, counting }) => ({ own, hat, counting });

/**
 * Take a game's houses to the villages of this device's pigs. Doing it twice adds nothing, and a
 * failure is made good when the game is next opened.
 * @param {Position} position
 * @returns {Promise<boolean>} Whether any of those villages has a house from it.
 */
export function gatherHouses({ id, seats }) {
  const seated = seats.flatMap(({ own }) => own ?? []);
  if (!seated.length) return Promise.resolve(false);
  const gathered = ownPigs()
    .then((pigs) => pigs.filter((pig) => seated.includes(pig.id)))
    .then((pigs) => Promise.all(pigs.map((pig) => askOfPigs("PUT", `/${pig.id}/games/${id}`))))
    .then((pigs) => pigs.flatMap(({ houses }) => houses))
    .then((houses) => houses.some((house) => id.startsWith(house.id.split("-")[0])))
    .catch(() => false);
  gathering = gathered;
  return gathered;
}
