/** The wolf's path: three stretches across the wood, with a huffing place at each bend. */

/**
 * Where a step is, in hundredths of the wood.
 * @param {{starts: Record<string, number>, huffing_places: number[]}} view
 * @param {number} toGo
 */
export function stepAt({ starts, huffing_places: [first, second] }, toGo) {
  const ends = [Math.max(...Object.values(starts)), first, second, 0];
  const row = toGo >= first ? 0 : toGo >= second ? 1 : 2;
  // Each stretch but the first starts a step on from the bend above it.
  const from = ends[row] - Number(row > 0);
  const along = (from - toGo) / (from - ends[row + 1]);
  const isLeftwards = row === 1;
  return { x: 8 + 82 * (isLeftwards ? 1 - along : along), y: 30 + 28 * row, row, isLeftwards };
}
