/**
 * The games and pigs in IndexedDB, for `local/store.py` and for the page while Python wakes.
 *
 * A change to what is stored needs a higher `VERSION`, and a step in `upgrade` that keeps every game.
 */

import { Refused } from "../base/refused.js";

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {object} [start] How the table began. Only a new table's change has it.
 * @property {string} place The id of the first table among its rematches.
 * @property {number} number Its order at that place.
 * @property {number} seq
 * @property {0 | 1} over
 * @property {number} updated
 * @property {number | null} due Since when a bot has been due.
 * @property {object} summary
 */
/** @typedef {{id: string, revision: number}} PigRow */
/** @typedef {{row: Row, entries: unknown[], position: object | null, follows?: string, pigs?: PigRow[]}} Change */
/** @typedef {Record<"tables" | "entries" | "positions" | "pigs", IDBObjectStore>} Stores */

const VERSION = 3;
const NAMES = ["tables", "entries", "positions", "pigs"];
/** This differs in each version of the app, whose boards may not fit another's positions. */
const APP = import.meta.url;
/** @type {Record<string, string>} */
const CODES = { QuotaExceededError: "storage.full", VersionError: "storage.newer" };

/** How a browser fails once the process that keeps its databases has died. */
const LOST = ["UnknownError", "InvalidStateError"];

/** @type {Promise<IDBDatabase> | null} */
let opening = null;
/** @type {Set<() => void>} Each is called when the browser has lost touch with its database. */
export const onLost = new Set();

/**
 * @param {IDBDatabase} database
 * @param {number} from The version that it has, or 0 if it is new. Version 3 differs from 2 only
 *   inside its rows: see `pigs/upgrade.py`.
 */
function upgrade(database, from) {
  if (from < 2) database.createObjectStore("pigs", { keyPath: "id" }).createIndex("age", "made");
  if (from >= 1) return;
  const tables = database.createObjectStore("tables", { keyPath: "id" });
  tables.createIndex("age", "updated");
  tables.createIndex("shelf", ["over", "updated"]);
  tables.createIndex("place", ["place", "number"]);
  tables.createIndex("due", "due");
  // By table and `seq`.
  database.createObjectStore("entries");
  // By table: the last position of an unfinished game, which the log can always give again.
  database.createObjectStore("positions");
}

async function open() {
  const request = indexedDB.open("threepigs", VERSION);
  request.onupgradeneeded = ({ oldVersion }) => upgrade(request.result, oldVersion);
  const database = await answer(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = null;
  };
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opening ??= open();
  try {
    return (await opening).transaction(NAMES, mode, { durability: "strict" });
  } catch (error) {
    opening = null;
    throw error;
  }
}

/**
 * All or nothing. A write is on the disk when this returns.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    // Safari can lose a connection without saying so. Nothing is written yet, so try a new one.
    const transaction = await begin(mode).catch(() => begin(mode));
    const ended = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    const stores = Object.fromEntries(NAMES.map((name) => [name, transaction.objectStore(name)]));
    const working = work(/** @type {Stores} */ (stores)).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([working, ended]))[0];
  } catch (error) {
    opening = null;
    const name = /** @type {Error | null} */ (error)?.name ?? "";
    if (LOST.includes(name)) for (const listener of onLost) listener();
    throw new Refused(503, { code: CODES[name] ?? "storage.refused" });
  }
}

/** @param {string | number} first */
const beginningWith = (first) => IDBKeyRange.bound([first], [first, []]);

/**
 * @param {IDBObjectStore} tables
 * @param {string} id
 * @returns {Promise<Row[]>} A table and its rematches, in order.
 */
async function placeOf(tables, id) {
  const table = await answer(tables.get(id));
  return table ? answer(tables.index("place").getAll(beginningWith(table.place))) : [];
}

/**
 * @param {Change[]} changes
 * @returns {Promise<boolean>} False, with nothing written, if another tab got there first.
 */
