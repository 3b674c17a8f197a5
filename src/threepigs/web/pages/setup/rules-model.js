/** A game's options, from its length and the house rules that were set. */

import { rulesForAge, youngestAge } from "./age-model.js";

/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { Game } from "../../client/games.js" */
/** @import { GameInfo, Option, Params, Seat } from "../../base/protocol.js" */

/** @typedef {"short" | "usual" | "long"} Length */
/**
 * A game's `lengths.js`. `python3 dev.py benchmark lengths` prints its numbers. Among a length's
 * options, `head_start` is so many more steps for everyone.
 * @typedef {object} Lengths
 * @property {{person: number, robot: number}} seconds For a turn at the usual speed.
 * @property {Record<number, Record<Length, [options: Params, turns: number, ifGentle: number]>>} byPlayers
 */
/**
 * `length` and `options` have only what a grown-up chose. The rest suits the youngest pig.
 * @typedef {{game: Game, seats: Seat[], pigs: OwnPig[], length: Length | null, options: Params}} Rules
 */

/** @type {Length[]} */
export const LENGTHS = ["short", "usual", "long"];

/**
 * The options that are not among the page's own switches, choices, head starts or seats.
 * @param {Game} game
 */
export function houseRulesOf(game) {
  return game.options.filter(
    ({ name, type }) =>
      !["steps", "choice"].includes(type) && name !== "players" && !game.cover.flags[name],
  );
}

/** @param {GameInfo} game */
export const choicesOf = (game) => game.options.filter(({ type }) => type === "choice");

/**
 * @param {Option} option
 * @param {number} players
 */
export function usualValue(option, players) {
  const usual = option.by_players?.[players] ?? option.default;
  return usual === "players" ? players : usual;
}

/** @type {(one: any, other: any) => boolean} For the values of one option. */
export const isSame = (one, other) =>
  typeof one === "object" ? Object.keys(one).every((it) => one[it] === other[it]) : one === other;

/**
 * Every switch and house rule of the page.
 * @param {Rules} rules
 * @returns {Params}
 */
export function optionsOf({ game, seats, pigs, length, options }) {
  const suited = rulesForAge(youngestAge(seats, pigs));
  const ofLength = game.cover.lengths?.byPlayers[seats.length][length ?? suited.length][0];
  /** @type {Params} */
  const preset = { gentle: suited.gentle, ...ofLength };
  const offered = [
    ...houseRulesOf(game),
    ...choicesOf(game),
    ...game.options.filter((it) => game.cover.flags[it.name]),
  ];
  return Object.fromEntries(
    offered.map((it) => [
      it.name,
      options[it.name] ?? preset[it.name] ?? usualValue(it, seats.length),
    ]),
  );
}

/** @type {(options: Params, names: string[]) => Params} */
const without = (options, names) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/**
 * A rule that is put back follows the length and the number of players again.
 * @type {<Model extends Rules>(model: Model, name: string, value: unknown) => Model}
 */
export function setOption(model, name, value) {
  const unset = { ...model, options: without(model.options, [name]) };
  if (isSame(optionsOf(unset)[name], value)) return unset;
  return { ...model, options: { ...model.options, [name]: value } };
}

/** @type {<Model extends Rules>(model: Model) => Model} */
export function resetHouseRules(model) {
  const names = houseRulesOf(model.game).map(({ name }) => name);
  return { ...model, options: without(model.options, names) };
}

/**
 * A length is a choice of some house rules, so it replaces whatever was set for those.
 * @type {<Model extends Rules>(model: Model, length: Length) => Model}
 */
export function chooseLength(model, length) {
  const presets = Object.values(model.game.cover.lengths?.byPlayers[model.seats.length] ?? {});
  const names = presets.flatMap(([preset]) => Object.keys(preset));
  const suited = rulesForAge(youngestAge(model.seats, model.pigs)).length;
  return {
    ...model,
    length: length === suited ? null : length,
    options: without(model.options, names),
  };
}

/**
 * Each length: whether the options are its own, and how long the game that choosing it gives would
 * take. With any other house rule that is not known, and `minutes` is null.
 * @param {Rules} rules
 */
export function lengthsOf(rules) {
  const [{ game, seats }, options] = [rules, optionsOf(rules)];
  if (!game.cover.lengths) return [];
  const { seconds, byPlayers } = game.cover.lengths;
  const round = seats.reduce((sum, { bot }) => sum + (bot ? seconds.robot : seconds.person), 0);
  /** @type {(one: Rules, other: Rules) => boolean} */
  const playAlike = (one, other) =>
    Object.entries(optionsOf(one)).every(([name, it]) => isSame(it, optionsOf(other)[name]));
  return LENGTHS.map((length) => {
    const chosen = chooseLength(rules, length);
    const [{ head_start: forAll = 0 }, ifUsual, ifGentle] = byPlayers[seats.length][length];
    const turns = options.gentle ? ifGentle : ifUsual;
    const minutes = Math.ceil((turns * round) / seats.length / 60);
    const isMeasured = playAlike(chosen, resetHouseRules(chosen));
    const isChosen = playAlike(chosen, rules);
    // Rules that were set one by one, and only happen to be a length's, bring nothing more with them.
    const isNamed = chosen.length === rules.length;
    return { length, isChosen, forAll: isNamed ? forAll : 0, minutes: isMeasured ? minutes : null };
  });
}

/**
 * The head start that a game gives for some steps, since a house rule may leave no room for more.
 * @param {Game} game
 * @param {Params} options
 * @param {number} [steps] By default, the most.
 */
export function headStartGiven({ cover }, options, steps = 4) {
  return cover.headStart ? Math.min(steps, cover.mostHeadStart?.(options) ?? 4) : 0;
}
