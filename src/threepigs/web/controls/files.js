/** Handing a file to whoever is at this device. */

import { html } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { button, closeButton } from "./buttons.js";
import { openDialog } from "./dialogs.js";

const KEPT_MS = 60_000;

/** An iPad's home-screen app may not match its own display mode (https://webkit.org/b/264218). */
export const isOnHomeScreen = () =>
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/**
 * A home-screen app on an iPad has no downloads of its own, and so uses the share sheet.
 * @param {File} file
 */
export async function saveFile(file) {
  const files = [new File([file], file.name, { type: "application/octet-stream" })];
  if (!isOnHomeScreen() || !navigator.canShare?.({ files })) return download(files[0]);
  // Android shares only a few kinds of file, and downloads the rest.
  const share = () =>
    navigator.share({ files }).catch(({ name }) => name === "AbortError" || download(files[0]));
  if (navigator.userActivation?.isActive) return void (await share());
  // The sheet opens only just after a tap, and making the file took longer.
  await openDialog(
    () => t("file.ready"),
    (close) => {
      const save = () => share().then(() => close());
      return html`${closeButton(close)}<div class="row">${button("save", t("file.save"), save, "go")}</div>`;
    },
    "question",
  );
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
