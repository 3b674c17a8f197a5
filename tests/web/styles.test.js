import assert from "node:assert/strict";
import { test } from "node:test";
import { ownershipFaults } from "../../scripts/styles/ownership.js";

const SHARED = {
  "controls/controls.css": "dialog {} .button {} @keyframes glow { to {} }",
  "shell/shell.css": ".page {}",
  "shell/frame.js": `export const frame = (name) => html\`<div class="page \${name}"></div>\`;`,
};

const LEAKS = {
  "two sheets define one class": [
    { "games/chase/board.css": ".plot {}", "pages/village/village.css": ".plot {}" },
    /village.css:1: .plot belongs to games\/chase/,
  ],
  "a drawing is given a page's class": [
    {
      "pages/setup/setup.css": ".gift {}",
      "art/drawing.js": `export function picture(box, classes = "") { return html\`<svg class="art \${classes}"/>\`; }`,
      "games/chase/art.js": `picture("0 0 9 9", "gift");`,
    },
    /art.js:1: .gift belongs to pages\/setup/,
  ],
  "a part is named like another page's class": [
    { "pages/home/home.css": ".place {}", "pages/review/review.css": ".moments .place {}" },
    /review.css:1: .place belongs to pages\/home/,
  ],
  "a page is named like a game's class": [
    { "games/dice/board.css": ".village {}", "pages/village/page.js": `frame("village");` },
    /page.js:1: .village belongs to games\/dice/,
  ],
  "a class comes through a constant and a condition": [
    {
      "pages/home/home.css": ".lane {}",
      "pages/join.js": `const look = wide ? "lane" : ""; html\`<p class=\${look}></p>\`;`,
    },
    /join.js:1: .lane belongs to pages\/home/,
  ],
  "a shared sheet names a game's class": [
    { "table/hints.css": ".hinted:not(.hexagon) {}", "games/chase/wood.css": ".hexagon {}" },
    /hints.css:1: .hexagon belongs to games\/chase/,
  ],
  "an animation is defined twice": [
    { "pages/tale/tale.css": "@keyframes glow { to {} }" },
    /reaches outside pages\/tale/,
  ],
};

for (const [name, [files, fault]] of Object.entries(LEAKS)) {
  test(`the linter fails when ${name}`, () => {
    assert.match(ownershipFaults({ ...SHARED, ...files }).join("\n"), fault);
  });
}

test("a page's sheet cannot restyle what other pages show", () => {
  const reaching = ["h1", ".button", ".page > header", ":is(.book, .page) p", "p:not(.book)"];
  for (const selector of [...reaching, ".book + .button", ".book, dialog"]) {
    const css = `.book {} @media print { ${selector} {} }`;
    const faults = ownershipFaults({ ...SHARED, "pages/tale/tale.css": css });
    assert.match(faults.join("\n"), /reaches outside pages\/tale/, selector);
  }
});

test("a component may arrange shared things, and name parts, inside its own elements", () => {
  const files = {
    "pages/tale/tale.css": ".page.book .button, .book .title + p {}",
    "pages/tale/book.js": `frame("book"); html\`<b class="button title"></b>\`;`,
    "pages/home/home.css": ".world .title {}",
  };
  assert.deepEqual(ownershipFaults({ ...SHARED, ...files }), []);
});
