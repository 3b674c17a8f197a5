/** The dice, for throwing with no rules at hand. A test holds them equal to the rules' own. */

const WOLF_DIE = ["door", "door", "window", "window", "roof", "wolf"];
const PLAIN_DIE = ["door", "door", "window", "window", "roof", "roof"];

export const SIDES = [WOLF_DIE, WOLF_DIE, WOLF_DIE, PLAIN_DIE, PLAIN_DIE];
