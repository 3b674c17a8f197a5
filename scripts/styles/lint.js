/** Fails if a style sheet can reach another component's elements. Part of `npm run lint`. */

import { readdirSync, readFileSync } from "node:fs";
import { ownershipFaults } from "./ownership.js";

const WEB = new URL("../../src/threepigs/web/", import.meta.url);

const files = readdirSync(WEB, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(css|js)$/.test(file) && !file.startsWith("vendor/"))
  .sort()
  .map((file) => [file, readFileSync(new URL(file, WEB), "utf8")]);

const faults = ownershipFaults(Object.fromEntries(files));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
