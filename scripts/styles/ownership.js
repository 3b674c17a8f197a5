/** Which component owns each class, and who else may name it. */

import { selectorsIn } from "./selectors.js";
import { classesIn } from "./templates.js";

/** From the bottom. Each lends its classes to those after it, and to the games and the pages. */
const SHARED = ["base", "art", "controls", "shell", "pigs", "table", "table/together"];

/** These give plain elements their look, and so need no class. */
const FOR_ELEMENTS = ["base", "controls"];

/**
 * A file's folder, or for a page that is one file, that file's stem.
 * @param {string} file
 */
const componentOf = (file) => file.replace(/^pages\/[^/]+$/.test(file) ? /\.\w+$/ : /\/[^/]+$/, "");

/** @param {string} component */
const rank = (component) =>
  SHARED.includes(component) ? SHARED.indexOf(component) : SHARED.length;

/**
 * @param {Record<string, string>} files The pages' sheets and modules, by path under `web/`.
 * @returns {string[]} What is wrong.
 */
export function ownershipFaults(files) {
  const withEnding = (/** @type {string} */ it) =>
    Object.entries(files).filter(([file]) => file.endsWith(it));
  const selectors = withEnding(".css")
    .flatMap(([file, css]) => selectorsIn(css).map((it) => ({ ...it, file })))
    .sort((a, b) => rank(componentOf(a.file)) - rank(componentOf(b.file)));
  /** @type {Map<string, string>} The sheet that first claimed each name. */
  const owners = new Map();
  const faults = new Set();

  /** @type {(name: string, file: string) => boolean} */
  const isBorrowed = (name, file) =>
    owners.has(name) && rank(componentOf(owners.get(name) ?? "")) < rank(componentOf(file));

  for (const { file, line, text, paths } of selectors) {
    for (const path of paths) {
      const own = path.find((name) => !isBorrowed(name, file));
      if (own && !owners.has(own)) owners.set(own, file);
      if (!own && (path.length || !FOR_ELEMENTS.includes(componentOf(file))))
        faults.add(
          `${file}:${line}: "${text}" reaches outside ${componentOf(file)}. Put it under a class of its own.`,
        );
    }
  }

  const uses = [
    ...selectors.flatMap(({ file, line, names }) => names.map((name) => ({ file, line, name }))),
    ...classesIn(withEnding(".js")),
  ];
  for (const { file, line, name } of uses) {
    const owner = owners.get(name);
    if (owner && componentOf(owner) !== componentOf(file) && !isBorrowed(name, file))
      faults.add(
        `${file}:${line}: ${name} belongs to ${owner}. Choose another name, or move it to a shared sheet.`,
      );
  }
  return [...faults];
}
