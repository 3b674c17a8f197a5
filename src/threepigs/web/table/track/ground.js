/** What lies under a track's squares: the road, the arrows beside it, a pond and plants. */

import { at, picture, times } from "../../art/drawing.js";
import { bush, daisy, fir, oak, pond, toadstool, tuft } from "../../art/scenery.js";
import { svg } from "../../vendor/lit-html.js";

/** @import { Layout, Point } from "./layout.js" */

const PLANTS = [oak, daisy, fir, tuft, bush, toadstool, oak, tuft, daisy, fir, bush];
const ARROW = svg`<path d="M-26-6H4V-17L27 0L4 17V6H-26Z" fill="#fffaf0" stroke="#5c9e40"/>`;

/** @param {Point[]} points */
const line = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/**
 * Arrows inside the loop that show which way round it goes.
 * @param {Layout} layout
 */
function signs({ road, size }) {
  return times(4, (n) => {
    const along = Math.round((road.length * (n + 0.5)) / 4);
    const [from, here, to] = [road[along - 14], road[along], road[along + 14]];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const [x, y] = [here.x - Math.sin(angle) * size * 0.92, here.y + Math.cos(angle) * size * 0.92];
    return { x, y, room: 0.7, turn: (angle * 180) / Math.PI };
  });
}

/**
 * Scenery wherever the track leaves room for it.
 * @param {Layout} layout
 */
function garden(layout) {
  const { width, height, size, squares, lawn, lane } = layout;
  // A folded or a small road has neither a lawn nor room for arrows.
  const arrows = lawn ? signs(layout) : [];
  const taken = [
    ...arrows,
    ...(lane.length
      ? []
      : [{ x: width / 2, y: height / 2, room: (Math.max(width, height) * 0.4) / size }]),
    ...(lawn ? [{ ...lawn, room: 1.5 }] : []),
    ...squares.map(({ x, y, kind }) =>
      kind === "middle" ? { x, y: y - size * 0.4, room: 1.6 } : { x, y, room: 0.98 },
    ),
  ];
  // Steps of these two irrational sizes scatter points evenly, and the same way every time.
  const spots = times(420, (n) => ({
    x: ((n * 0.7548777) % 1) * width,
    y: ((n * 0.5698403) % 1) * height,
  }));
  /** @type {(spot: Point, extra: number) => boolean} */
  const isFree = ({ x, y }, extra) =>
    Math.min(x, y, width - x, height - y) > size * (0.45 + extra) &&
    taken.every((it) => Math.hypot(it.x - x, it.y - y) >= (it.room + extra) * size);
  const drawn = arrows.map(
    ({ x, y, turn }) => svg`<g transform=${at(x, y, size / 100, turn)}>${ARROW}</g>`,
  );
  const water = spots.find((spot) => isFree(spot, 0.3));
  if (water) {
    taken.push({ ...water, room: 1.1 });
    drawn.push(svg`<g transform=${at(water.x, water.y, size / 92)}>${pond}</g>`);
  }
  for (const [n, { x, y }] of spots.entries()) {
    if (!isFree({ x, y }, 0)) continue;
    taken.push({ x, y, room: 0.8 });
    drawn.push(
      svg`<g transform=${at(x, y + size * 0.42, size / 118)}>${PLANTS[n % PLANTS.length]}</g>`,
    );
  }
  return drawn;
}

/** @param {Layout} layout */
export function ground(layout) {
  const { width, height, size, road, lane } = layout;
  const paths = `${line(road)}Z${lane.length ? line(lane) : ""}`;
  return picture(
    `0 0 ${width} ${height}`,
    svg`<path d=${paths} stroke="#c9a566" stroke-width=${size * 0.74}/>
      <path d=${paths} stroke="#f3dfae" stroke-width=${size * 0.74 - 5}/>${garden(layout)}`,
    "ground",
  );
}
