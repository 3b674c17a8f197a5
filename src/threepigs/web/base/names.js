/** Players' names: tidying them, and telling them apart. */

/** The server refuses these: controls, halves of characters, and changes of direction. */
const UNFIT = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** Blank braille is no space to Unicode, but it looks like one. */
const SPACES = /[\s\u2800]+/g;
/** These stay inside a name, since emoji and some scripts are spelt with them. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/**
 * What a name looks like, whatever its capitals and hidden characters.
 * @param {string} name
 */
function appearance(name) {
  return name.replace(INVISIBLE, "").normalize("NFKC").replace(SPACES, " ").trim().toLowerCase();
}

/**
 * A name fit to send and to show, or none if there is nothing to see in it.
 * @param {string | null} typed
 */
export function tidyName(typed) {
  const name = (typed ?? "").replace(SPACES, " ").replace(UNFIT, "").trim();
  return appearance(name) ? name : null;
}

/**
 * The places in a list of the names that look like another.
 * @param {(string | null)[]} names
 */
export function lookalikes(names) {
  const looks = names.map((name) => name && appearance(name));
  return [...looks.keys()].filter(
    (n) => looks[n] && looks.indexOf(looks[n]) !== looks.lastIndexOf(looks[n]),
  );
}
