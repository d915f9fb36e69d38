// The form of one sheet, new or stored.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { app } from "../../shell/state.js";
import { fields, grid, refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { Draft } from "../combat/draft.js";
import { inOrder } from "../combat/play.js";
import { sideOf } from "./sheets.js";
import { startingPoints, woundsInView } from "./starting.js";
import { roster, saveMember } from "./state.js";

/** @import { Stored } from "../../storage/database.js" */
/** @import { Preset } from "./starting.js" */
/** @import { Member } from "./state.js" */

/**
 * `seen` and `sheet` are as they were when the form opened.
 * @type {{system: string, draft: Draft, seen?: Stored, sheet: object, wounds: string[], presets: Preset[], preset?: string} | null}
 */
let editing = null;

/** The id of the record being edited, "" for a new sheet, or null. */
export const edited = () => (editing?.system === app.system ? (editing.seen?.id ?? "") : null);

export async function openEditor(/** @type {Member | null} */ member) {
  const { system } = app;
  const { presets: all, wounds } = await startingPoints(system);
  const presets = member ? [] : all;
  const { sheet, played, count, side } = member?.fighter ?? { sheet: presets[0].sheet, side: "Adversaires" };
  const describe = async (/** @type {any} */ draft) => ({ ...(await call("roster.form", { system, draft })), draft });
  const first = await describe({ sheet, played, count, side: sideOf({ side }) });
  const draft = new Draft("sheet", { action: "sheet" }, first, describe);
  editing = { system, draft, seen: member?.record, sheet, wounds, presets, preset: presets[0]?.id };
  roster.told = null;
  focusSoon("sheet-sheet.name");
}

/** Have the open form worded again, in the current language. */
export const rewordEditor = () => editing?.draft.replace({ ...editing.draft.params });

function focusSoon(/** @type {string} */ id) {
  redraw();
  queueMicrotask(() => document.getElementById(id)?.focus());
}

function close() {
  const id = editing?.seen?.id;
  editing = null;
  focusSoon(id ? `sheet-${id}` : "new-sheet");
}

export function editor() {
  if (!editing) return nothing;
  const open = editing;
  const { draft, presets } = open;
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    inOrder(async () => {
      const command = editing === open && (await draft.command());
      if (!command) return;
      await saveMember("list", { ...command.params, system: open.system }, open.seen);
      close();
    });
  };
  const onPreset = (/** @type {Event} */ event) => {
    const preset = presets.find((candidate) => candidate === chosenIn(presets, event));
    if (!preset) return;
    open.preset = preset.id;
    draft.replace({ ...draft.params, sheet: preset.sheet });
  };
  const controls = woundsInView(draft.preview.controls, open.wounds, open.sheet);
  const first = ["sheet.name", "side", "count", "played"].flatMap((path) =>
    controls.filter((each) => each.path === path),
  );
  return html`<form class="action-form sheet-form" id="sheet" aria-label=${tr("Fiche", "Sheet")} novalidate @submit=${onSubmit}>
    ${
      presets.length
        ? html`<div class="field"><label for="sheet-preset">${tr("Partir d’un profil", "Start from a preset")}</label>
          <select id="sheet-preset" @change=${onPreset}>${menuOptions(presets, open.preset)}</select></div>`
        : nothing
    }
    ${grid(first, draft.form)}
    ${fields(
      controls.filter((control) => !first.includes(control)),
      draft.form,
    )}
    ${refusals(draft.errors, draft.form)}
    <div class="actions">
      <button type="submit" class="primary" id="save-sheet">${tr("Enregistrer", "Save")}</button>
      <button type="button" class="quiet" @click=${close}>${tr("Abandonner", "Discard")}</button>
    </div>
  </form>`;
}
