/** Pigs at home on a computer, a phone and a tablet, waving to each other. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, picture } from "./drawing.js";
import { pigHead } from "./pigs.js";
import { arranged } from "./scenery.js";

export const devices = picture(
  "0 0 320 130",
  svg`<rect x="102" y="18" width="124" height="88" rx="10" fill="#6b7894"/>
    <rect x="110" y="26" width="108" height="72" rx="4" fill="#c9ecf8" stroke-width="2"/>
    <path d="M100 106H228L240 120Q240 125 234 125H94Q88 125 88 120Z" fill="#c8d0dc"/><path d="M150 116H178"/>
    <g transform="rotate(-9 36 84)"><rect x="10" y="42" width="52" height="82" rx="10" fill="#3584d6"/>
      <rect x="16" y="50" width="40" height="62" rx="3" fill="#d8ebff" stroke-width="2"/><path d="M32 118h8" stroke=${CREAM}/></g>
    <g transform="rotate(8 284 80)"><rect x="254" y="36" width="60" height="86" rx="10" fill="#f2b01e"/>
      <rect x="260" y="44" width="48" height="66" rx="3" fill="#fff0bf" stroke-width="2"/><path d="M280 116h8" stroke=${CREAM}/></g>
    ${arranged([
      [pigHead(0, "cheering"), 164, 68, 0.66],
      [pigHead(1, "happy"), 36, 85, 0.38],
      [pigHead(2, "happy"), 284, 82, 0.44],
    ])}
    <path d="M90 30q-8 8-6 19M80 22q-13 13-10 30M238 22q8 6 8 17M246 12q13 10 13 22" stroke="#2b7f3b" stroke-width="3.5"/>`,
  "devices",
);
