// What widgets share: a control's id, its current value, and the label and messages around it.
import { html, noChange, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { valueAt } from "./paths.js";
import { redraw } from "./redraw.js";

/** @import { Control, Form } from "./types.js" */

export const idOf = (/** @type {Control} */ control, /** @type {Form} */ form) => `${form.id}-${control.path}`;

/** The engine's value, unless the user has changed the field since it answered. */
export function currentValue(/** @type {Control} */ control, /** @type {Form} */ form) {
  const entered = valueAt(form.draft, control.path);
  return entered === undefined || entered === valueAt(form.drawn, control.path) ? control.value : entered;
}

/** The id of a control's messages, for `aria-describedby`. */
export function describedBy(/** @type {Control} */ control, /** @type {Form} */ form, note = "") {
  return control.error || control.help || note ? `${idOf(control, form)}-note` : nothing;
}

/** A control's error, or else `note`, or else its help. */
export function messages(/** @type {Control} */ control, /** @type {Form} */ form, note = "") {
  const text = control.error || note || control.help;
  if (!text) return nothing;
  return html`<small id="${idOf(control, form)}-note" class=${control.error ? "problem" : "help"}>${text}</small>`;
}

/**
 * A label above one input.
 * @param {Control} control
 * @param {Form} form
 * @param {unknown} input
 */
export function labelled(control, form, input, note = "") {
  return html`<div class="field field-${control.widget}">
    <label for=${idOf(control, form)}>${control.label}</label>${input}${messages(control, form, note)}
  </div>`;
}

/**
 * A legend above several inputs.
 * @param {Control} control
 * @param {Form} form
 * @param {unknown} inputs
 */
export function framed(control, form, inputs, note = "") {
  return html`<fieldset class="field wide field-${control.widget}" aria-describedby=${describedBy(control, form, note)}>
    <legend>${control.label}</legend>${inputs}${messages(control, form, note)}
  </fieldset>`;
}

/** @type {WeakSet<Element>} */
const beingTyped = new WeakSet();

/** The text of the input that an event comes from. From now until it loses focus, `untyped` leaves it alone. */
export function typedText(/** @type {Event} */ event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input === document.activeElement && !beingTyped.has(input)) {
    beingTyped.add(input);
    input.addEventListener("blur", () => beingTyped.delete(input) && redraw(), { once: true });
  }
  return input.value;
}

/** Let the next drawing set an input's text again. */
export function doneTyping(/** @type {Element} */ input) {
  beingTyped.delete(input);
}

/** For `.value=`: keeps an input equal to `text`, except while it is being typed in. */
export const untyped = directive(
  class extends Directive {
    render(/** @type {string} */ text) {
      return text;
    }
    update(/** @type {any} */ part, /** @type {[string]} */ [text]) {
      if (!beingTyped.has(part.element) && part.element.value !== text) part.element.value = text;
      return noChange;
    }
  },
);

/** A number as typed, with any minus sign or decimal mark. Anything else goes to the engine as text, to be refused. */
export function asNumber(/** @type {string} */ typed) {
  const plain = typed.replace(/\s/g, "").replace(/[−–]/, "-").replace(",", ".");
  if (!plain) return undefined;
  return /^[+-]?\d{1,15}(\.\d*)?$/.test(plain) ? Number(plain) : typed;
}

export function selectAll(/** @type {Event} */ event) {
  /** @type {HTMLInputElement} */ (event.target).select();
}
