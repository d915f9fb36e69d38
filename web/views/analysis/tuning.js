// « Régler la difficulté »: proposals for a target, and the grid of number against strength, around the workbench.
import { html, nothing } from "lit-html";
import { causeOf } from "../../shell/navigation.js";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { bench, isTried, subject, tryOut } from "./bench.js";
import { assumed } from "./outcome.js";
import { csvButton } from "./parts.js";
import * as workbench from "./workbench.js";

const tuning = new Job("tuning");
const grid = new Job("grid");

/** Each is asked for one state of one fight, and is not run again by itself on another. */
const asked = { about: /** @type {unknown} */ (null), target: "", grid: false };

export function stop() {
  for (const job of [tuning, grid, workbench.job]) job.cancel();
  workbench.job.suspend();
}

export function render() {
  if (bench.refusal) return html`<p class="notice error" role="alert" id="untunable">${bench.refusal}</p>`;
  if (!bench.view) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const { request, about } = subject();
  if (!same(about, asked.about)) Object.assign(asked, { about, target: "", grid: false });
  if (asked.target) tuning.want("tune", { ...request, target: asked.target }, { about: [about, asked.target] });
  else tuning.cancel();
  if (asked.grid) grid.want("grid", request, { about });
  else grid.cancel();
  return html`<div class="panels tuning"><div class="stack">${targetCard()}${gridCard()}</div>${workbench.render()}</div>`;
}

/** On a phone, the workbench is further down. */
async function tryOnBench(/** @type {any[]} */ changes) {
  await tryOut(changes);
  document.getElementById("apply")?.scrollIntoView({ block: "nearest" });
}

function aim(/** @type {string} */ target) {
  asked.target = target;
  tuning.answer = null;
  tuning.retry();
}

function targetCard() {
  const level = (/** @type {any} */ { id, label, text }) =>
    html`<button type="button" data-level=${id} aria-pressed=${asked.target === id} @click=${() => aim(id)}>${label}<small>${text}</small></button>`;
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("target");
    aim(`${String(typed).replace("%", "").trim()}%`);
  };
  const refused = asked.target && tuning.error?.field === "target";
  return html`<section class="card" aria-labelledby="tuning-title">
    <h2 id="tuning-title">${tr("Quelle chance de victoire ?", "What chance to win?")}</h2>
    <div class="levels" id="levels">${bench.view.levels.map(level)}</div>
    <form class="own-target" novalidate @submit=${onSubmit}>
      <label for="target">${tr("Autre (%)", "Other (%)")}</label>
      <input id="target" name="target" type="text" inputmode="decimal" autocomplete="off" maxlength="6"
        aria-invalid=${Boolean(refused)} aria-describedby=${refused ? "target-note" : nothing}>
      <button type="submit" id="tune">${tr("Régler", "Tune")}</button>
    </form>
    ${refused ? html`<small class="problem" role="alert" id="target-note">${causeOf(tuning.error)}</small>` : nothing}
    ${asked.target && !refused ? html`${tuning.progress()}${tuning.show(proposals)}` : nothing}
  </section>`;
}

function proposals(/** @type {any} */ answer) {
  const item = (/** @type {any} */ option, /** @type {number} */ index) => html`<li>
    <button type="button" aria-pressed=${isTried(option.changes)} @click=${() => tryOnBench(option.changes)}>
      <span class="rank">${index + 1}</span><b>${option.label}</b>
      <span class="stakes"><span>${tr("Victoire", "Victory")} <b>${option.text}</b></span><span>${option.interval_text}</span></span>
    </button>
  </li>`;
  if (!answer.options.length) return nothing;
  return html`<p class=${answer.reached ? "" : "notice"} id="tuned">${answer.texts.verdict}</p>
    <ol class="ranking" id="proposals">${answer.options.map(item)}</ol>
    ${assumed(answer)}`;
}

function gridCard() {
  const start = () => {
    asked.grid = true;
    grid.answer = null;
    grid.retry();
  };
  return html`<section class="card" aria-labelledby="grid-title">
    <h2 id="grid-title">${tr("Nombre et force des adversaires", "Number and strength of opponents")}</h2>
    ${
      asked.grid
        ? html`${grid.show(table)}${grid.progress()}`
        : html`<button type="button" id="fill-grid" @click=${start}>${tr("Calculer la grille", "Work out the grid")}</button>`
    }
  </section>`;
}

function table(/** @type {any} */ answer) {
  const cell = (/** @type {any} */ each) => html`<td data-level=${each.level ?? nothing} ?data-current=${each.current}>
    <button type="button" aria-pressed=${isTried(each.changes)} @click=${() => tryOnBench(each.changes)}>
      ${each.text ?? "…"}<small>${each.current ? tr("actuel", "present") : each.level_label}</small></button></td>`;
  const row = (/** @type {any[]} */ cells, /** @type {number} */ index) =>
    html`<tr><th scope="row">${answer.numbers[index]}</th>${cells.map(cell)}</tr>`;
  return html`<table class="heat encounters" id="grid">
      <thead><tr><th scope="col"><abbr title=${tr("Nombre d’adversaires", "Number of opponents")}>${tr("Nb", "No")}</abbr></th>
        ${answer.strengths.map((/** @type {string} */ label) => html`<th scope="col">${label}</th>`)}</tr></thead>
      <tbody>${answer.cells.map(row)}</tbody>
    </table>
    <p class="method"><small>${answer.texts.method} ${tr("Touchez une case pour l’essayer.", "Tap a cell to try it.")}</small></p>
    ${csvButton("grid", answer.csv)}`;
}
