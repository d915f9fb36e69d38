// Draws the controls that the engine describes. A game that needs a widget of its own adds it to WIDGETS.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { keepButton, packOutcome } from "../views/packs/own.js";
import { framed, idOf, messages } from "./field.js";
import { tr } from "./language.js";
import { valueAt } from "./paths.js";
import { body } from "./widgets/body.js";
import { boxes, checks, segments, select, toggles } from "./widgets/choices.js";
import { corrections } from "./widgets/corrections.js";
import { fighter } from "./widgets/fighter.js";
import { flag, number, numberInput, numbers, text } from "./widgets/inputs.js";
import { monitor } from "./widgets/monitor.js";
import { searchable } from "./widgets/search.js";

/** @import { Control, Form, Refusal, Widget } from "./types.js" */

/** @type {Record<string, Widget>} */
const WIDGETS = {
  number,
  numbers,
  text,
  flag,
  segments,
  checks,
  toggles,
  boxes,
  fighter,
  monitor,
  search: (control, form) => searchable(control, form, { fields, refusals }),
  select: (control, form) =>
    html`${select(control, form)}${control.children ? html`<div class="wide inset">${fields(control.children, form)}${keeping(control, form)}</div>` : nothing}${control.table ? packOutcome(idOf(control, form)) : nothing}`,
  row,
  track: (control, form) => framed(control, form, html`<div class="track">${each(control.children ?? [], form)}</div>`),
  box: (control, form) => framed(control, form, html`<div class="inset">${fields(control.children ?? [], form)}</div>`),
  group: (control, form) => html`<div class="wide">${fields(control.children ?? [], form)}</div>`,
  list,
  body,
  corrections: (control, form) => corrections(control, form, grid),
};

/** Typed values become a row of the game master's pack, which the field then holds. @type {Widget} */
function keeping(control, form) {
  if (!control.table) return nothing;
  const typed = () => valueAt(form.draft, control.path);
  const hold = (/** @type {any} */ row) => form.edit(control.path, row);
  return html`<div class="actions keeping">${keepButton(idOf(control, form), control.table, typed, hold)}</div>`;
}

function each(/** @type {Control[]} */ controls, /** @type {Form} */ form) {
  return repeat(
    controls,
    (control) => control.path,
    (control) => WIDGETS[control.widget](control, form),
  );
}

/** Controls in a grid, whatever their place. */
export function grid(/** @type {Control[]} */ controls, /** @type {Form} */ form) {
  return html`<div class="fields">${each(controls, form)}</div>`;
}

/** Controls by their place: the common ones in view, the rare ones folded. */
export function fields(/** @type {Control[]} */ controls, /** @type {Form} */ form) {
  const at = (/** @type {string} */ place) => controls.filter((control) => control.place === place);
  const [rare, situation] = [at("rare"), at("situation")];
  return html`${grid([...at("main"), ...at("last")], form)}
    ${situation.length ? fold("Situation", situation, grid(situation, form)) : nothing}
    ${rare.length ? fold(tr("Plus de détails", "More details"), rare, grid(rare, form)) : nothing}`;
}

/**
 * A folded section that counts what is active inside, and opens by itself on an error.
 * @param {string} label
 * @param {Control[]} controls
 * @param {unknown} content
 */
export function fold(label, controls, content, counted = true) {
  const count = counted ? controls.reduce((sum, control) => sum + control.active, 0) : 0;
  const reveal = (/** @type {Element | undefined} */ element) => {
    if (element && hasError(controls)) element.toggleAttribute("open", true);
  };
  return html`<details class="fold" ${ref(reveal)}>
    <summary>${label} ${count ? html`<span class="count">${count}</span>` : nothing}</summary>
    ${content}
  </details>`;
}

/** @returns {boolean} */
function hasError(/** @type {Control[]} */ controls) {
  return controls.some((control) => control.error || hasError(control.children ?? []));
}

/** Short numbers side by side. @type {Widget} */
function row(control, form) {
  const cells = control.children ?? [];
  if (cells.length === 1) return number({ ...cells[0], label: `${control.label} ${cells[0].label}` }, form);
  const cell = (/** @type {Control} */ child) =>
    html`<div><label for=${idOf(child, form)}>${child.label}</label>${numberInput(child, form)}</div>`;
  const errors = cells.filter((child) => child.error).map((child) => messages(child, form));
  return framed(control, form, html`<div class="cells">${repeat(cells, (child) => child.path, cell)}</div>${errors}`);
}

/** @type {Widget} */
function list(control, form) {
  const entered = valueAt(form.draft, control.path);
  /** @type {unknown[]} */
  const items = Array.isArray(entered) ? entered : control.value;
  const item = (/** @type {Control} */ child, /** @type {number} */ index) => html`<li class="inset">
    ${child.children && child.widget !== "select" ? fields(child.children, form) : grid([child], form)}
    <button type="button" class="quiet" @click=${() =>
      form.edit(
        control.path,
        items.filter((_, other) => other !== index),
      )}>
      × ${tr("Retirer", "Remove")}<span class="unseen"> ${control.item} ${index + 1}</span>
    </button>
  </li>`;
  const add = html`<button type="button" ?disabled=${items.length >= control.max}
    @click=${() => form.edit(control.path, [...items, control.fresh])}>+ ${control.item}</button>`;
  return framed(control, form, html`<ol class="items">${control.children?.map(item)}</ol>${add}`);
}

/** What must be mended before there is an answer. A refused value that has no control can be removed from here. */
export function refusals(/** @type {Refusal[]} */ errors, /** @type {Form} */ form) {
  const line = (/** @type {Refusal} */ error) => html`<p>
    ${error.shown ? html`<b>${error.label}</b> — ${error.cause}` : (error.cause ?? error.message)}
    ${
      !error.shown && valueAt(form.draft, error.field) !== undefined
        ? html`<button type="button" @click=${() => form.edit(error.field, undefined)}>${tr("Retirer ce champ", "Remove this field")}</button>`
        : nothing
    }
  </p>`;
  return errors.length ? html`<div class="notice error" role="alert">${errors.map(line)}</div>` : nothing;
}
