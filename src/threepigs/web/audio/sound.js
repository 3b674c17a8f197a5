/** Sound effects, made on the spot from tones and noise. */

import { audio } from "./context.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * Play a source through a swell and a fade.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The end of the source's chain.
 * @param {AudioParam} pitch
 * @param {{from: number, to?: number, delay?: number, length: number, volume?: number, swell?: number}} shape
 */
function voice(
  source,
  output,
  pitch,
  { from, to = from, delay = 0, length, volume = 0.16, swell = 0.01 },
) {
  const start = source.context.currentTime + delay;
  const gain = new GainNode(source.context, { gain: 0 });
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  gain.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + swell)
    .exponentialRampToValueAtTime(0.001, start + length);
  output.connect(gain).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}

/**
 * @param {Parameters<typeof voice>[3]} shape
 * @param {OscillatorType} [type]
 */
function tone(shape, type = "triangle") {
  const oscillator = new OscillatorNode(/** @type {AudioContext} */ (context), { type });
  voice(oscillator, oscillator, oscillator.frequency, shape);
}

/** @param {Parameters<typeof voice>[3]} shape */
function noise(shape) {
  const within = /** @type {AudioContext} */ (context);
  if (!hiss) {
    hiss = within.createBuffer(1, within.sampleRate / 2, within.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(within, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(within, { type: "bandpass", Q: 1.4 });
  voice(source, source.connect(filter), filter.frequency, { volume: 0.5, ...shape });
}

/**
 * @param {number[]} semitones Above the C in the middle of a child's voice.
 * @param {number} beat
 */
function tune(semitones, beat) {
  semitones.forEach((step, n) => {
    tone({ from: 523.25 * 2 ** (step / 12), delay: n * beat, length: beat * 2.6 });
  });
}

/** Each colour of pig has a voice of its own: a pitch, and so many grunts. */
const OINKS = [
  [330, 2],
  [230, 2],
  [270, 3],
  [420, 3],
  [150, 1],
];
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** @satisfies {Record<string, (count: number) => void>} */
const EFFECTS = {
  tap: () => tone({ from: 620, to: 840, length: 0.08 }, "sine"),
  no: () => tune([-8, -12], 0.09),
  oink: (pig) => {
    const [from, grunts] = OINKS[pig % OINKS.length];
    for (let n = 0; n < grunts; n++) {
      const shape = { delay: n * 0.17, length: 0.15, swell: 0.04 };
      tone({ ...shape, from, to: from * (pig % 2 ? 0.62 : 1.5), volume: 0.1 }, "sawtooth");
      noise({ ...shape, from: from * 4, to: from * 2.5, volume: 0.3 });
    }
  },
  growl: () => tone({ from: 110, to: 70, length: 0.5, swell: 0.15, volume: 0.1 }, "sawtooth"),
  quack: () => tone({ from: 620, to: 400, length: 0.16, volume: 0.08 }, "square"),
  rustle: () => noise({ from: 4200, to: 2200, length: 0.35, swell: 0.1, volume: 0.2 }),
  boing: () => tone({ from: 220, to: 700, length: 0.25 }, "sine"),
  pop: () => tone({ from: 300, to: 1100, length: 0.09, volume: 0.3 }, "sine"),
  tweet: () => {
    for (const delay of [0, 0.12, 0.3])
      tone({ from: 2100, to: 3000, delay, length: 0.09, volume: 0.07 }, "sine");
  },
  hoot: () => {
    for (const delay of [0, 0.3])
      tone({ from: 420, to: 370, delay, length: 0.3, swell: 0.08 }, "sine");
  },
  croak: () => {
    for (const delay of [0, 0.05, 0.1, 0.24, 0.29])
      tone({ from: 150, to: 190, delay, length: 0.05, volume: 0.08 }, "square");
  },
  splash: () => noise({ from: 900, to: 3600, length: 0.45, swell: 0.03 }),
  munch: () => {
    for (const delay of [0, 0.18, 0.36, 0.54]) noise({ from: 700, to: 300, delay, length: 0.1 });
  },
  snore: () => {
    tone({ from: 62, to: 84, length: 0.8, swell: 0.5, volume: 0.12 }, "sawtooth");
    tone({ from: 1300, to: 700, delay: 0.9, length: 0.6, swell: 0.1, volume: 0.06 }, "sine");
  },
  knock: () => {
    for (const delay of [0, 0.16]) tone({ from: 190, to: 120, delay, length: 0.07, volume: 0.45 });
  },
  chime: () => tune([4, 9], 0.1),
  rattle: () => {
    for (const delay of [0, 0.09, 0.2, 0.28, 0.42, 0.55])
      noise({ from: 2400 - delay * 1800, delay, length: 0.05 });
  },
  hop: (count) => tone({ from: 330 * 2 ** (MAJOR_SCALE[count % 8] / 12), length: 0.2 }),
  place: () => tone({ from: 240, to: 90, length: 0.16, volume: 0.35 }),
  collect: () => tune([7, 12], 0.07),
  cheer: () => tune([0, 4, 7, 12], 0.09),
  giggle: () => tune([12, 9, 12, 9, 14], 0.06),
  spin: (seconds) => {
    for (let n = 0; n < 18; n++)
      noise({ from: 3000, delay: seconds * (1 - Math.sqrt(1 - n / 18)), length: 0.03 });
  },
  wolf: () => {
    tone({ from: 260, to: 520, length: 0.5, swell: 0.3 }, "sine");
    tone({ from: 520, to: 330, delay: 0.32, length: 0.9, swell: 0.08 }, "sine");
  },
  huff: () => noise({ from: 300, to: 1300, length: 0.8, swell: 0.6, volume: 0.3 }),
  puff: () => noise({ from: 1400, to: 260, length: 1.3, swell: 0.1 }),
  tumble: () => {
    for (const delay of [0, 0.1, 0.17, 0.3])
      tone({ from: 320 - delay * 500, to: 80, delay, length: 0.14, volume: 0.25 });
  },
  sag: () => tone({ from: 380, to: 130, length: 0.9, swell: 0.1 }),
  win: () => tune([0, 4, 7, 12, 7, 12, 16, 19], 0.14),
};

/** @typedef {keyof typeof EFFECTS} Effect */

/**
 * @param {Effect} effect
 * @param {number} [count] Which hop of a move it is, how many seconds a spin lasts, or which pig.
 */
export function sound(effect, count = 0) {
  context = audio();
  if (context) EFFECTS[effect](count);
}
