// The buttons that change the fighters. The engine gives the new draft: nothing about a fighter is decided here.
import { html, nothing } from "lit-html";
import { app } from "../../shell/state.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { shelf } from "../../ui/shelf.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { rosterPresets } from "./roster.js";
import { calculator, edit, transform } from "./state.js";

/** @import { Form, Option, Preset } from "../../ui/types.js" */

/** The form of the draft. A widget's way of healing, such as « Tout guérir », heals its whole fighter. @returns {Form} */
export function draftForm(/** @type {string} */ id) {
  const heal = (/** @type {string} */ path) => transform("heal", { paths: [path.replace(/\.[^.]*$/, "")] });
  return { id, draft: calculator.draft, drawn: calculator.drawn, edit, heal };
}

/** @returns {(Preset & Option)[]} */
function presets() {
  const { creatures, presets: corrected } = shelf();
  const own = [...rosterPresets(), ...creatures];
  const usual = (app.catalogue?.presets ?? []).map((each) => ({
    ...each,
    combatant: corrected[each.id] ?? each.combatant,
  }));
  return own.length ? [...own, ...usual.map((preset) => ({ family: tr("Profils", "Presets"), ...preset }))] : usual;
}

function presetOf(/** @type {any} */ combatant) {
  const sheet = (/** @type {any} */ { name: _name, tactic: _tactic, ...rest }) => rest;
  return combatant ? presets().find((preset) => same(sheet(preset.combatant), sheet(combatant))) : undefined;
}

/**
 * The menu that fills a side.
 * @param {string} side
 * @param {string} name
 */
export function presetMenu(side, name) {
  const current = presetOf(calculator.draft[side]);
  const options = [
    ...(current ? [] : [{ id: null, label: tr("Choisir un profil…", "Choose a preset…") }]),
    ...presets(),
  ];
  const onChange = (/** @type {Event} */ event) => {
    const preset = presets().find((candidate) => candidate.id === chosenIn(options, event)?.id);
    if (preset) transform("load", { side, preset });
  };
  return html`<select class="preset" name="preset.${side}" aria-label="${tr("Profil", "Preset")} — ${name}" @change=${onChange}>
    ${menuOptions(options, current?.id)}
  </select>`;
}

/** For a fighter that has been through something. */
export function healButton(/** @type {string} */ side) {
  if (typeof calculator.draft[side]?.state !== "object") return nothing;
  return html`<button type="button" class="heal" data-heal=${side} @click=${() => transform("heal", { paths: [side] })}>
    ${tr("Remettre sur pied", "Heal and rearm")}</button>`;
}
