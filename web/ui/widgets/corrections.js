// A table's own figures: those that it has corrected, and a menu of the others.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { framed } from "../field.js";
import { tr } from "../language.js";
import { chosenIn, menuOptions } from "./choices.js";

/** @import { Control, Form, Option } from "../types.js" */

/**
 * @param {Control} control
 * @param {Form} form
 * @param {(controls: Control[], form: Form) => unknown} grid
 */
export function corrections(control, form, grid) {
  const children = control.children ?? [];
  const pathOf = (/** @type {Option} */ option) => `${control.path}.${option.id}`;
  const options = [
    { id: null, label: tr("Choisir une valeur…", "Pick a value…") },
    ...(control.options ?? []).filter((option) => children.every((child) => child.path !== pathOf(option))),
  ];
  const add = (/** @type {Event} */ event) => {
    const option = chosenIn(options, event);
    if (option?.id) form.edit(pathOf(option), option.sets);
  };
  const item = (/** @type {Control} */ child) => html`<li class="inset">
    ${grid([child], form)}
    <button type="button" class="quiet" @click=${() => form.edit(child.path, undefined)}>
      × ${tr("Rétablir", "Restore")}<span class="unseen"> ${child.label}</span>
    </button>
  </li>`;
  const menu = html`<select name=${control.path} aria-label=${control.label} @change=${add}>${menuOptions(options, null)}</select>`;
  return framed(control, form, html`<ol class="items">${repeat(children, (child) => child.path, item)}</ol>${menu}`);
}
