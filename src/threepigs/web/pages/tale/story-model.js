/** What each page of the book says, who is in it, and how far the child has got. */

/**
 * A refrain is `echoed` by the child when it is new. Once it is known, the child `leads`.
 * @typedef {{code: string, speaker?: "wolf" | "pig", refrain?: "echoed" | "leads"}} Line
 */
/** @typedef {{before: Line[], after: Line[]}} Leaf Read before and after the child has played it. */
/** @typedef {{name: string | null, pig: number, hat: number}} Star */

/** @type {Record<string, Line>} */
const REFRAINS = {
  knock: { code: "tale.5.wolf", speaker: "wolf" },
  chin: { code: "tale.5.done", speaker: "pig" },
  huff: { code: "tale.6.wolf", speaker: "wolf" },
};
/** @type {(line: Line) => Line} */
const echoed = (line) => ({ ...line, refrain: "echoed" });
/** @type {Line[]} */
const KNOWN = Object.values(REFRAINS).map((line) => ({ ...line, refrain: "leads" }));

/** @type {(...codes: (string | number)[]) => Line[]} */
const told = (...codes) =>
  codes.map((it) => ({ code: `tale.${it}`, ...(`${it}`.endsWith("wolf") && { speaker: "wolf" }) }));

/** @type {Leaf[]} */
export const LEAVES = [
  { before: told(1, "1.more"), after: told("1.done") },
  { before: told(2, "2.more"), after: told("2.done") },
  { before: told(3, "3.more"), after: told("3.done") },
  { before: told(4, "4.more"), after: told("4.done") },
  { before: told(5), after: [REFRAINS.knock, REFRAINS.chin].map(echoed) },
  { before: [...told(6), echoed(REFRAINS.huff)], after: told("6.done") },
  { before: [...told(7), ...KNOWN], after: told("7.done") },
  { before: [...told(8), ...KNOWN], after: told("8.wolf", "8.done") },
  { before: told(9, "9.more"), after: told("9.wolf", "9.done") },
  { before: told(10, "10.more"), after: told("10.wolf", "10.done") },
];

/**
 * The builders in straw, sticks and bricks. Stock pigs of other colours make up the three.
 * @param {{name: string | null, colour: number, hat: number}[]} pigs The first gets the bricks.
 * @returns {Star[]}
 */
export function castOf(pigs) {
  const own = pigs.slice(0, 3).map(({ name, colour, hat }) => ({ name, pig: colour, hat }));
  const stock = [0, 1, 2, 3, 4]
    .filter((colour) => own.every(({ pig }) => pig !== colour))
    .map((pig) => ({ name: null, pig, hat: pig }));
  return [...stock.slice(0, 3 - own.length), ...own.reverse()];
}

/** @typedef {{taps: number, needed: number, lit: string | null, isChildsTurn: boolean}} Reading */

/** @type {(needed: number) => Reading} */
export const opened = (needed) => ({ taps: 0, needed, lit: null, isChildsTurn: false });

/** @param {Reading} page */
export const isPlayed = ({ taps, needed }) => taps === needed;

/** @type {(page: Reading) => Reading} No number of taps takes a page past its end. */
export const tapped = (page) => (isPlayed(page) ? page : { ...page, taps: page.taps + 1 });
