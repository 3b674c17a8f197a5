/** What a style sheet names. */

import postcss from "postcss";
import parser from "postcss-selector-parser";

/**
 * @typedef {object} Selector
 * @property {string} text
 * @property {number} line
 * @property {string[]} names Every class and id in it, as `.card` or `#air`.
 * @property {string[][]} paths For each way to match it, the names that the styled element or its
 *   ancestors must have, outermost first.
 */

/** @param {parser.Node} node */
const isName = (node) => node.type === "class" || node.type === "id";

/**
 * @param {parser.Selector} selector
 * @returns {string[][]}
 */
function pathsOf(selector) {
  /** @type {string[][]} */
  let ancestors = [[]];
  let paths = ancestors;
  for (const node of selector.nodes) {
    if (node.type === "combinator") {
      if (["+", "~"].includes(node.value)) paths = ancestors;
      ancestors = paths;
    } else if (isName(node)) {
      paths = paths.map((path) => [...path, String(node).trim()]);
    } else if (node.type === "pseudo" && [":is", ":where"].includes(node.value)) {
      const choices = node.nodes.flatMap(pathsOf);
      paths = paths.flatMap((path) => choices.map((choice) => [...path, ...choice]));
    }
  }
  return paths;
}

/**
 * An animation's name is as global as a class, so `@keyframes` counts as a selector of it.
 * @param {string} css
 */
export function selectorsIn(css) {
  /** @type {Selector[]} */
  const found = [];
  postcss.parse(css).walk((rule) => {
    const line = rule.source?.start?.line ?? 1;
    if (rule.type === "atrule" && rule.name === "keyframes") {
      const text = `@keyframes ${rule.params}`;
      found.push({ text, line, names: [text], paths: [[text]] });
    }
    if (rule.type !== "rule" || rule.parent?.name === "keyframes") return;
    for (const selector of parser().astSync(rule.selector).nodes) {
      /** @type {string[]} */
      const names = [];
      selector.walk((node) => void (isName(node) && names.push(String(node).trim())));
      found.push({ text: String(selector).trim(), line, names, paths: pathsOf(selector) });
    }
  });
  return found;
}
