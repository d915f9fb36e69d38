// The Analyse view: the calculator's fighters in a duel or in comparisons, and saved fights simulated.
import { html, nothing } from "lit-html";
import { report, showView } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { fold, grid, refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { presetOf, sidePanel } from "../calculator/sides.js";
import { calculator, edit, refresh as refreshCalculator, settledScenario, undo } from "../calculator/state.js";
import * as comparison from "./comparison.js";
import * as duel from "./duel.js";
import * as groups from "./groups.js";
import { pills } from "./parts.js";

const parts = () => ({ duel: "Duel", comparison: tr("Comparer", "Compare"), groups: tr("Groupes", "Groups") });

let part = Object.hasOwn(parts(), kept("analysis.part")) ? kept("analysis.part") : "duel";

export function refresh() {
  refreshCalculator();
  if (part === "groups") groups.refresh().catch(report);
}

function open(/** @type {string} */ id) {
  part = id;
  keep("analysis.part", id);
  duel.suspend();
  comparison.suspend();
  refresh();
}

/** Come from the tracker, and simulate its fight. */
export async function simulate(/** @type {string} */ fight) {
  open("groups");
  await showView("analysis");
  await groups.simulate(fight);
}

export function render() {
  return html`<div class="analysis">
    ${pills("analysis-part", tr("Analyse", "Analysis"), parts(), part, open)}
    ${part === "groups" ? groups.render() : aboutFighters()}
  </div>`;
}

function aboutFighters() {
  const { preview, draft, drawn } = calculator;
  if (!preview || drawn.system !== app.system) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const form = { id: "analysed", draft, drawn, edit };
  const errors = preview.odds ? [] : preview.errors;
  const name = (/** @type {string} */ role) =>
    draft[role]?.name || presetOf(draft[role])?.label || preview.sides.find((side) => side.id === role)?.label;
  const controls = preview.sides.flatMap((side) => side.controls);
  const setup = html`<div class="setup">
    ${preview.sides.map((side) => sidePanel(side, form))}
    <div class="card folds">${preview.folds.map((each) => fold(each.label, each.controls, grid(each.controls, form)))}</div>
    <div class="actions tools"><button type="button" ?disabled=${!calculator.past.length} @click=${undo}>↶ ${tr("Annuler", "Undo")}</button></div>
  </div>`;
  const label = `${name("attacker")} ${tr("contre", "against")} ${name("defender")} — ${tr("modifier", "change")}`;
  return html`<div class="card fighters">${fold(label, controls, setup, false)}</div>
    ${errors.length ? refusals(errors, form) : nothing}
    ${errors.length ? nothing : (part === "duel" ? duel : comparison).render(settledScenario())}`;
}
