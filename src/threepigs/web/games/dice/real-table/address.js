/**
 * The address of the editor or of the spinner and dice, which holds the position.
 * @param {"board" | "throw"} page
 * @param {string} line
 */
export const pathWith = (page, line) => `/${page}/${line.replaceAll(" ", "+")}`;
