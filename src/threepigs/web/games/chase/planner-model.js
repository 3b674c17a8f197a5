/**
 * What the hand suggests when there is no hint: the most useful turn among those that end out of
 * the wolf's reach. It goes by the costs and dangers in the view, and looks no further than the turn.
 */

import { spaceCalled } from "./view.js";

/** @import { Piece, Space, View } from "./view.js" */

/** @typedef {{kind: string, space?: string, material?: string}} PlannedMove A `step` is a whole walk. */
/** @typedef {{at: Space, points: number, load: string[], walls: string[], taken: Piece[], first?: PlannedMove, goal?: string}} Progress */

/** What things are worth, against a point of strength in a wall. */
const [A_WALL, CARRIED, A_STEP_TO_GO, A_POINT_KEPT] = [0.6, 0.7, 0.12, 0.001];
/** These keep the search short under any house rules. */
const [PIECES_TRIED, PIECES_TAKEN] = [8, 2];
/** A wood in which everything glows says nothing. */
const PIECES_SHOWN = 4;

/**
 * @param {Space} one
 * @param {Space} other
 */
function apart(one, other) {
  const [q, r] = [one.q - other.q, one.r - other.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export class TurnPlanner {
  /** @type {Map<Space, Map<Space, number>>} */
  #walks = new Map();
  /** @type {Progress} */
  #start;
  #view;

  /** @param {View} view With a player to act. */
  constructor(view) {
    const { space, load, walls, home, kind } = view.pigs[view.turn];
    this.#view = view;
    this.home = spaceCalled(view, home);
    this.gift = view.kinds.find((it) => it.kind === kind) ?? view.kinds[0];
    this.#start = { at: spaceCalled(view, space), points: view.points, load, walls, taken: [] };
  }

  /** What to do first, the piece or home that this is for, and the risk where the turn ends. */
  best() {
    /** @type {{next: PlannedMove, goal?: string, danger: number, worth: number}} */
    let best = { next: { kind: "end" }, danger: Infinity, worth: -Infinity };
    for (const progress of this.#ways(this.#start)) {
      for (const [stop, steps] of this.#stepsFrom(progress.at)) {
        const danger = stop.danger ?? 0;
        if (steps > progress.points || danger > best.danger) continue;
        // A tap there would fetch the piece, which is another of the ways.
        if (steps && this.#fetching(progress, stop.space)) continue;
        const end = this.#walk(progress, stop);
        const worth = this.#worth(end);
        if (danger === best.danger && worth <= best.worth) continue;
        best = { next: end.first ?? { kind: "end" }, goal: end.goal, danger, worth };
      }
    }
    return best;
  }

  /**
   * All that a tap on a space does: the walk, and any picking up or building when the pig is there.
   * If it is too far, the pig goes as near as it can.
   * @param {string} name
   * @returns {{move: string}[]}
   */
  errand(name) {
    const [start, goal] = [this.#start, spaceCalled(this.#view, name)];
    const fetched = this.#fetching(start, name);
    if (fetched) {
      const drop = fetched.dropped ? [{ move: `drop ${fetched.dropped}` }] : [];
      return [...(fetched.at.route ?? []), ...drop, { move: `gather ${name}` }];
    }
    const isThere = goal === start.at || goal.route;
    if (!isThere) return goal.why_not?.code === "too_few_points" ? this.#towards(goal) : [];
    const moves = [...(goal.route ?? [])].map(({ move }) => ({ move }));
    let now = goal === this.home ? this.#walk(start, goal) : undefined;
    while (now) {
      const [material] = this.#strongestFirst(now.load);
      [now] = this.#builds(now);
      if (now) moves.push({ move: `build ${material}` });
    }
    return moves;
  }

  /**
   * Where the pig would be with that space's piece, if it wants it and can get it this turn. A full
   * basket gives up a weaker piece.
   * @param {Progress} now
   * @param {string} name
   */
  #fetching(now, name) {
    const { strengths, options } = this.#view;
    const piece = this.#wanted(now).find(({ space }) => space === name);
    const load = this.#strongestFirst(now.load);
    const dropped = load.length >= options.load ? load.pop() : undefined;
    if (!piece || (dropped && strengths[dropped] >= strengths[piece.material])) return undefined;
    const [fetched] = this.#fetches({ ...now, load }, piece);
    return fetched && { at: fetched.at, dropped };
  }

  /**
   * It gives up a step to keep out of the wolf's way.
   * @param {Space} goal
   */
  #towards(goal) {
    const steps = this.#stepsFrom(goal);
    const far = (/** @type {Space} */ it) => steps.get(it) ?? Infinity;
    const cost = (/** @type {Space} */ it) => far(it) + 4 * (it.danger ?? 0);
    const nearer = this.#view.spaces.filter((it) => it.route && far(it) < far(this.#start.at));
    return nearer.sort((one, other) => cost(one) - cost(other))[0]?.route ?? [];
  }

  /** The spaces worth a tap: the best pieces that can be fetched this turn, and home if there is a load. */
  useful() {
    const start = this.#start;
    const pieces = this.#wanted(start)
      .filter((piece) => this.#fetches(start, piece).length)
      .slice(0, PIECES_SHOWN);
    return [...pieces.map(({ space }) => space), ...(start.load.length ? [this.home.space] : [])];
  }

  /**
   * Where the turn could stand after each run of fetching and building.
   * @param {Progress} now
   * @returns {Progress[]}
   */
  #ways(now) {
    const pieces = now.taken.length < PIECES_TAKEN ? this.#wanted(now) : [];
    const onward = [
      ...pieces.flatMap((piece) => this.#fetches(now, piece)).slice(0, PIECES_TRIED),
      ...this.#builds(now),
      ...this.#drops(now),
    ];
    return [now, ...onward.flatMap((next) => this.#ways(next))];
  }

  /**
   * The pieces that would improve the house, best and nearest first.
   * @param {Progress} now
   */
  #wanted({ at, load, walls, taken }) {
    const view = this.#view;
    const appeal = (/** @type {Piece} */ { space, material }) =>
      view.strengths[material] - apart(at, spaceCalled(view, space));
    return view.pieces
      .filter((it) => !taken.includes(it) && this.#gain([...walls, ...load], it.material) > 0)
      .sort((one, other) => appeal(other) - appeal(one));
  }

  /**
   * @param {Progress} now
   * @param {Piece} piece
   * @returns {Progress[]}
   */
  #fetches(now, piece) {
    if (now.load.length >= this.#view.options.load) return [];
    const lying = spaceCalled(this.#view, piece.space);
    const stand = [...this.#stepsFrom(now.at).keys()].find(
      (it) => apart(it, lying) <= this.gift.reach,
    );
    if (!stand) return [];
    const changes = {
      load: [...now.load, piece.material],
      taken: [...now.taken, piece],
      goal: now.goal ?? piece.space,
    };
    const deed = { kind: "gather", space: piece.space };
    return this.#spend(this.#walk(now, stand), this.gift.costs.gather, deed, changes);
  }

  /** @param {Progress} now */
  #builds(now) {
    const [material, ...load] = this.#strongestFirst(now.load);
    if (!material || this.#gain(now.walls, material) <= 0) return [];
    const changes = { load, walls: [...now.walls, material], goal: now.goal ?? this.home.space };
    const deed = { kind: "build", material };
    return this.#spend(this.#walk(now, this.home), this.gift.costs.build, deed, changes);
  }

  /**
   * A piece that no wall can use only fills the basket.
   * @param {Progress} now
   */
  #drops(now) {
    const load = this.#strongestFirst(now.load);
    const material = load.pop();
    if (!material || this.#gain([...now.walls, ...load], material) > 0) return [];
    return this.#spend(now, 0, { kind: "drop", material }, { load });
  }

  /**
   * @param {Progress} now
   * @param {number} cost
   * @param {PlannedMove} deed
   * @param {Partial<Progress>} changes
   * @returns {Progress[]} None, if there are too few points.
   */
  #spend(now, cost, deed, changes) {
    if (cost > now.points) return [];
    return [{ ...now, ...changes, points: now.points - cost, first: now.first ?? deed }];
  }

  /**
   * @param {Progress} now
   * @param {Space} to
   * @returns {Progress}
   */
  #walk(now, to) {
    if (to === now.at) return now;
    const points = now.points - (this.#stepsFrom(now.at).get(to) ?? Infinity);
    return { ...now, at: to, points, first: now.first ?? { kind: "step", space: to.space } };
  }

  /** @param {Progress} end */
  #worth(end) {
    const { at, load, walls, points } = end;
    const built = this.#house(walls);
    const full = load.length >= this.#view.options.load;
    const enough = load.length > 0 && walls.length + load.length >= this.#view.options.walls;
    const [piece] = full || enough ? [] : this.#wanted(end);
    const toGo = apart(at, piece ? spaceCalled(this.#view, piece.space) : this.home);
    const carried = this.#house([...walls, ...load]) - built;
    return built + carried * CARRIED - toGo * A_STEP_TO_GO + points * A_POINT_KEPT;
  }

  /** @param {string[]} materials */
  #strongestFirst(materials) {
    const { strengths } = this.#view;
    return [...materials].sort((one, other) => strengths[other] - strengths[one]);
  }

  /**
   * The worth of the best house that these would make.
   * @param {string[]} materials
   */
  #house(materials) {
    const { strengths, options } = this.#view;
    const walls = this.#strongestFirst(materials).slice(0, options.walls);
    return walls.reduce((sum, material) => sum + strengths[material] + A_WALL, 0);
  }

  /**
   * @param {string[]} materials
   * @param {string} more
   */
  #gain(materials, more) {
    return this.#house([...materials, more]) - this.#house(materials);
  }

  /**
   * How far it is to each space that the pig may stand on, nearest first. Only those have a danger.
   * @param {Space} from
   */
  #stepsFrom(from) {
    const known = this.#walks.get(from);
    if (known) return known;
    const open = this.#view.spaces.filter(
      ({ danger, space }) => danger !== null && space !== this.#view.wolf,
    );
    const steps = new Map([[from, 0]]);
    for (const [space, far] of steps) {
      for (const next of open)
        if (!steps.has(next) && apart(space, next) === 1) steps.set(next, far + 1);
    }
    this.#walks.set(from, steps);
    return steps;
  }
}
