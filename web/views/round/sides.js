// The round's two fighters. A narrow screen shows each one's summary, and the rest on demand: see round.css.
import { html, nothing } from "lit-html";
import { fold, grid } from "../../ui/controls.js";
import { badges, counters, health } from "../../ui/health.js";
import { tr } from "../../ui/language.js";
import { healButton, presetMenu } from "../calculator/changes.js";

/** @import { Form } from "../../ui/types.js" */
/** @import { Preview, Side } from "./types.js" */

export function fighters(/** @type {Preview} */ preview, /** @type {Form} */ form) {
  return preview.sides.map((side) => fighter(side, form));
}

/** What belongs to neither. */
export function sharedFolds(/** @type {Preview} */ preview, /** @type {Form} */ form) {
  return html`<div class="card folds">${preview.folds.map(({ label, controls }) => fold(label, controls, grid(controls, form)))}</div>`;
}

function fighter(/** @type {Side} */ side, /** @type {Form} */ form) {
  const { card, groups } = side;
  const title = `${form.id}-${side.id}-title`;
  const active = groups.situation.flatMap((control) =>
    control.widget === "checks"
      ? (control.options ?? []).filter((option) => control.value.includes(option.id)).map((option) => option.label)
      : control.active
        ? [control.label]
        : [],
  );
  const folded = (/** @type {string} */ label, /** @type {import("../../ui/types.js").Control[]} */ controls) =>
    controls.length ? fold(label, controls, grid(controls, form)) : nothing;
  return html`<section class="card side duellist ${side.id} ${card.out ? "out" : ""}" aria-labelledby=${title}>
    <header>
      <h2 id=${title}>${side.name}</h2>
      <label class="opener"><input type="checkbox" name="opened.${side.id}" data-view-only>
        <span><span aria-hidden="true">✎</span><span class="unseen">${tr("Modifier", "Edit")} ${side.name}</span></span></label>
      <small>${counters(card)} ${card.line}</small>
      <p class="habits">${side.summary}${active.map((label) => html` <span class="badge">${label}</span>`)}</p>
      <div class="vitals">${health(card.health, card.picture)}${badges(card)}</div>
    </header>
    <div class="tactic">
      ${presetMenu(side.id, side.name)}
      ${grid(groups.turn, form)}
      ${groups.attack.length ? grid(groups.attack, form) : nothing}
      ${side.undefended ? html`<p class="undefended">${side.undefended}</p>` : grid(groups.defence, form)}
      ${folded(tr("Ses circonstances", "Its circumstances"), groups.situation)}
    </div>
    <div class="sheet">
      ${grid(groups.sheet, form)}${healButton(side.id)}
      ${folded(tr("Plus de détails", "More details"), groups.rare)}
    </div>
  </section>`;
}
