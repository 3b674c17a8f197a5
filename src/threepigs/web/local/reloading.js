/**
 * Getting a lost database back. In Safari only loading the page again does that, in all versions
 * without https://webkit.org/b/309386 and https://webkit.org/b/314932.
 */

const MARK = "threepigs.reloaded";

/** Only once, so that a database that stays lost is reported and the page does not load for ever. */
export function reloadOnce() {
  withMarks((marks) => {
    if (marks.getItem(MARK)) return;
    marks.setItem(MARK, "yes");
    location.reload();
  });
}

// It is lost while the app is in the background, so each return may need another reload.
addEventListener("visibilitychange", () => {
  if (!document.hidden) withMarks((marks) => marks.removeItem(MARK));
});

/** @param {(marks: Storage) => void} use */
function withMarks(use) {
  try {
    use(sessionStorage);
  } catch {
    // All storage is blocked, which no reload would change.
  }
}
