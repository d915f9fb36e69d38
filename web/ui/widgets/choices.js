// Widgets that pick from a list.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { currentValue, describedBy, framed, idOf, labelled } from "../field.js";
import { fold, tr } from "../language.js";
import { same, valueAt } from "../paths.js";
import { optionsOf } from "../shelf.js";

/** @import { Control, Form, Option, Widget } from "../types.js" */

/** A hint this short, such as a weapon's damage, fits in the closed menu. */
const SHORT_HINT = 10;

const MOST_NAMES = 3;

const keyOf = (/** @type {unknown} */ id) =>
  id === null || id === undefined ? "" : typeof id === "object" ? "*" : String(id);

/** The id of the option that an entered value stands for: a row that is written out is known by what its option `sets`. */
const idFor = (/** @type {Option[]} */ options, /** @type {unknown} */ value) =>
  value instanceof Object ? (options.find(({ id, sets }) => id !== "*" && same(sets, value))?.id ?? value) : value;

/** The first few of an option's other names that its label does not already say. */
export function otherNames(/** @type {Option} */ { label, names = [] }) {
  return names
    .filter((name) => !fold(label).includes(fold(name)))
    .slice(0, MOST_NAMES)
    .join(", ");
}

/** Why the user's own choice is not the one in force. */
function setAside(/** @type {Control} */ control) {
  const option = control.options?.find((candidate) => candidate.id === control.set_aside);
  return option?.forbidden
    ? tr(`${option.label} écarté : ${option.forbidden}.`, `${option.label} set aside: ${option.forbidden}.`)
    : "";
}

/**
 * The `<option>`s of a menu, grouped by family.
 * @param {Option[]} options
 * @param {unknown} chosen
 */
export function menuOptions(options, chosen) {
  const draw = (/** @type {Option} */ option) => {
    const selected = keyOf(option.id) === keyOf(chosen);
    const short = option.hint && option.hint.length <= SHORT_HINT;
    const more = option.forbidden ?? (short || selected ? "" : option.hint);
    const names = selected ? "" : otherNames(option);
    const words = `${option.label}${short ? ` (${option.hint})` : ""}${names ? ` · ${names}` : ""}${more ? ` — ${more}` : ""}`;
    return html`<option value=${keyOf(option.id)} ?selected=${selected} .selected=${live(selected)} ?disabled=${Boolean(option.forbidden)}>${words}</option>`;
  };
  return [...new Set(options.map((option) => option.family))].map((family) => {
    const members = options.filter((option) => option.family === family).map(draw);
    return family ? html`<optgroup label=${family}>${members}</optgroup>` : members;
  });
}

/** The option that a menu's event has chosen. */
export function chosenIn(/** @type {Option[]} */ options, /** @type {Event} */ event) {
  return options.find((option) => keyOf(option.id) === /** @type {HTMLSelectElement} */ (event.target).value);
}

/** @type {Widget} */
export function select(control, form) {
  const options = optionsOf(control);
  const value = idFor(options, currentValue(control, form));
  const hint = options.find((option) => option.id === value)?.hint ?? "";
  const note = setAside(control) || (hint.length > SHORT_HINT ? hint : "");
  const onChange = (/** @type {Event} */ event) => {
    const option = chosenIn(options, event);
    if (option) form.edit(control.path, option.sets ?? option.id);
  };
  const menu = html`<select id=${idOf(control, form)} name=${control.path} aria-invalid=${Boolean(control.error)}
    aria-describedby=${describedBy(control, form, note)} @change=${onChange}>${menuOptions(options, value)}</select>`;
  return labelled(control, form, menu, note);
}

/**
 * @param {Control} control
 * @param {Form} form
 * @param {Option} option
 * @param {unknown} caption
 */
export function radioPill(control, form, option, caption = option.label) {
  return html`<label class="pill">
    <input type="radio" name=${control.path} value=${keyOf(option.id)} .checked=${live(option.id === (currentValue(control, form) ?? null))}
      @change=${() => form.edit(control.path, option.id)}>
    <span>${caption}</span>
  </label>`;
}

