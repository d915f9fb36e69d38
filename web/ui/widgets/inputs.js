// Widgets that are typed in.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import {
  asNumber,
  currentValue,
  describedBy,
  doneTyping,
  idOf,
  labelled,
  messages,
  selectAll,
  typedText,
  untyped,
} from "../field.js";
import { language, tr } from "../language.js";

/** @import { Control, Form, Widget } from "../types.js" */

/** The bare input of a number. The up and down arrows step it. */
export function numberInput(/** @type {Control} */ control, /** @type {Form} */ form) {
  const value = currentValue(control, form) ?? "";
  const shown =
    typeof value === "number"
      ? String(value)
          .replace("-", "−")
          .replace(".", language() === "fr" ? "," : ".")
      : value;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    doneTyping(/** @type {Element} */ (event.target));
    step(control, form, event.key === "ArrowUp" ? 1 : -1);
  };
  return html`<input
    id=${idOf(control, form)} name=${control.path} type="text" inputmode=${control.decimal ? "decimal" : "numeric"}
    autocomplete="off" maxlength="20" .value=${untyped(String(shown))}
    aria-invalid=${Boolean(control.error)} aria-describedby=${describedBy(control, form)}
    @focus=${selectAll} @keydown=${onKey}
    @input=${(/** @type {Event} */ event) => form.edit(control.path, asNumber(typedText(event)))}
  >`;
}

function step(/** @type {Control} */ control, /** @type {Form} */ form, /** @type {number} */ by) {
  for (const input of document.getElementsByName(control.path)) doneTyping(input);
  const next = (Number(currentValue(control, form)) || 0) + by;
  form.edit(control.path, Math.max(control.min, Math.min(control.max, next)));
}

/** @type {Widget} */
export function number(control, form) {
  const button = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ verb) =>
    html`<button type="button" tabindex="-1" data-repeats aria-label="${verb} ${control.label}" @click=${() => step(control, form, by)}>${sign}</button>`;
  const less = button(-1, "−", tr("Diminuer", "Lower"));
  const more = button(1, "+", tr("Augmenter", "Raise"));
  return labelled(control, form, html`<div class="stepper">${less}${numberInput(control, form)}${more}</div>`);
}

/**
 * @param {Control} control
 * @param {Form} form
 * @param {string} shown
 * @param {(typed: string) => unknown} read
 */
function line(control, form, shown, read) {
  const input = html`<input
    id=${idOf(control, form)} name=${control.path} type="text" autocomplete="off" spellcheck="false" .value=${untyped(shown)}
    aria-invalid=${Boolean(control.error)} aria-describedby=${describedBy(control, form)}
    @input=${(/** @type {Event} */ event) => form.edit(control.path, read(typedText(event)))}
  >`;
  return labelled(control, form, input);
}

/** @type {Widget} */
export const text = (control, form) =>
  line(control, form, String(currentValue(control, form) ?? ""), (typed) => typed || undefined);

/** A list of numbers, on one line. @type {Widget} */
export const numbers = (control, form) =>
  line(control, form, [currentValue(control, form)].flat().join(" "), (typed) =>
    typed
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(asNumber),
  );

/** @type {Widget} */
export function flag(control, form) {
  const onChange = (/** @type {Event} */ event) =>
    form.edit(control.path, /** @type {HTMLInputElement} */ (event.target).checked);
  return html`<div class="field wide field-flag">
    <label class="check">
      <input type="checkbox" name=${control.path} .checked=${live(currentValue(control, form) === true)}
        aria-describedby=${describedBy(control, form)} @change=${onChange}>
      <span>${control.label}</span>
    </label>
    ${messages(control, form)}
  </div>`;
}
