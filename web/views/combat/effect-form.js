// The small form in which a game master makes an effect.
import { fields } from "../../ui/controls.js";

/** @import { Draft } from "./draft.js" */

export function effectFields(/** @type {Draft} */ draft) {
  return fields(draft.preview.controls, draft.form);
}
