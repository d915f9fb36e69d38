// A fighter's health at a glance. A game with a picture of its own adds it to PICTURES.
import { html, nothing } from "lit-html";
import { tr } from "./language.js";
import { bodyPicture } from "./widgets/body.js";
import { monitorPicture } from "./widgets/monitor.js";

/**
 * @typedef {{kind: "boxes", label: string, marks: {label: string, fill: string, hint: string}[]}
 *   | {kind: "gauge", label: string, value: number, max: number, hint: string}} HealthRow
 */

/** @type {Record<string, (picture: any) => unknown>} */
const PICTURES = { body: bodyPicture, monitor: monitorPicture };

/**
 * @param {HealthRow[]} rows
 * @param {{widget: string} | null} picture
 */
export function health(rows, picture) {
  if (picture && picture.widget in PICTURES) return PICTURES[picture.widget](picture);
  return rows.map(
    (row) =>
      html`<span class="health"><small>${abbreviated(row.label, rows.length)}</small>${row.kind === "boxes" ? marks(row.marks) : gauge(row)}</span>`,
  );
}

/** A card's badges and counters. */
export function states(/** @type {Pick<import("../views/combat/types.js").Card, "badges" | "counters">} */ card) {
  return html`${badges(card)}${counters(card)}`;
}

export const badges = (/** @type {Pick<import("../views/combat/types.js").Card, "badges">} */ card) =>
  card.badges.map(
    ({ label, tone, left, hint }) =>
      html`<span class="badge ${tone}" title=${hint || nothing}>${label}${left ? ` · ${left}` : ""}</span>`,
  );

export const counters = (/** @type {Pick<import("../views/combat/types.js").Card, "counters">} */ card) =>
  card.counters.map(
    ({ label, value, max }) => html`<span class="counter">${label} <b>${value}${max ? `/${max}` : ""}</b></span>`,
  );

/** Two tracks fit on one line of a phone only under short names. */
function abbreviated(/** @type {string} */ label, /** @type {number} */ rows) {
  const short = rows === 2 && label.length > 5 && label.match(/^[^aeiouyé]*[aeiouyé]+[^aeiouyé ]/i);
  return short ? html`<abbr title=${label}>${short[0]}.</abbr>` : label;
}

function marks(/** @type {{label: string, fill: string, hint: string}[]} */ all) {
  const filled = all.filter((mark) => mark.fill).map((mark) => mark.hint || mark.label || "1");
  const said = filled.length
    ? `${tr("coché :", "ticked:")} ${filled.join(", ")}`
    : tr("rien de coché", "nothing ticked");
  return html`<span class="marks" role="img" aria-label=${said}>
    ${all.map((mark) => html`<span class="mark ${mark.fill} ${mark.label.startsWith("−") ? "malus" : ""}" title=${mark.hint || nothing}>${mark.label}</span>`)}
  </span>`;
}

function gauge(/** @type {{label: string, value: number, max: number, hint: string}} */ { label, value, max, hint }) {
  return html`<meter aria-label=${label} min="0" max=${max} low=${max / 4} high=${max / 2} optimum=${max} value=${Math.max(0, value)} title=${hint || nothing}></meter>
    <b>${String(value).replace("-", "−")}/${max}</b>`;
}
