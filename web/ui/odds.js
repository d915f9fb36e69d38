// Chances and damage charts. The engine supplies every figure already worded.
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { language, tr } from "./language.js";
import { redraw } from "./redraw.js";

/** @import { Chart, Odds } from "./types.js" */

/** Up to this many totals, each has room for its own figure; up to twice as many, on two lines. */
const LABELLED = 8;
/** How many digits fit along the axis, with a space after each total. */
const DIGITS = 44;
/** Beyond this many totals, bars touch, and one that stands alone is widened so that it still shows. */
const DENSE = 100;

/** @type {"exactly" | "at_least"} */
let reading = "exactly";
/** @type {Set<string>} */
const openTables = new Set();

const readings = () => ({ exactly: tr("exactement", "exactly"), at_least: tr("au moins", "at least") });

/** The chances alone, on one line. */
export function chances(/** @type {Odds} */ odds) {
  return html`<dl class="chances">
    ${odds.chances.map((chance) => html`<div data-chance=${chance.id}><dt>${chance.label}</dt><dd>${chance.text}</dd></div>`)}
  </dl>`;
}

/**
 * The chances and their charts, for each target.
 * @param {string} id
 * @param {Odds} odds
 * @returns {unknown}
 */
export function oddsPanel(id, odds) {
  return html`${chances(odds)}${odds.charts.map((chart, index) => figure(`${id}-${index}`, chart, index === 0))}
    ${odds.others.map((other, index) => html`<h3>${other.label}</h3>${oddsPanel(`${id}-target${index}`, other)}`)}`;
}

/** A bar chart, with its table. The `first` one has the switch between the two readings. */
export function figure(/** @type {string} */ id, /** @type {Chart} */ chart, /** @type {boolean} */ first) {
  const onToggle = (/** @type {Event} */ event) => {
    if (/** @type {HTMLDetailsElement} */ (event.target).open) openTables.add(id);
    else openTables.delete(id);
    redraw();
  };
  return html`<figure class="chart">
    <figcaption><span><b>${chart.label}</b> <small>${tr("moyenne", "mean")} ${chart.mean}</small></span>${first ? switcher(id) : nothing}</figcaption>
    ${columns(chart)}
    <details class="fold slim" @toggle=${onToggle}>
      <summary>${tr("Tableau", "Table")}<span class="unseen"> — ${chart.label}</span></summary>
      ${openTables.has(id) ? table(chart) : nothing}
    </details>
  </figure>`;
}

function switcher(/** @type {string} */ id) {
  const pill = (/** @type {[string, string]} */ [key, label]) => {
    const onChange = () => {
      reading = /** @type {typeof reading} */ (key);
      redraw();
    };
    return html`<label class="pill"><input type="radio" name="${id}-reading" value=${key} data-view-only
      .checked=${live(reading === key)} @change=${onChange}><span>${label}</span></label>`;
  };
  return html`<span class="pills small" role="radiogroup" aria-label=${tr("Lecture", "Reading")}>${Object.entries(readings()).map(pill)}</span>`;
}

/** Every total from the lowest to the highest has its place on the axis, possible or not. */
function columns(/** @type {Chart} */ { bars }) {
  const low = bars[0].amount;
  const span = bars[bars.length - 1].amount - low + 1;
  // To reach an impossible total is to reach the next possible one.
  const filled = bars.flatMap((bar, index) => {
    const from = reading === "at_least" && index ? bars[index - 1].amount + 1 : bar.amount;
    const count = bar.amount - from + 1;
    if (!bar[reading].share) return [];
    if (span > DENSE) return [{ ...bar[reading], at: from - low, width: Math.max(count, span / DENSE) }];
    return Array.from({ length: count }, (_, step) => ({ ...bar[reading], at: from - low + step + 0.1, width: 0.8 }));
  });
  const tallest = Math.max(...filled.map(({ share }) => share));
  const outline = filled.map(({ at, width, share }) => `M${at} 100v${(-98 * share) / tallest - 1}h${width}V100z`);
  const label = (/** @type {number} */ at, /** @type {string} */ text) =>
    html`<span class=${at % 2 ? "odd" : ""} style="left: ${(100 * (at + 0.5)) / span}%">${text}</span>`;
  const figures = () => html`<div class="figures">${filled.map(({ at, text }) => label(Math.floor(at), text))}</div>`;
  return html`<div class="columns ${span > LABELLED ? "crowded" : ""}" aria-hidden="true">
    ${bars.length <= LABELLED && span <= 2 * LABELLED ? figures() : nothing}
    <svg viewBox="0 0 ${span} 100" preserveAspectRatio="none">${svg`<path d=${outline.join("")}></path>`}</svg>
    <div class="ticks">${ticks(bars).map(({ amount, text }) => label(amount - low, text))}</div>
  </div>`;
}

/** Round totals, evenly spaced. A last one that means "or more" is always among them. */
function ticks(/** @type {Chart["bars"]} */ bars) {
  const [first, last] = [bars[0], bars[bars.length - 1]];
  const least = Math.max(1, ((last.amount - first.amount + 1) * (last.label.length + 1)) / DIGITS);
  const power = 10 ** Math.floor(Math.log10(least));
  const every = power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
  const open = last.label.endsWith("+");
  const found = [];
  for (
    let amount = Math.ceil(first.amount / every) * every;
    amount <= last.amount - (open ? least : 0);
    amount += every
  )
    found.push({ amount, text: amount.toLocaleString(language()) });
  return open ? [...found, { amount: last.amount, text: last.label }] : found;
}

function table(/** @type {Chart} */ chart) {
  const { exactly, at_least } = readings();
  return html`<table class="figures-table">
    <thead><tr><th scope="col">${chart.label}</th><th scope="col">${exactly}</th><th scope="col">${at_least}</th></tr></thead>
    <tbody>${chart.bars.map((bar) => html`<tr><th scope="row">${bar.label}</th><td>${bar.exactly.text}</td><td>${bar.at_least.text}</td></tr>`)}</tbody>
  </table>`;
}
