/** Where the squares go: a winding loop fitted to the space there is, for a track of any length. */

import { times } from "../../art/drawing.js";

/** @import { View } from "./counting-model.js" */

/** @typedef {{x: number, y: number}} Point */

const SAMPLES = 480;
const BENDS = 6;
const WINDING = 0.19;
/** Above 2 the loop bulges from an ellipse towards the corners, which makes room for more squares. */
const SQUARENESS = 5;
const SMALL_PX = 44;
const MOST_FOLDS = 5;

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * A closed curve, clockwise from the gate, which is at one end of the longer side.
 * @param {number} width
 * @param {number} height
 * @param {number} margin
 * @param {number} winding
 */
function curve(width, height, margin, winding) {
  const gate = width > height * 1.1 ? 0 : Math.PI / 2;
  return times(SAMPLES + 1, (n) => {
    const turned = (2 * Math.PI * n) / SAMPLES;
    const [cos, sin] = [Math.cos(gate + turned), Math.sin(gate + turned)];
    const edge = (Math.abs(cos) ** SQUARENESS + Math.abs(sin) ** SQUARENESS) ** (-1 / SQUARENESS);
    const radius = edge * (1 - (winding * (1 - Math.cos(BENDS * turned))) / 2);
    return {
      x: width / 2 + (width / 2 - margin) * radius * cos,
      y: height / 2 + margin * 0.12 + (height / 2 - margin * 1.12) * radius * sin,
    };
  });
}

/**
 * Cut every corner of a closed line.
 * @param {Point[]} line
 */
function rounded(line) {
  return line.flatMap((from, n) => {
    const to = line[(n + 1) % line.length];
    return [0.25, 0.75].map((far) => ({
      x: from.x + (to.x - from.x) * far,
      y: from.y + (to.y - from.y) * far,
    }));
  });
}

/**
 * A closed curve as `curve` gives, but folded in from both long sides, to hold a long track. The
 * folds leave a way down the middle for the lane.
 * @param {number} width
 * @param {number} height
 * @param {number} size Of a square.
 * @param {number} folds On each side.
 */
function folded(width, height, size, folds) {
  const sideways = width > height * 1.1;
  const margin = size * 0.55 + 3;
  const [long, wide] = (sideways ? [width, height] : [height, width]).map((it) => it / 2 - margin);
  const strand = (2 * long) / (2 * folds + 1);
  const inner = size * 1.35;
  // From the gate round one side, each as how far along and how far across.
  const side = times(2 * folds + 2, (n) => {
    const ends = n % 2 ? [wide, inner] : [inner, wide];
    return [ends[0], (wide + inner) / 2, ends[1]].map((across) => [long - n * strand, across]);
  }).flat();
  const corners = [
    [long, 0],
    ...side,
    ...[...side].reverse().map(([along, across]) => [along, -across]),
  ];
  const line = rounded(
    rounded(
      corners.map(([along, across]) =>
        sideways
          ? { x: width / 2 + along, y: height / 2 + across }
          : { x: width / 2 - across, y: height / 2 + along },
      ),
    ),
  );
  return { line: [...line, line[0]], strand };
}

/**
 * Points an equal way apart along a line.
 * @param {Point[]} line
 * @param {number} count
 */
function spaced(line, count) {
  let length = 0;
  const along = line.map((point, n) => {
    length += distance(point, line[Math.max(0, n - 1)]);
    return length;
  });
  const gap = length / count;
  const points = times(count, (n) => {
    const end = Math.max(
      1,
      along.findIndex((far) => far >= n * gap),
    );
    const [from, to] = [line[end - 1], line[end]];
    const far = (n * gap - along[end - 1]) / (along[end] - along[end - 1]);
    return { x: from.x + (to.x - from.x) * far, y: from.y + (to.y - from.y) * far };
  });
  return { gap, points };
}

/**
 * The road, and the largest squares that fit along it. It is folded only if they would be small.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {boolean} isOpen Whether its middle is kept clear, with no lane to make room for.
 */
function roadFor(count, width, height, isOpen) {
  const largest = Math.min(width, height) / (isOpen ? 5.6 : 6.5);
  /** @param {number} folds */
  const fitted = (folds) => {
    const lay = (/** @type {number} */ size) =>
      folds
        ? folded(width, height, size, folds)
        : { line: curve(width, height, size * 0.6 + 3, isOpen ? 0 : WINDING), strand: Infinity };
    const room = (/** @type {number} */ size) => {
      const { line, strand } = lay(size);
      return Math.min(spaced(line, count).gap * 0.92, strand * 0.72);
    };
    let size = largest;
    while (size > 8 && size > room(size)) size *= 0.96;
    return { size, folds, road: lay(size).line };
  };
  const plain = fitted(0);
  if (plain.size >= Math.min(SMALL_PX, largest * 0.7)) return plain;
  const roads = [plain, ...times(MOST_FOLDS, (n) => fitted(n + 1))];
  return roads.sort((one, other) => other.size - one.size)[0];
}

/**
 * @param {View} view
 * @param {number} width
 * @param {number} height
 */
export function layOut({ track, gate = 0, lane = 0 }, width, height) {
  const { size, folds, road } = roadFor(track.length, width, height, !lane);
  const { points } = spaced(road, track.length);
  const start = points[0];
  const towards = { x: width / 2 - start.x, y: height / 2 - start.y };
  const far = Math.hypot(towards.x, towards.y);
  const laneSize = Math.min(size * 0.82, far / 3.6);
  const stride = Math.max(laneSize * 1.08, far / (lane + 1.2));
  /** @type {(steps: number, sway: number) => Point} */
  const inward = (steps, sway) => ({
    x: start.x + (towards.x * steps * stride + towards.y * sway * laneSize) / far,
    y: start.y + (towards.y * steps * stride - towards.x * sway * laneSize) / far,
  });
  const lanePoints = times(lane, (n) => inward(n + 1.1, folds ? 0 : n % 2 ? -0.3 : 0.3));
  const middle = inward(lane + (Math.abs(towards.x) > Math.abs(towards.y) ? 1.55 : 1.15), 0);
  const squares = [
    ...track.map((kind, square) => ({
      id: `loop-${square}`,
      kind,
      size,
      ...points[(square - gate + track.length) % track.length],
    })),
    ...lanePoints.map((point, square) => ({
      id: `lane-${square}`,
      kind: "lane",
      size: laneSize,
      ...point,
    })),
  ];
  if (!lane) return { lawn: null, width, height, size, squares, road, lane: [] };
  squares.push({ id: "middle-0", kind: "middle", size: Math.min(size, laneSize * 1.2), ...middle });
  // Pigs at Mother Pig's stand just inside the loop, so that she and her house stay in sight.
  const [mother] = squares;
  const sideways = Math.abs(mother.x - width / 2) > Math.abs(mother.y - height / 2);
  const inwards =
    (size * (sideways ? 1.85 : 1.6)) / distance(mother, { x: width / 2, y: height / 2 });
  const lawn = {
    sideways,
    x: mother.x + (width / 2 - mother.x) * inwards,
    y: mother.y + (height / 2 - mother.y) * inwards + size * 0.12,
  };
  return {
    // Where the loop is small, the lawn would be the safe house's doorstep.
    lawn: folds || distance(lawn, middle) < size * 2.4 ? null : lawn,
    width,
    height,
    size,
    squares,
    road,
    lane: [start, ...lanePoints, middle],
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */
