// A condition monitor, as on a sheet: crosses from the left, strokes after them, and each penalty under its box.
import { html, nothing, svg } from "lit-html";
import { currentValue, framed, idOf, messages } from "../field.js";
import { tr } from "../language.js";
import { valueAt } from "../paths.js";
import { numberInput } from "./inputs.js";

/** @import { Control, Widget } from "../types.js" */
/** @typedef {{physical: number, stun: number, overflow: number}} Marks */
/** @typedef {"physical" | "stun" | "free"} Mark */
/** @typedef {{label: string, value: Marks, rows: number[][], surplus: number, summary: string}} Picture */

const DRAWINGS = {
  physical: svg`<path d="M4 4l12 12M16 4L4 16"/>`,
  stun: svg`<path d="M16 4L4 16"/>`,
  free: nothing,
};

/** With two rows, the second holds the strokes. @returns {Mark} */
function markAt(/** @type {Picture} */ { value, rows }, /** @type {number} */ row, /** @type {number} */ box) {
  if (row) return box < value.stun ? "stun" : "free";
  if (box < value.physical) return "physical";
  return rows.length === 1 && box < value.physical + value.stun ? "stun" : "free";
}

/** A tap strokes up to a free box, crosses up to a stroked one, and clears from a crossed one. @returns {Marks} */
function tapped(/** @type {Picture} */ picture, /** @type {number} */ row, /** @type {number} */ box) {
  const { physical, stun } = picture.value;
  const mark = markAt(picture, row, box);
  if (picture.rows.length > 1) {
    const count = mark === "free" ? box + 1 : box;
    return row ? { ...picture.value, stun: count } : { physical: count, stun, overflow: 0 };
  }
  if (mark === "free") return { physical, stun: box + 1 - physical, overflow: 0 };
  if (mark === "stun") return { physical: box + 1, stun: physical + stun - box - 1, overflow: 0 };
  return { physical: box, stun: 0, overflow: 0 };
}

/**
 * The boxes alone, as on a fighter's card.
 * @param {Picture} picture
 * @param {(marks: Marks) => void} [edit]
 */
export function monitorPicture(picture, edit) {
  const { physical, stun, overflow } = picture.value;
  const size = picture.rows.map((row) => row.length).join(" + ");
  const counts = tr(
    `${physical} physique, ${stun} étourdissant, sur ${size} cases`,
    `${physical} physical, ${stun} stun, of ${size} boxes`,
  );
  const box = (/** @type {number} */ row, /** @type {number} */ penalty, /** @type {number} */ index) =>
    html`<span class="monitor-box" data-mark=${markAt(picture, row, index)} @click=${edit && (() => edit(tapped(picture, row, index)))}>
      <svg viewBox="0 0 20 20">${DRAWINGS[markAt(picture, row, index)]}</svg>
      ${edit ? html`<small>${penalty ? `−${-penalty}` : ""}</small>` : nothing}
    </span>`;
  const surplus = `${tr("Surplus", "Overflow")} ${overflow}/${picture.surplus}`;
  const full = physical >= picture.rows[0].length;
  return html`<div class="monitor ${edit ? "tappable" : ""}" role="img" aria-label="${picture.label} — ${counts}${full ? `, ${surplus}` : ""}">
    ${picture.rows.map((boxes, row) => html`<div>${boxes.map((penalty, index) => box(row, penalty, index))}</div>`)}
    ${full && !edit ? html`<b>${surplus}</b>` : nothing}
  </div>`;
}

/** The boxes take taps; the numbers below them do the same from the keyboard. @type {Widget} */
export function monitor(control, form) {
  const entered = control.error ? valueAt(form.draft, control.path) : currentValue(control, form);
  const count = (/** @type {keyof Marks} */ key) => (Number.isInteger(entered?.[key]) ? entered[key] : 0);
  const value = { physical: count("physical"), stun: count("stun"), overflow: count("overflow") };
  const picture = /** @type {Picture} */ ({
    ...control,
    value,
    rows: control.rows,
    surplus: control.surplus,
    summary: control.summary,
  });
  const [physical, stun, overflow] = control.children ?? [];
  const cells =
    value.physical >= control.rows[0].length || overflow.error ? [physical, stun, overflow] : [physical, stun];
  const cell = (/** @type {Control} */ child, /** @type {number} */ index) => {
    const shown = control.error ? { ...child, value: Object.values(value)[index] } : child;
    return html`<div><label for=${idOf(child, form)}>${["✕ ", "╱ ", ""][index]}${child.label}</label>${numberInput(shown, form)}</div>`;
  };
  return framed(
    control,
    form,
    html`${monitorPicture(picture, (marks) => form.edit(control.path, marks))}
      <div class="cells monitor-counts">${cells.map(cell)}<p>${control.error ? "" : control.summary}</p></div>
      ${cells.filter((child) => child.error).map((child) => messages(child, form))}`,
  );
}
