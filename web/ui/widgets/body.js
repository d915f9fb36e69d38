// A body seen from the front: each location's hit points, armour and share of the blows.
import { html, nothing } from "lit-html";
import { framed, idOf, messages } from "../field.js";
import { tr } from "../language.js";
import { numberInput } from "./inputs.js";

/** @import { Widget } from "../types.js" */

/**
 * @typedef {{
 *   id: string, label: string, faces: string, hit_points: number, full: number, armour: number, chance: string,
 *   wound: string | null, wound_label: string
 * }} Part
 */

/**
 * @param {Part[]} parts from the feet up, as on the d20
 * @param {(part: Part, index: number) => unknown} name
 * @param {(part: Part, index: number) => unknown} points
 */
function figure(parts, name, points, small = false) {
  const draw = (/** @type {Part} */ part, /** @type {number} */ index) => {
    const state = part.wound ?? (part.hit_points < part.full ? "hurt" : "sound");
    return html`<li class="limb" data-part=${part.id} data-state=${state} title="${part.label} (${part.faces})">
      ${name(part, index)}
      <span class="limb-points">${points(part, index)}<span>/${part.full}<span class="unseen"> ${tr("PV", "HP")}</span></span></span>
      <span class="limb-facts"><span class=${part.armour ? "limb-armour" : ""}>${part.armour} ${tr("PA", "AP")}</span> <span>${part.chance}</span></span>
      ${part.wound ? html`<span class=${small ? "unseen" : "limb-wound"}>${part.wound_label}</span>` : nothing}
    </li>`;
  };
  const drawn = parts.map(draw);
  // Read from the head down, in the order in which they are seen.
  return html`<ul class="figure ${small ? "small" : ""}" data-right=${tr("droite", "right")} data-left=${tr("gauche", "left")}>${[6, 4, 3, 5, 2, 0, 1].map((index) => drawn[index])}</ul>`;
}

/** The diagram on a fighter's card, small enough for six of them on a screen. */
export function bodyPicture(/** @type {{parts: Part[]}} */ picture) {
  return figure(
    picture.parts,
    (part) => html`<span class="unseen">${part.label}</span>`,
    (part) => html`<b>${String(part.hit_points).replace("-", "−")}</b>`,
    true,
  );
}

/** The diagram in a form, where hit points are typed. @type {Widget} */
export function body(control, form) {
  const cells = control.children ?? [];
  const drawn = figure(
    control.parts,
    (part, index) => html`<label class="limb-name" for=${idOf(cells[index], form)}>${part.label}</label>`,
    (part, index) => numberInput({ ...cells[index], value: cells[index].value ?? part.hit_points }, form),
  );
  const heal = html`<button type="button" class="quiet" @click=${() => (form.heal ?? form.edit)(control.path, undefined)}>${tr("Tout guérir", "Heal all")}</button>`;
  const errors = cells.filter((cell) => cell.error).map((cell) => messages(cell, form));
  const key = tr("PV, armure, et part des coups qui portent.", "HP, armour, and share of the blows that land.");
  return framed(control, form, html`${drawn}${errors}${control.active ? heal : nothing}`, key);
}
