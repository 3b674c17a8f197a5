/** The button that saves a game as a `.pigs` file. */

import { atTable } from "../client/api.js";
import { button } from "../controls/buttons.js";
import { attempt } from "../controls/dialogs.js";
import { saveFile } from "../controls/files.js";
import { t } from "../words/words.js";

/** @param {string} id */
export function saveRecordButton(id) {
  const save = async () => saveFile(await atTable("GET", id, "/record"));
  return button("save", t("download"), () => attempt(save));
}
