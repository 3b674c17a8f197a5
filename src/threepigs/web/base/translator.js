/**
 * Lets a browser's page translator work. It swaps text nodes for `<font>` elements, and lit-html
 * would go on writing to nodes that have left the page. So its swaps are undone for each drawing,
 * and made again wherever the words have not changed. It then translates the new words itself.
 */

/** @type {Map<Node, MutationRecord[]>} What the translator did to each element's children. */
const swaps = new Map();
/** @type {MutationObserver | undefined} */
let observer;

/** @param {MutationRecord[]} records */
function remember(records) {
  for (const record of records) {
    const { target } = record;
    const isTranslated = [...target.childNodes].some((it) => it.nodeName === "FONT");
    if (isTranslated && !swaps.has(target)) swaps.set(target, []);
    swaps.get(target)?.push(record);
  }
}

/**
 * @param {MutationRecord} record
 * @param {NodeList} going
 * @param {NodeList} coming
 */
function swap({ target, nextSibling }, going, coming) {
  for (const node of going) node.parentNode?.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of coming) target.insertBefore(node, next);
}

/** @param {Node} parent */
const contentsOf = (parent) => [...parent.childNodes].flatMap((it) => [it, it.nodeValue]);

export function watchForTranslator() {
  observer = new MutationObserver(remember);
  observer.observe(document.body, { childList: true, subtree: true });
}

/** @param {() => void} draw */
export function untranslated(draw) {
  remember(observer?.takeRecords() ?? []);
  const undone = [...swaps].map(([parent, records]) => {
    for (const it of [...records].reverse()) swap(it, it.addedNodes, it.removedNodes);
    return { parent, records, before: contentsOf(parent) };
  });
  draw();
  for (const { parent, records, before } of undone) {
    const now = contentsOf(parent);
    const isSame = now.length === before.length && now.every((it, n) => it === before[n]);
    if (isSame && parent.isConnected)
      for (const it of records) swap(it, it.removedNodes, it.addedNodes);
    else swaps.delete(parent);
  }
  observer?.takeRecords();
}
