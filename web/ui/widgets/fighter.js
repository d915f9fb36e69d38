// Picking a fighter: one tap for the first few, who are the likeliest, and a menu for the others.
import { html, nothing } from "lit-html";
import { currentValue, framed } from "../field.js";
import { chosenIn, menuOptions, radioPill } from "./choices.js";

const MOST_PILLS = 5;

/** "Garde 2" after "Garde 1" shows its number alone. */
export function caption(/** @type {string} */ name, before = "") {
  const [, stem, number] = name.match(/^(.+ )(\d+)$/) ?? [];
  return stem && before.replace(/\d+$/, "") === stem ? html`<span class="unseen">${stem}</span>${number}` : name;
}

/** An option's `hint` is its side. @type {import("../types.js").Widget} */
export function fighter(control, form) {
  const options = control.options ?? [];
  const value = currentValue(control, form) ?? null;
  const side = options.find((option) => option.id !== null)?.hint;
  const pills = options.filter(
    (option, index) => option.id === value || (index < MOST_PILLS && (option.id === null || option.hint === side)),
  );
  const others = [
    { id: "", label: "…" },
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
    html`<div class="pills">${pills.map((option, index) => radioPill(control, form, option, caption(option.label, pills[index - 1]?.label)))}${menu}</div>`,
  );
}
