// The Règles view: the engine's own tables, rulings and options, searchable.
import { html, nothing } from "lit-html";
import { latest } from "../../runtime/engine.js";
import { report } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { optionsOf, setOption } from "../../storage/options.js";
import { fold, grid } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { standing } from "../../ui/steps.js";
import { packSections, packsFold, refreshPacks } from "../packs/section.js";
import { finder } from "./search.js";

/** @import { Control } from "../../ui/types.js" */
/** @typedef {{title: string, section: string, columns: string[], lines: {cells: string[], names: string[], standing: string, pack?: string}[]}} Section */

/** @type {{system: string, sections: Section[]}} */
let rules = { system: "", sections: [] };
let typed = "";
/** The table's options, as they were typed and as the engine last drew them. @type {{draft: object, drawn: object, controls: Control[]}} */
const options = { draft: {}, drawn: {}, controls: [] };

async function describeOptions() {
  const { system } = app;
  const draft = { options: optionsOf(system) };
  options.draft = draft;
  redraw();
  const controls = await latest("table-options", "reference.options", { system, ...draft }).catch(report);
  if (controls) Object.assign(options, { controls, drawn: draft });
  redraw();
}

function optionsFold() {
  const edit = (/** @type {string} */ path, /** @type {unknown} */ value) => {
    setOption(app.system, path, value);
    describeOptions();
  };
  const form = { id: "table", draft: options.draft, drawn: options.drawn, edit };
  const about = tr(
    "Elles valent pour le round, les analyses et les nouveaux combats. Un combat déjà créé garde les siennes.",
    "They hold for the round, the analyses and new fights. A fight that exists keeps its own.",
  );
  const content = html`<p><small>${about}</small></p>${grid(options.controls, form)}`;
  return html`<div class="card folds" id="my-options">${fold(tr("Options de ma table", "My table’s options"), options.controls, content)}</div>`;
}

export async function refresh() {
  const { system } = app;
  describeOptions();
  const sections = await latest("rules", "reference.tables", { system }).catch(report);
  if (sections) rules = { system, sections };
  refreshPacks();
  redraw();
}

export function render() {
  const { catalogue } = app;
  if (!catalogue || rules.system !== app.system) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const onInput = (/** @type {Event} */ event) => {
    typed = /** @type {HTMLInputElement} */ (event.target).value;
    redraw();
  };
  const finds = finder(typed);
  /** @type {Section[]} */
  const all = [...packSections(), ...rules.sections];
  const found = all
    .map((section) => ({
      ...section,
      lines: section.lines.filter((line) => finds([section.title, line.cells, line.names, line.pack].join())),
    }))
    .filter((section) => section.lines.length);
  const used = new Set(rules.sections.flatMap((section) => section.lines.map((line) => line.standing)));
  return html`${optionsFold()}${packsFold()}<section class="card rules">
    <h2>${tr("Règles appliquées", "Rules applied")}</h2>
    <div class="field">
      <label for="rules-search">${tr("Chercher une arme, un effet, un arbitrage…", "Find a weapon, an effect, a ruling…")}</label>
      <input id="rules-search" type="search" autocomplete="off" .value=${typed} @input=${onInput}>
    </div>
    ${found.length ? nothing : html`<p class="waiting" role="status">${tr("Rien ne correspond.", "Nothing matches.")}</p>`}
    ${found.map((section) => table(section, catalogue))}
    <dl class="legend">
      ${[...used].map((id) => html`<div><dt>${catalogue.standings[id].label}</dt><dd>${catalogue.standings[id].hint}</dd></div>`)}
    </dl>
  </section>`;
}

function table(/** @type {Section} */ section, /** @type {import("../../ui/types.js").Catalogue} */ catalogue) {
  const row = (/** @type {Section["lines"][number]} */ line) => html`<tr>
    <th scope="row">${line.cells[0]}</th>
    ${line.cells.slice(1).map((cell, index) => (cell ? html`<td data-column=${section.columns[index + 1]}>${cell}</td>` : html`<td></td>`))}
    <td>${line.pack ? html`<span class="standing standing-gm">${line.pack}</span>` : standing(line.standing, section.section, catalogue)}</td>
  </tr>`;
  return html`<details class="fold" ?open=${Boolean(typed.trim())}>
    <summary>${section.title} <small>${section.lines.length}</small></summary>
    <table>
      <thead><tr>${[...section.columns, "Source"].map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${section.lines.map(row)}</tbody>
    </table>
  </details>`;
}
