// Chances and damage charts. The engine supplies every figure already worded.
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { tr } from "./language.js";
import { redraw } from "./redraw.js";

/** @import { Chart, Odds } from "./types.js" */

/** Up to this many bars, each has room for its own figures. */
const LABELLED = 8;
/** How many totals fit along the axis. */
const TICKS = 14;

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

function columns(/** @type {Chart} */ { bars }) {
  const tallest = Math.max(...bars.map((bar) => bar[reading].share));
  const outline = bars
    .map((bar, index) => `M${index + 0.1} 100v${(-98 * bar[reading].share) / tallest - 1}h.8V100z`)
    .join("");
  const few = bars.length <= LABELLED;
  const every = Math.ceil(bars.length / (bars.length > 100 ? LABELLED : TICKS));
  return html`<div class="columns" aria-hidden="true">
    ${few ? html`<div class="figures">${bars.map((bar) => html`<span>${bar[reading].text}</span>`)}</div>` : nothing}
    <svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none">${svg`<path d=${outline}></path>`}</svg>
    <div class="ticks">${bars.map((bar, index) => html`<span>${index % every ? "" : bar.label}</span>`)}</div>
  </div>`;
}

function table(/** @type {Chart} */ chart) {
  const { exactly, at_least } = readings();
  return html`<table class="figures-table">
    <thead><tr><th scope="col">${chart.label}</th><th scope="col">${exactly}</th><th scope="col">${at_least}</th></tr></thead>
    <tbody>${chart.bars.map((bar) => html`<tr><th scope="row">${bar.label}</th><td>${bar.exactly.text}</td><td>${bar.at_least.text}</td></tr>`)}</tbody>
  </table>`;
}
