// The notice above a set-up that has other options than the table's.
import { html, nothing } from "lit-html";
import { latest } from "../../runtime/engine.js";
import { report } from "../../shell/navigation.js";
import { optionsOf, setOptions } from "../../storage/options.js";
import { language, tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { calculator, followTable } from "./state.js";

let asked = "";
/** @type {string[]} */
let differences = [];

export function optionsNotice() {
  const { draft, ownOptions } = calculator;
  if (!ownOptions) return nothing;
  const payload = { system: draft.system, before: optionsOf(draft.system), after: draft.options };
  const key = JSON.stringify([language(), payload]);
  if (key !== asked) {
    asked = key;
    latest("differences", "reference.differences", payload).then((found) => {
      differences = found ?? differences;
      redraw();
    }, report);
  }
  const adopt = () => {
    setOptions(draft.system, draft.options ?? {});
    followTable();
  };
  return html`<p class="notice" role="status" id="own-options">
    <span>${tr(
      "Ce réglage a ses propres options, qui ne valent que pour lui : celles de votre table sont gardées.",
      "This set-up has options of its own, which hold only for it: your table’s are kept.",
    )} <small>${differences.join(tr(" ; ", "; "))}</small></span>
    <button type="button" id="table-options" @click=${followTable}>${tr("Revenir à celles de ma table", "Use my table’s")}</button>
    <button type="button" id="adopt-options" class="quiet" @click=${adopt}>${tr("Les adopter pour ma table", "Adopt them for my table")}</button>
  </p>`;
}