/** One tap among a few. The forbidden ones are left out, and the reason is given when it leaves nothing. @type {Widget} */
export function segments(control, form) {
  const options = control.options ?? [];
  const open = options.filter((option) => !option.forbidden);
  const pills = open.map((option) => radioPill(control, form, option));
  const reason = open.length < 2 ? (options.find((option) => option.forbidden)?.forbidden ?? "") : "";
  return framed(control, form, html`<div class="pills">${pills}</div>`, setAside(control) || reason);
}

/** The ids chosen in a list of several. */
export function chosenIds(/** @type {Control} */ control, /** @type {Form} */ form) {
  const options = optionsOf(control);
  return [currentValue(control, form) ?? []].flat().map((each) => idFor(options, each));
}

/**
 * Add or remove one option. Those that are set aside stay in the draft, unless one was refused outright.
 * @param {Control} control
 * @param {Form} form
 * @param {Pick<Option, "id" | "sets">} option
 * @param {boolean} wanted
 */
export function toggle(control, form, { id, sets }, wanted) {
  const options = optionsOf(control);
  const entered = valueAt(form.draft, control.path);
  const held = Array.isArray(entered) && !control.error ? entered : chosenIds(control, form);
  const others = held
    .map((each) => (each instanceof Object ? readAs(control, form, each) : each))
    .filter((each) => idFor(options, each) !== id)
    .map((each) => options.find((option) => option.id === each)?.sets ?? each);
  form.edit(control.path, wanted ? [...others, sets ?? id] : others);
}

/** A link may write a row otherwise than the engine does, which lists such rows last, in their order. */
function readAs(/** @type {Control} */ control, /** @type {Form} */ form, /** @type {object} */ row) {
  const written = [valueAt(form.drawn, control.path)].flat().filter((each) => each instanceof Object);
  const read = (control.options ?? []).filter((option) => option.sets);
  return (written.length === read.length && read[written.indexOf(row)]?.sets) || row;
}

/**
 * @param {Control} control
 * @param {Form} form
 * @param {string} look
 */
function checkboxes(control, form, look) {
  const chosen = chosenIds(control, form);
  return optionsOf(control)
    .filter((option) => !option.forbidden)
    .map(
      (option) => html`<label class=${look}>
        <input type="checkbox" name=${control.path} value=${keyOf(option.id)} .checked=${live(chosen.includes(option.id))}
          @change=${(/** @type {Event} */ event) => toggle(control, form, option, /** @type {HTMLInputElement} */ (event.target).checked)}>
        <span>${option.label} ${option.hint ? html`<small>${option.hint}</small>` : nothing}</span>
      </label>`,
    );
}

/** @type {Widget} */
export const checks = (control, form) =>
  framed(control, form, html`<div class="checks">${checkboxes(control, form, "check")}</div>`);

/** @type {Widget} */
export const toggles = (control, form) =>
  framed(control, form, html`<div class="pills">${checkboxes(control, form, "pill")}</div>`);

/** A row of damage boxes: `slots` are their values, and the field holds those of the ticked ones. @type {Widget} */
export function boxes(control, form) {
  const left = [...chosenIds(control, form)];
  /** @type {boolean[]} */
  const ticked = control.slots.map(
    (/** @type {number} */ slot) => left.includes(slot) && left.splice(left.indexOf(slot), 1).length > 0,
  );
  const flip = (/** @type {number} */ flipped) =>
    form.edit(
      control.path,
      control.slots.filter(
        (/** @type {number} */ _, /** @type {number} */ index) => ticked[index] !== (index === flipped),
      ),
    );
  const inputs = ticked.map(
    (checked, index) => html`<label class="pill box">
      <input type="checkbox" name=${control.path} value=${index} .checked=${live(checked)} @change=${() => flip(index)}>
      <span>${control.slots[index]}</span>
    </label>`,
  );
  return framed(control, form, html`<div class="pills">${inputs}</div>`);
}
