// Picking a fighter: one tap for the first few, who are the likeliest, and a menu for the others.
import { html, nothing } from "lit-html";
import { currentValue, framed } from "../field.js";
import { tr } from "../language.js";
import { chosenIn, menuOptions, radioPill } from "./choices.js";

const MOST_PILLS = 5;

/** An option's `hint` is its side. @type {import("../types.js").Widget} */
export function fighter(control, form) {
  const options = control.options ?? [];
  const value = currentValue(control, form) ?? null;
  const side = options.find((option) => option.id !== null)?.hint;
  const pills = options.filter(
    (option, index) => option.id === value || (index < MOST_PILLS && (option.id === null || option.hint === side)),
  );
  const others = [
    { id: "", label: tr("Autre…", "Other…") },
    ...options.filter((option) => !pills.includes(option)).map(({ id, label, hint }) => ({ id, label, family: hint })),
  ];
  const onChange = (/** @type {Event} */ event) => form.edit(control.path, chosenIn(others, event)?.id || value);
  const menu =
    others.length > 1
      ? html`<select aria-label=${control.label} @change=${onChange}>${menuOptions(others, "")}</select>`
      : nothing;
  return framed(
    control,
    form,
    html`<div class="pills"><span aria-hidden="true" class="arrow">→</span>${pills.map((option) => radioPill(control, form, option))}${menu}</div>`,
  );
}
