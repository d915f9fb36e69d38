// What the analyses' panels share.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { saveFile } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { figure } from "../../ui/odds.js";
import { withValue } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";

/** @typedef {{label: string, current: boolean, changes: Record<string, unknown>, [more: string]: any}} Line */

/** @type {Set<string>} */
const expanded = new Set();

/**
 * One choice among a few.
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} options their labels, by id
 * @param {string} chosen
 * @param {(id: string) => void} choose
 */
export function pills(name, label, options, chosen, choose) {
  const pill = (/** @type {[string, string]} */ [id, text]) => {
    const onChange = () => {
      choose(id);
      redraw();
    };
    return html`<label class="pill"><input type="radio" name=${name} value=${id} data-view-only
      .checked=${live(id === chosen)} @change=${onChange}><span>${text}</span></label>`;
  };
  return html`<div class="pills" role="radiogroup" aria-label=${label}>${Object.entries(options).map(pill)}</div>`;
}

/** With a BOM, without which Excel misreads accents. */
export function csvButton(/** @type {string} */ name, /** @type {string | undefined} */ csv) {
  if (!csv) return nothing;
  const save = () => saveFile(`escarmouche-${name}.csv`, `\ufeff${csv}`, "text/csv");
  return html`<button type="button" class="quiet" data-csv=${name} @click=${save}>↓ ${tr("Exporter en CSV", "Export as CSV")}</button>`;
}

/** A copy of a document with a line's `changes`. */
export function adopted(/** @type {any} */ document, /** @type {Line["changes"]} */ changes) {
  return Object.entries(changes).reduce((draft, [path, value]) => withValue(draft, path, value ?? undefined), document);
}

/**
 * A ranking whose lines are adopted with one tap. In view are the current one and the best of a few kinds.
 * @param {string} id
 * @param {Line[]} lines
 * @param {{few: number, adopt: (line: Line) => void, figures: (line: Line) => unknown, remark?: (line: Line) => string}} how
 */
export function ranking(id, lines, { few, adopt, figures, remark }) {
  const all = expanded.has(id);
  const sound = lines.filter((line) => !line.dominated);
  const leads = (/** @type {Line} */ line) => !line.kind || sound.find((other) => other.kind === line.kind) === line;
  const best = sound.filter(leads).slice(0, few);
  const shown = all ? lines : lines.filter((line) => line.current || best.includes(line));
  const toggle = () => {
    if (!expanded.delete(id)) expanded.add(id);
    redraw();
  };
  const item = (/** @type {Line} */ line) => html`<li>
    <button type="button" aria-pressed=${line.current} @click=${() => adopt(line)}>
      <span class="rank">${lines.indexOf(line) + 1}</span>
      <b>${line.label}${line.current ? html` <span class="chosen">✓ ${tr("choisi", "chosen")}</span>` : nothing}</b>
      <span class="stakes">${figures(line)}</span>
      ${remark?.(line) ? html`<small>${remark(line)}</small>` : nothing}
    </button>
  </li>`;
  return html`<ol class="ranking" id=${id}>${shown.map(item)}</ol>
    ${
      all || shown.length < lines.length
        ? html`<button type="button" class="quiet more" id="${id}-more" aria-expanded=${all} @click=${toggle}>
          ${all ? tr("Voir moins", "Show fewer") : `${tr("Tout voir", "Show all")} (${lines.length})`}</button>`
        : nothing
    }`;
}

/** A named figure, in a line of several. */
export const stake = (/** @type {string} */ label, /** @type {string} */ text) =>
  html`<span>${label} <b>${text}</b></span> `;

/** A bar for a share of 1. The figure beside it says the same. */
export const bar = (/** @type {number} */ share) =>
  html`<span class="share" aria-hidden="true"><span style="width: ${(100 * share).toFixed(1)}%"></span></span>`;

/** The chart of a fight's length, with its table. */
export function lengthChart(/** @type {string} */ id, /** @type {any} */ { lengths, texts }) {
  if (!lengths?.length) return nothing;
  const bars = lengths.map((/** @type {any} */ each) => ({
    amount: each.rounds,
    label: each.label,
    exactly: { text: each.text, share: each.chance },
    at_least: each.at_least,
  }));
  return figure(id, { label: tr("Durée en rounds", "Length in rounds"), mean: texts.rounds, bars }, true);
}
