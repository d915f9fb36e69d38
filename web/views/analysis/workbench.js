// The workbench: change a number, a strength or a weapon, and see the result beside the earlier ones.
import { html, nothing } from "lit-html";
import { showView } from "../../shell/navigation.js";
import { Job } from "../../ui/job.js";
import { language, tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { apply, bench, isTried, subject, tryOut, undo } from "./bench.js";
import { details, summary } from "./outcome.js";
import { addTrial, clearTrials, trialsOf } from "./trials.js";

/** @import { Trial } from "./trials.js" */

/** Lets several taps on + count as one trial. */
const DELAY_MS = 250;

export const job = new Job("trial");
let noted = /** @type {unknown} */ (null);

export function render() {
  const { view } = bench;
  const { request, about } = subject();
  job.want("trial", { ...request, changes: view.changes }, { about: [about, view.changes], delay: DELAY_MS });
  note();
  const [foes, party] = [true, false].map((foe) => view.sorts.filter((/** @type {any} */ sort) => sort.foe === foe));
  const idle = !view.changes.length || view.changes !== bench.changes;
  return html`<section class="card" id="workbench" aria-labelledby="workbench-title">
    <h2 id="workbench-title" tabindex="-1">${tr("Essais sur une copie", "Trials on a copy")}</h2>
    ${foes.map(sortRow)}
    <details class="fold"><summary>${party[0]?.side}</summary>${party.map(sortRow)}</details>
    <p class="tried" id="tried">${view.label}</p>
    ${job.show(
      (answer) => html`${summary(answer, "trial-victory")}
        <details class="fold"><summary>${tr("Détails", "Details")}</summary>${details(answer, "trial-")}</details>`,
    )}
    <div class="actions">
      <button type="button" class="primary" id="apply" ?disabled=${idle} @click=${apply}>${tr("Appliquer au combat", "Apply to the fight")}</button>
      <button type="button" id="reset-trial" ?disabled=${idle} @click=${() => tryOut([])}>${tr("Effacer", "Reset")}</button>
    </div>
    ${notice()}${job.progress()}${earlier()}
  </section>`;
}

/** Keep a result once it is whole. */
function note() {
  const { answer } = job;
  if (!answer || answer === noted || job.running || job.stale || job.stopped) return;
  noted = answer;
  const { stamp, changes } = bench.view;
  addTrial({ fight: bench.id, stamp, settings: bench.settings, changes, level: answer.level, line: answer.line });
}

function notice() {
  if (!bench.notice) return nothing;
  const offers = html`<button type="button" id="unapply" @click=${undo}>${tr("Annuler", "Undo")}</button>
    <button type="button" @click=${() => showView("combat")}>${tr("Voir le combat", "See the fight")}</button>`;
  return html`<p class="notice" role="status" id="applied"><span>${bench.notice.text}</span>
    ${bench.notice.revision === undefined ? nothing : offers}</p>`;
}

function sortRow(/** @type {any} */ row) {
  const { sort } = row;
  const present = () => bench.changes.find((change) => change.sort === sort);
  const set = (/** @type {object} */ values) =>
    tryOut([...bench.changes.filter((change) => change.sort !== sort), { sort, ...present(), ...values }]);
  /**
   * @param {"count" | "steps"} key
   * @param {string} label
   * @param {unknown} shown
   * @param {number[]} bounds
   */
  const stepper = (key, label, shown, [low, high]) => {
    const button = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ verb) => {
      const next = () => Math.max(low, Math.min(high, (present()?.[key] ?? row[key]) + by));
      return html`<button type="button" data-repeats data-step="${key}${sign}" aria-label="${verb} ${label}, ${row.label}"
        ?disabled=${by < 0 ? row[key] <= low : row[key] >= high} @click=${() => set({ [key]: next(), ahead: 0 })}>${sign}</button>`;
    };
    return html`<div class="stepper" data-of=${key}>
      ${button(-1, "−", tr("Diminuer", "Lower"))}<output>${shown}</output>${button(1, "+", tr("Augmenter", "Raise"))}</div>`;
  };
  const weapons = [{ id: null, label: row.own_weapon, family: "" }, ...bench.view.weapons];
  const arm = (/** @type {Event} */ event) => set({ weapon: chosenIn(weapons, event)?.id });
  return html`<div class="sort" role="group" aria-label=${row.label}>
    <b>${row.label}</b>
    <select aria-label="${tr("Arme", "Weapon")}, ${row.label}" @change=${arm}>${menuOptions(weapons, row.weapon)}</select>
    ${stepper("count", tr("Nombre", "How many"), `× ${row.count}`, row.counts)}
    ${stepper("steps", bench.view.strength, row.strength, row.span)}
  </div>`;
}

function earlier() {
  const trials = trialsOf(bench.id);
  if (!trials.length) return nothing;
  const row = (/** @type {Trial} */ trial) => {
    const line = trial.line[language()];
    const moved = trial.stamp !== bench.view.stamp;
    const old = moved || !same(trial.settings, bench.settings);
    const why = moved
      ? tr("le combat a changé depuis", "the fight has changed since")
      : tr("avec d’autres réglages", "with other settings");
    return html`<tr aria-current=${!old && isTried(trial.changes)}>
      <th scope="row"><button type="button" class="quiet" @click=${() => tryOut(trial.changes)}>${line.label}</button>
        ${old ? html`<small>${why}</small>` : nothing}</th>
      <td data-level=${trial.level}><b>${line.victory}</b><small>${line.level}</small></td>
      <td>${line.falls}</td><td>${line.rounds}</td>
    </tr>`;
  };
  const clear = () => {
    clearTrials(bench.id);
    redraw();
  };
  return html`<table class="trials" id="trials">
      <thead><tr><th scope="col">${tr("Essais", "Trials")}</th><th scope="col">${tr("Victoire", "Victory")}</th>
        <th scope="col">${tr("Un PJ tombe", "A PC falls")}</th><th scope="col">Rounds</th></tr></thead>
      <tbody>${trials.map(row)}</tbody>
    </table>
    <div><button type="button" class="quiet" id="clear-trials" @click=${clear}>${tr("Vider la liste", "Clear the list")}</button></div>`;
}
