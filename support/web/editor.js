/** The board editor with no browser, and a core whose answers come when a test says so. */

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { Refused } from "../../src/threepigs/web/base/refused.js";
import { Editor, load } from "../../src/threepigs/web/games/dice/real-table/editor.js";
import { PYTHON, ROOT } from "./core.js";

const stdio = ["pipe", "pipe", "inherit"];
const python = spawn(PYTHON, ["-m", "support.web.positions"], { cwd: ROOT, stdio });
const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
const known = new Map();
after(() => python.stdin.end());

/** The status and the body that the real core gives for a line. */
export async function said(line) {
  if (!known.has(line)) {
    python.stdin.write(`${line}\n`);
    known.set(line, answers.next());
  }
  return JSON.parse((await known.get(line)).value);
}

/** The coach is a stand-in, whose advice only says which position it is about. */
export async function ask({ path, position }) {
  const [status, body] = await said(position);
  if (status >= 400) throw new Refused(status, body);
  return path === "/analyses" ? { about: position } : body;
}

const tick = () => new Promise(setImmediate);

/** An open editor, its `address`, and the requests that are `waiting`. */
export async function visit(address) {
  const tab = {
    address,
    waiting: [],
    /** Let one request end, with its answer or else with an error. */
    async deliver(number, error) {
      const [{ question, resolve }] = tab.waiting.splice(number, 1);
      await said(question.position);
      resolve(error ? Promise.reject(error) : ask(question));
      await tick();
    },
    async settle() {
      while (tab.waiting.length) await tab.deliver(tab.waiting.length - 1);
      return tab.editor.now;
    },
  };
  tab.editor = new Editor(await load(address, ask), {
    ask: (question) => new Promise((resolve) => tab.waiting.push({ question, resolve })),
    edited(line) {
      tab.address = line;
    },
  });
  tab.editor.open();
  return tab;
}
