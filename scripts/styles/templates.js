/** The classes that modules put on elements, as far as their source spells them out. */

import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";

/** Stands for a `${}` in a template's text. */
const HOLE = "\0";

/** @param {any} template */
const textOf = (template) => template.quasis.map((it) => it.value.raw).join(HOLE);

/**
 * The words and the variables that an expression's value may be made of.
 * @param {any} node
 * @returns {(string | {name: string})[]}
 */
function partsOf(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node];
  if (node.type === "Literal") return typeof node.value === "string" ? [node.value] : [];
  if (node.type === "TemplateLiteral") return [textOf(node), ...node.expressions.flatMap(partsOf)];
  if (node.type === "LogicalExpression")
    return [node.operator !== "&&" && node.left, node.right].flatMap(partsOf);
  // A conditional, a list, a list's `join` or `filter`, or an arrow function.
  const inner = [node.consequent, node.alternate, node.elements, node.callee?.object, node.body];
  return inner.flat().flatMap(partsOf);
}

/**
 * What a node puts in a `class`.
 * @param {any} node
 * @param {(name: string) => Iterable<number>} classArguments
 */
function classesSetBy(node, classArguments) {
  if (node.type === "TemplateLiteral") {
    const text = textOf(node);
    const holesBefore = (/** @type {number} */ end) => text.slice(0, end).split(HOLE).length - 1;
    return [...text.matchAll(/\bclass=(?:"([^"]*)"|\0)/g)].flatMap(
      ({ 0: all, 1: words, index }) => [
        words ?? "",
        ...node.expressions
          .slice(holesBefore(index), holesBefore(index + all.length))
          .flatMap(partsOf),
      ],
    );
  }
  if (["className", "classes", "look"].includes((node.key ?? node.left?.property)?.name))
    return partsOf(node.value ?? node.right);
  if (node.type !== "CallExpression") return [];
  if (node.callee.object?.property?.name === "classList") return partsOf(node.arguments[0]);
  return [...classArguments(node.callee.name)].flatMap((n) => partsOf(node.arguments[n]));
}

/**
 * A class is followed through constants, and through functions such as `button` and `frame`.
 * @param {[file: string, source: string][]} modules
 * @returns {{file: string, line: number, name: string}[]}
 */
export function classesIn(modules) {
  const options = /** @type {const} */ ({
    ecmaVersion: "latest",
    sourceType: "module",
    locations: true,
  });
  const trees = modules.map(([file, source]) => ({ file, tree: parse(source, options) }));
  /** @type {Set<string>} Parameters that hold classes, as `FILE FUNCTION INDEX`. Exports have no file. */
  const parameters = new Set();
  const found = new Map();
  for (let known = -1; known < parameters.size; ) {
    known = parameters.size;
    for (const { file, tree } of trees) {
      const classArguments = (/** @type {string} */ name) =>
        [0, 1, 2, 3, 4, 5].filter((n) =>
          [file, ""].some((it) => parameters.has(`${it} ${name} ${n}`)),
        );
      fullAncestor(tree, (node, _, /** @type {any[]} */ ancestors) => {
        const line = node.loc?.start.line;
        const parts = new Set(classesSetBy(node, classArguments));
        for (const part of parts) {
          if (typeof part === "string") {
            for (const word of part.split(/\s+/).filter((it) => it && !it.includes(HOLE)))
              found.set(`${file} ${line} ${word}`, { file, line, name: `.${word}` });
            continue;
          }
          for (const [depth, scope] of ancestors.entries()) {
            const statements = Array.isArray(scope.body) ? scope.body : [];
            for (const { id, init } of statements.flatMap((it) => it.declarations ?? []))
              if (id.name === part.name) for (const more of partsOf(init)) parts.add(more);
            const n = scope.params?.findIndex((it) => (it.left ?? it).name === part.name) ?? -1;
            const name = (scope.id ?? ancestors[depth - 1]?.id)?.name;
            const isExported = depth <= 4 && ancestors[1]?.type === "ExportNamedDeclaration";
            if (n >= 0 && name) parameters.add(`${isExported ? "" : file} ${name} ${n}`);
          }
        }
      });
    }
  }
  return [...found.values()];
}
