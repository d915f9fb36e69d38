// The form of one row of a pack. It may open inside another form, so it is not a <form> itself.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { causeOf } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { language, tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { Draft } from "../combat/draft.js";
import { putRow } from "./own.js";

/** @import { Kit } from "../../ui/types.js" */

/**
 * @typedef {object} Request
 * @property {string} at where the form is drawn, and its outcome told
 * @property {string} table
 * @property {any} row what it starts from
 * @property {string} [name] that of the pack; by default the game master's
 * @property {string} [replaces] the name of the row that is being edited
 * @property {boolean} [corrects] whether it may bear a built-in row's name
 * @property {(written: any) => void} [onSaved] is given the row as a sheet holds it
 */

/** @type {(Request & {system: string, lang: string, draft: Draft, refusal?: {params: any, field: string, text: string}}) | null} */
let open = null;

export async function openRow(/** @type {Request} */ request) {
  const { system } = app;
  const describe = async (/** @type {any} */ draft) => ({
    ...(await call("packs.form", { system, table: request.table, draft })),
    draft,
  });
  const draft = new Draft("pack-row", { action: "row" }, await describe({ row: request.row }), describe);
  open = { ...request, system, lang: language(), draft };
  redraw();
  queueMicrotask(() => document.getElementById("pack-row-row.name")?.focus());
}

function close() {
  open = null;
  redraw();
}

async function save() {
  const editing = open;
  const command = await editing?.draft.command();
  if (!editing || !command) return;
  const { at, table, name, replaces, corrects, draft } = editing;
  try {
    const written = await putRow(at, { table, name, replaces, corrects, row: command.params.row });
    editing.onSaved?.(written);
    if (open === editing) close();
  } catch (error) {
    editing.refusal = { params: draft.params, field: Object(error).field, text: causeOf(error) };
    redraw();
  }
}

/** The form, if it is open in this place. */
export function rowEditor(/** @type {string} */ at, /** @type {Kit} */ { fields, refusals }) {
  if (open?.at !== at || open.system !== app.system) return nothing;
  const { draft } = open;
  if (open.lang !== language()) {
    open.lang = language();
    draft.reword();
  }
  const refusal = open.refusal?.params === draft.params ? open.refusal : undefined;
  const controls = draft.preview.controls.map((each) =>
    each.path === refusal?.field ? { ...each, error: refusal.text } : each,
  );
  const unplaced = refusal && !controls.some((each) => each.path === refusal.field);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.defaultPrevented || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    save();
  };
  return html`<div class="row-editor compact" id="pack-row" role="group" aria-label=${tr("Ligne de pack", "A pack’s row")} @keydown=${onKey}>
    ${fields(controls, draft.form)}
    ${refusals([...draft.errors, ...(unplaced ? [{ field: "", code: "", message: refusal.text }] : [])], draft.form)}
    <div class="actions">
      <button type="button" class="primary" id="save-row" @click=${save}>${tr("Enregistrer", "Save")}</button>
      <button type="button" class="quiet" @click=${close}>${tr("Abandonner", "Discard")}</button>
    </div>
  </div>`;
}
