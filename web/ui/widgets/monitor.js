// A condition monitor, as on a sheet. The engine gives each box's mark and penalty, and what a tap on it sets.
import { html, nothing, svg } from "lit-html";
import { framed, idOf, messages } from "../field.js";
import { tr } from "../language.js";
import { valueAt } from "../paths.js";
import { redraw } from "../redraw.js";
import { numberInput } from "./inputs.js";

/** @import { Control, Form, Widget } from "../types.js" */
/** @typedef {{physical: number, stun: number, overflow: number}} Marks */
/** @typedef {{label: string, value: Marks, marks: (keyof typeof DRAWINGS)[][], rows: number[][], surplus: number, overflowing: boolean}} Picture */

const DRAWINGS = {
  physical: svg`<path d="M4 4l12 12M16 4L4 16"/>`,
  stun: svg`<path d="M16 4L4 16"/>`,
  free: nothing,
};

/**
 * By control, the taps that wait for the engine, and the draft's value that they follow.
 * @type {Map<string, {after: unknown, taps: number[][]}>}
 */
const waiting = new Map();

/**
 * The boxes alone, as on a fighter's card.
 * @param {Picture} picture
 * @param {(row: number, box: number) => void} [tap]
 */
export function monitorPicture(picture, tap) {
  const { physical, stun, overflow } = picture.value;
  const size = picture.rows.map((row) => row.length).join(" + ");
  const counts = tr(
    `${physical} physique, ${stun} étourdissant, sur ${size} cases`,
    `${physical} physical, ${stun} stun, of ${size} boxes`,
  );
  const box = (/** @type {number} */ row, /** @type {number} */ penalty, /** @type {number} */ index) =>
    html`<span class="monitor-box" data-mark=${picture.marks[row][index]} @click=${tap && (() => tap(row, index))}>
      <svg viewBox="0 0 20 20">${DRAWINGS[picture.marks[row][index]]}</svg>
      ${tap ? html`<small>${penalty ? `−${-penalty}` : ""}</small>` : nothing}
    </span>`;
  const surplus = `${tr("Surplus", "Overflow")} ${overflow}/${picture.surplus}`;
  return html`<div class="monitor ${tap ? "tappable" : ""}" role="img" aria-label="${picture.label} — ${counts}${picture.overflowing ? `, ${surplus}` : ""}">
    ${picture.rows.map((boxes, row) => html`<div>${boxes.map((penalty, index) => box(row, penalty, index))}</div>`)}
    ${picture.overflowing && !tap ? html`<b>${surplus}</b>` : nothing}
  </div>`;
}

/** What a tap sets depends on the marks, so each waits until the engine has answered the one before. */
function playTap(/** @type {Control} */ control, /** @type {Form} */ form) {
  const id = idOf(control, form);
  const queue = waiting.get(id);
  if (!queue || form.draft !== form.drawn) return;
  waiting.delete(id);
  const [[row, box], ...taps] = queue.taps;
  const marks = control.taps[row]?.[box];
  // Anything else that has changed the marks meanwhile, such as a preset, has the last word.
  if (!marks || queue.after !== valueAt(form.draft, control.path)) return;
  if (taps.length) waiting.set(id, { after: marks, taps });
  form.edit(control.path, marks);
}

/** The boxes take taps; the numbers below them do the same from the keyboard. @type {Widget} */
export function monitor(control, form) {
  playTap(control, form);
  const tap = (/** @type {number} */ row, /** @type {number} */ box) => {
    const queue = waiting.get(idOf(control, form)) ?? { after: valueAt(form.draft, control.path), taps: [] };
    waiting.set(idOf(control, form), { ...queue, taps: [...queue.taps, [row, box]] });
    redraw();
  };
  const [physical, stun, overflow] = control.children ?? [];
  const cells = control.overflowing || overflow.error ? [physical, stun, overflow] : [physical, stun];
  const cell = (/** @type {Control} */ child, /** @type {number} */ index) => {
    const shown = child.error ? child : { ...child, value: Object.values(control.value)[index] };
    return html`<div><label for=${idOf(child, form)}>${["✕ ", "╱ ", ""][index]}${child.label}</label>${numberInput(shown, form)}</div>`;
  };
  return framed(
    control,
    form,
    html`${monitorPicture(/** @type {Control & Picture} */ (control), tap)}
      <div class="cells monitor-counts">${cells.map(cell)}<p>${control.error ? "" : control.summary}</p></div>
      ${cells.filter((child) => child.error).map((child) => messages(child, form))}`,
  );
}
