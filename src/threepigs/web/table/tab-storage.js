/** What this tab keeps of a table for a reload: the `seq` last shown, and a half-made choice. */

/** @import { Position } from "../base/protocol.js" */

/**
 * @param {string} name
 * @param {string} owner
 * @param {string | number} value
 */
function write(name, owner, value) {
  try {
    sessionStorage.setItem(`threepigs.${name}`, `${owner} ${value}`);
  } catch {
    // With storage blocked, a reload starts from the present.
  }
}

/**
 * @param {string} name
 * @param {string} owner
 */
function read(name, owner) {
  try {
    const [marked, value] = (sessionStorage.getItem(`threepigs.${name}`) ?? "").split(" ");
    return marked === owner ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Position} position */
export function saveSeq({ id, seq }) {
  write("place", id, seq);
}

/** @param {string} id */
export function savedSeq(id) {
  const seq = read("place", id);
  return seq === undefined ? undefined : Number(seq);
}

/**
 * A choice goes by the number of moves, to which a take-back returns, and not by `seq`.
 * @param {Position} position
 * @param {number[]} choice
 */
export function saveChoice({ id, moves }, choice) {
  write("choice", `${id}/${moves}`, choice.join());
}

/** @param {Position} position */
export function savedChoice({ id, moves }) {
  return read("choice", `${id}/${moves}`)?.split(",").filter(Boolean).map(Number);
}
