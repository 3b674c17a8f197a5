/** Choosing among a browser's voices. */

/** Apple's jokes. Their names are translated, but Safari's `voiceURI` ends in an English one. */
const NOVELTIES =
  /(^|\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Apple's Eloquence voices sound like robots, and are only better than none. */
const ELOQUENCE = /\.eloquence\.|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b/;

/** @type {Record<string, string>} Codes whose first two letters are not their short form. */
const SHORT_CODES = { spa: "es", aut: "at", irl: "ie", mex: "mx" };

/**
 * Chrome on Android writes `en_us`, and Firefox there `eng-US-f000` or `eng-USA-f000`.
 * @param {string} tag
 * @returns {string[]} The language and the region, in two small letters each.
 */
function codesOf(tag) {
  const [language, region = ""] = tag.toLowerCase().split(/[-_]/);
  const known = /^(eng|fra|deu)$/.test(language) ? language.slice(0, 2) : language;
  return [SHORT_CODES[language] ?? known, SHORT_CODES[region] ?? region.slice(0, 2)];
}

/**
 * @param {RegExp} pattern
 * @param {SpeechSynthesisVoice} voice
 */
function isAmong(pattern, voice) {
  return pattern.test(voice.name) || pattern.test(voice.voiceURI);
}

/**
 * Only a voice that the browser calls local will do, though Chrome on Android says so of them all.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, language) {
  /** @param {string} tag @returns {(voice: SpeechSynthesisVoice) => boolean} */
  const withAccent = (tag) => (voice) => codesOf(voice.lang).join() === codesOf(tag).join();
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The strongest first. */
  const wishes = [
    (voice) => !isAmong(ELOQUENCE, voice),
    withAccent(navigator.language),
    (voice) => voice.default,
    // Safari calls every voice the default, which leaves the language's usual accent to decide.
    withAccent(`${language}-${new Intl.Locale(language).maximize().region}`),
  ];
  let left = voices.filter(
    (voice) =>
      voice.localService && codesOf(voice.lang)[0] === language && !isAmong(NOVELTIES, voice),
  );
  for (const wish of wishes) if (left.some(wish)) left = left.filter(wish);
  return left[0];
}