export function write(changes) {
  return transact("readwrite", async ({ tables, entries, positions, pigs }) => {
    const [rows, revised] = [/** @type {Row[]} */ ([]), changes.flatMap((it) => it.pigs ?? [])];
    for (const pig of revised) if (!(await isNextRevision(pigs, pig))) return false;
    for (const { row, entries: added, follows } of changes) {
      const before = await answer(tables.get(row.id));
      if (before?.seq !== (row.start ? undefined : row.seq - added.length)) return false;
      const last = follows ? (await placeOf(tables, follows)).pop() : undefined;
      const place = { place: last?.place ?? row.id, number: (last?.number ?? 0) + 1 };
      rows.push({ ...place, ...before, ...row });
    }
    for (const row of rows) tables.put(row);
    for (const pig of revised) pigs.put(pig);
    for (const { row, entries: added, position } of changes) {
      const first = row.seq - added.length + 1;
      for (const [n, entry] of added.entries()) entries.put(entry, [row.id, first + n]);
      if (position) positions.put({ app: APP, position }, row.id);
      else positions.delete(row.id);
    }
    return true;
  });
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", async ({ tables, entries, positions }) => {
    tables.delete(id);
    entries.delete(beginningWith(id));
    positions.delete(id);
  });
}

/** @param {string} id */
export function row(id) {
  return transact("readonly", ({ tables }) => answer(tables.get(id)));
}

/** @param {string} id */
export async function place(id) {
  const rows = await transact("readonly", ({ tables }) => placeOf(tables, id));
  const tables = rows.map((it) => it.id);
  return tables.length ? { tables, latest: tables.at(-1) } : null;
}

/** @param {string} id */
export async function position(id) {
  const kept = await transact("readonly", ({ positions }) => answer(positions.get(id)));
  return kept?.app === APP ? kept.position : null;
}

/**
 * @param {string} id
 * @param {number} after
 * @param {number} until
 */
export function entries(id, after, until) {
  const range = IDBKeyRange.bound([id, after + 1], [id, until]);
  return transact("readonly", ({ entries }) => answer(entries.getAll(range)));
}

/** @param {string[]} ids */
export async function seqs(ids) {
  const rows = await Promise.all(ids.map(row));
  return rows.flatMap((it) => (it ? [[it.id, it.seq]] : []));
}

/**
 * The last changed first.
 * @param {boolean | null} over
 * @param {number} limit
 * @param {number} offset
 */
export function summaries(over, limit, offset) {
  return transact("readonly", async ({ tables }) => {
    const range = over === null ? null : beginningWith(Number(over));
    const request = tables.index(range ? "shelf" : "age").openCursor(range, "prev");
    const found = [];
    for (let at = await answer(request); at && found.length < offset + limit; ) {
      found.push(at.value.summary);
      at.continue();
      at = await answer(request);
    }
    return found.slice(offset);
  });
}

/**
 * @param {string} after
 * @param {number} limit
 */
export function ids(after, limit) {
  const range = IDBKeyRange.lowerBound(after, true);
  return transact("readonly", ({ tables }) => answer(tables.getAllKeys(range, limit)));
}

/** @param {number} since */
export function withBotsDue(since) {
  const range = IDBKeyRange.upperBound(since);
  return transact("readonly", ({ tables }) => answer(tables.index("due").getAllKeys(range)));
}

/**
 * @param {number} limit
 * @param {number} offset
 */
export async function pigs(limit, offset) {
  const all = await transact("readonly", ({ pigs }) => answer(pigs.index("age").getAll()));
  return all.slice(offset, offset + limit);
}

/**
 * @param {string} after
 * @param {number} limit
 */
export function allPigs(after, limit) {
  const range = IDBKeyRange.lowerBound(after, true);
  return transact("readonly", ({ pigs }) => answer(pigs.getAll(range, limit)));
}

/** @param {string} id */
export function pig(id) {
  return transact("readonly", ({ pigs }) => answer(pigs.get(id)));
}

/**
 * @param {IDBObjectStore} pigs
 * @param {PigRow} row
 */
async function isNextRevision(pigs, row) {
  return row.revision === ((await answer(pigs.get(row.id)))?.revision ?? 0) + 1;
}

/**
 * @param {PigRow} row
 * @param {number | null} most
 * @returns {Promise<"raced" | "full" | null>} Why nothing was written.
 */
export function putPig(row, most) {
  return transact("readwrite", async ({ pigs }) => {
    if (!(await isNextRevision(pigs, row))) return "raced";
    if (most && (await answer(pigs.count())) >= most) return "full";
    pigs.put(row);
    return null;
  });
}

/** @param {string} id */
export function removePig(id) {
  return transact("readwrite", async ({ pigs }) => void pigs.delete(id));
}
