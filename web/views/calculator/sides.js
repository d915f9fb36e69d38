// The two sides of one attack, and who attacks next.
import { html, nothing } from "lit-html";
import { fields } from "../../ui/controls.js";
import { states } from "../../ui/health.js";
import { tr } from "../../ui/language.js";
import { healButton, presetMenu } from "./changes.js";
import { calculator, edit, isCurrent, transform } from "./state.js";

/** @import { Form } from "../../ui/types.js" */
/** @import { Preview, Side } from "./record.js" */

export function sidePanel(/** @type {Side} */ side, /** @type {Form} */ form) {
  const named = calculator.draft[side.id]?.name;
  return html`<section class="card side ${side.id}" aria-labelledby="${side.id}-title">
    <header>
      <h2 id="${side.id}-title">${side.label}${named ? html` <small>${side.name}</small>` : nothing}</h2>
      <p class="reading">${isCurrent() && calculator.preview?.odds ? side.reading : ""}</p>
    </header>
    ${presetMenu(side.id, side.label)}
    ${side.card ? html`<div class="vitals carried">${states(side.card)}${healButton(side.id)}</div>` : nothing}
    ${side.undefended ? undefended(side) : nothing}
    ${fields(side.controls, form)}
  </section>`;
}

function undefended(/** @type {Side} */ side) {
  return html`<p class="notice" id="undefended"><span>${side.undefended}</span>
    <button type="button" @click=${() => edit(`${side.id}.tactic.attack`, {})}>${tr("Annuler cette attaque", "Take that attack back")}</button></p>`;
}

export function swapButton() {
  const label = tr("Échanger les rôles", "Swap sides");
  return html`<button type="button" id="swap" class="swap" title=${label} @click=${() => transform("swap")}>
    <span aria-hidden="true">⇄</span><span class="swap-label">${label}</span>
  </button>`;
}

/** With several targets, any of them may be the one who replies. */
export function replies(/** @type {Preview} */ { others, sides }) {
  if (!others.length) return nothing;
  const button = (/** @type {{among?: string, index?: number, name: string}} */ { name, ...who }) =>
    html`<button type="button" @click=${() => transform("swap", who)}>⇄ ${name}</button>`;
  return html`<div class="actions replies" id="replies"><small>${tr("Au tour de :", "Next to attack:")}</small>
    ${[{ name: sides[1].name }, ...others].map(button)}</div>`;
}
