/** Real answers from the Python core, for tests of the pages' models. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PYTHON = process.env.THREEPIGS_PYTHON ?? `${ROOT}.venv/bin/python`;

/**
 * Call a function of `support/web/answers.py`. Each call starts Python, so ask once for a whole file.
 * @param {string} name
 * @param {...unknown} details
 */
export function askCore(name, ...details) {
  const options = { cwd: ROOT, input: JSON.stringify(details), maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync(PYTHON, ["-m", "support.web.answers", name], options).toString());
}
