/** Where the pointing hand goes, so that it covers no other move and no number. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{from: "below" | "above" | "left" | "right", x: number, y: number, size: number}} Place Of its fingertip. */

const SMALLEST_PX = 20;
/** Of its size: how far its fingertip is from its nearer edge, and how far it bobs. */
const [THUMB, BOB] = [0.42, 0.13];

/**
 * All that it covers while it bobs.
 * @param {Place} place
 * @returns {Box}
 */
export function coveredBy({ from, x, y, size }) {
  const [across, along] = [size * THUMB, size * (1 + BOB)];
  if (from === "below" || from === "above")
    return { x: x - across, y: from === "below" ? y : y - along, width: size, height: along };
  return { x: from === "right" ? x : x - along, y: y - across, width: along, height: size };
}

/** @type {(one: Box, other: Box) => number} */
export function overlap(one, other) {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * @param {Box} target
 * @param {number} size
 * @returns {Place[]} Reaching in from each side, and then lying wholly on the target.
 */
function placesAt({ x, y, width, height }, size) {
  const [deep, wide] = [Math.min(height * 0.25, 40), Math.min(width * 0.25, 40)];
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const [right, bottom, along] = [x + width, y + height, size * (1 + BOB)];
  const top = Math.max(y, bottom - along);
  return [
    { from: "below", x: middleX, y: bottom - deep, size },
    { from: "right", x: right - wide, y: middleY, size },
    { from: "left", x: x + wide, y: middleY, size },
    { from: "above", x: middleX, y: y + deep, size },
    { from: "below", x: Math.max(middleX, right - size * (1 - THUMB)), y: top, size },
    { from: "below", x: middleX, y: top, size },
  ];
}

/**
 * The largest hand that is in the window and covers nothing, or else the one that covers least.
 * @param {Box} target
 * @param {Box[]} obstacles
 * @param {Box} window
 * @param {number} size
 */
export function placeFor(target, obstacles, window, size) {
  const sizes = [1, 0.8, 0.62, 0.5].map((it) => Math.max(SMALLEST_PX, size * it));
  const harm = (/** @type {Place} */ place) => {
    const box = coveredBy(place);
    const outside = box.width * box.height - overlap(box, window);
    return Math.round(obstacles.reduce((sum, it) => sum + overlap(box, it), outside));
  };
  const places = sizes.flatMap((it) => placesAt(target, it));
  const harms = places.map(harm);
  return places[harms.indexOf(Math.min(...harms))];
}
