// The form of one sheet, new or stored. One that is left half filled in is kept, until it is saved or discarded.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { app } from "../../shell/state.js";
import { fields, grid, refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { shelf } from "../../ui/shelf.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { typingKept } from "../combat/actions.js";
import { Draft } from "../combat/draft.js";
import { inOrder } from "../combat/play.js";
import { LIST, sheetScreen, showScreen } from "../combat/screens.js";
import { keepButton, packOutcome } from "../packs/own.js";
import { sideOf, withSide } from "./sheets.js";
import { startingPoints, woundsInView } from "./starting.js";
import { roster, saveMember } from "./state.js";

/** @import { Stored } from "../../storage/database.js" */
/** @import { Preset } from "./starting.js" */
/** @import { Member } from "./state.js" */

/**
 * `seen` and `start` are as they were when the form opened.
 * @typedef {{system: string, draft: Draft, seen?: Stored, start: any, wounds: string[], presets: Preset[], preset?: string}} Editing
 */

/** @type {Editing | null} */
let editing = null;
/** The forms left with changes in them. @type {Editing[]} */
let aside = [];

const isChanged = (/** @type {Editing | null} */ open) => Boolean(open && !same(open.draft.params, open.start));

/** The current game's forms that wait to be finished, each with its record's id, or "" for a new sheet. */
export const unfinished = () =>
  aside
    .filter(({ system }) => system === app.system)
    .map((open) => ({
      id: open.seen?.id ?? "",
      name: String(open.draft.params.sheet?.name ?? ""),
      resume: () => show(open),
    }));

/** Close the form, and keep what was typed in it. */
export function setAside() {
  if (editing && isChanged(editing)) aside.push(editing);
  editing = null;
}

window.addEventListener("beforeunload", (event) => (aside.length || isChanged(editing)) && event.preventDefault());

/** The id of the record being edited, "" for a new sheet, or null. */
export const edited = () => (editing?.system === app.system ? (editing.seen?.id ?? "") : null);

export async function openEditor(/** @type {Member | null} */ member) {
  const id = member?.record.id ?? "";
  if (edited() === id) return focusSoon("sheet-sheet.name");
  const waiting = unfinished().find((each) => each.id === id);
  if (waiting) return waiting.resume();
  const { system } = app;
  const { presets: all, wounds } = await startingPoints(system);
  const presets = member ? [] : all;
  const { sheet, played, count, side } = member?.fighter ?? { sheet: presets[0].sheet };
  const describe = async (/** @type {any} */ draft) => ({
    ...(await call("roster.form", { system, draft: withSide(draft) })),
    draft,
  });
  const first = await describe({ sheet, played, count, side: side && sideOf({ side }) });
  const draft = new Draft("sheet", { action: "sheet" }, first, describe);
  show({ system, draft, seen: member?.record, start: draft.params, wounds, presets, preset: presets[0]?.id });
}

function show(/** @type {Editing} */ open) {
  showScreen(sheetScreen(open.seen?.id ?? ""), edited() === null ? "forward" : "instead");
  setAside();
  aside = aside.filter((other) => other !== open);
  editing = open;
  roster.told = null;
  focusSoon("sheet-sheet.name");
}

/** Have the forms worded again, in the current language. */
export function rewordEditor() {
  for (const open of [editing, ...aside]) open?.draft.reword();
}

function focusSoon(/** @type {string} */ id) {
  redraw();
  queueMicrotask(() => document.getElementById(id)?.focus());
}

function close() {
  const id = editing?.seen?.id;
  editing = null;
  showScreen(LIST, "closing");
  focusSoon(id ? `sheet-${id}` : "new-sheet");
}

export function editor() {
  if (!editing) return nothing;
  const open = editing;
  const { draft } = open;
  const presets = open.seen ? [] : [...open.presets, ...shelf().creatures];
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    inOrder(async () => {
      const command = editing === open && (await draft.command());
      if (!command) return;
      const state = /** @type {any} */ (open.seen)?.fighter.state;
      await saveMember("list", { ...command.params, system: open.system, state }, open.seen);
      close();
    });
  };
  const onPreset = (/** @type {Event} */ event) => {
    const preset = presets.find((candidate) => candidate === chosenIn(presets, event));
    if (!preset) return;
    open.preset = preset.id;
    draft.startFrom({ ...draft.params, sheet: preset.sheet });
  };
  const controls = woundsInView(draft.preview.controls, open.wounds, open.start.sheet);
  const first = ["sheet.name", "side", "count", "played"].flatMap((path) =>
    controls.filter((each) => each.path === path),
  );
  return html`<form class="action-form sheet-form" id="sheet" aria-label=${tr("Fiche", "Sheet")} novalidate @submit=${onSubmit}>
    ${
      presets.length
        ? html`<div class="field"><label for="sheet-preset">${tr("Partir d’un profil", "Start from a preset")}</label>
          <select id="sheet-preset" @change=${onPreset}>${menuOptions(presets, open.preset)}</select>${typingKept(draft)}</div>`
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
      ${keepButton("sheet", "creatures", () => draft.params.sheet)}
      <button type="button" class="quiet" @click=${close}>${tr("Abandonner", "Discard")}</button>
    </div>
    ${packOutcome("sheet")}
  </form>`;
}
