// The two sides: their panels, their presets, and swapping them.
import { html } from "lit-html";
import { app } from "../../shell/state.js";
import { fields } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { rosterPresets } from "./roster.js";
import { calculator, change } from "./state.js";

/** @import { Form, Option, Preset } from "../../ui/types.js" */
/** @import { Side } from "./state.js" */

/** Whether the answer on screen is about the form on screen. A ready engine catches up faster than the eye. */
export const isCurrent = () => app.engineReady || calculator.draft === calculator.drawn;

/** @returns {(Preset & Option)[]} */
function presets() {
  const [own, usual] = [rosterPresets(), app.catalogue?.presets ?? []];
  return own.length ? [...own, ...usual.map((preset) => ({ family: tr("Profils", "Presets"), ...preset }))] : usual;
}

export const presetOf = (/** @type {unknown} */ combatant) =>
  presets().find((preset) => same(preset.combatant, combatant));

/** The draft without its dice: a new blow needs new ones. */
export function unrolled() {
  const { rolls: _rolls, choices: _choices, seed: _seed, ...draft } = calculator.draft;
  return draft;
}

/** Fill a side, leaving nothing of the fighter who was there. */
function load(/** @type {Side} */ side, /** @type {Preset} */ preset) {
  const other = side.action === "attack" ? "defence" : "attack";
  const { choices: _, ...draft } = calculator.draft;
  change({ ...draft, [side.id]: preset.combatant, [side.action]: preset[side.action] ?? {} });
  calculator.benched = { ...calculator.benched, [other]: preset[other] };
}

export function swap() {
  const { attacker, defender, attack = {}, defence = {}, choices: _, ...rest } = calculator.draft;
  change({
    ...rest,
    attacker: defender,
    defender: attacker,
    attack: calculator.benched.attack ?? presetOf(defender)?.attack ?? {},
    defence: calculator.benched.defence ?? presetOf(attacker)?.defence ?? {},
  });
  calculator.benched = { attack, defence };
}

export function sidePanel(/** @type {Side} */ side, /** @type {Form} */ form) {
  const current = presetOf(calculator.draft[side.id]);
  const options = [
    ...(current ? [] : [{ id: null, label: tr("Choisir un profil…", "Choose a preset…") }]),
    ...presets(),
  ];
  const onChange = (/** @type {Event} */ event) => {
    const preset = presets().find((candidate) => candidate.id === chosenIn(options, event)?.id);
    if (preset) load(side, preset);
  };
  return html`<section class="card side ${side.id}" aria-labelledby="${side.id}-title">
    <header>
      <h2 id="${side.id}-title">${side.label}</h2>
      <p class="reading ${app.live ? "" : "prebuilt"}">${isCurrent() && calculator.preview?.odds ? side.reading : ""}</p>
    </header>
    <select class="preset" name="preset.${side.id}" aria-label="${tr("Profil", "Preset")} — ${side.label}" @change=${onChange}>
      ${menuOptions(options, current?.id)}
    </select>
    ${fields(side.controls, form)}
  </section>`;
}
