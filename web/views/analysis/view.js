// The Analyse view: the calculator's fighters in a duel or in comparisons, and saved fights simulated.
import { html, nothing } from "lit-html";
import { report, showView } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { fold, refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { draftForm } from "../calculator/changes.js";
import { optionsNotice } from "../calculator/options.js";
import { sidePanel } from "../calculator/sides.js";
import { calculator, settledScenario, takeUp } from "../calculator/state.js";
import { undoButton } from "../calculator/tools.js";
import { fighters, sharedFolds } from "../round/sides.js";
import * as comparison from "./comparison.js";
import * as duel from "./duel.js";
import * as groups from "./groups.js";
import { pills } from "./parts.js";

const parts = () => ({ duel: "Duel", comparison: tr("Comparer", "Compare"), groups: tr("Groupes", "Groups") });

let part = Object.hasOwn(parts(), kept("analysis.part")) ? kept("analysis.part") : "duel";

export function refresh() {
  takeUp(part === "duel" ? "round" : "attack");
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

/** A duel has the round's form, and a comparison that of one attack. */
function aboutFighters() {
  const { preview, drawn, mode } = calculator;
  if (!preview || drawn.system !== app.system || (mode === "round") !== (part === "duel"))
    return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const form = draftForm("analysed");
  const errors = preview.scenario || preview.odds ? [] : preview.errors;
  /** @type {any[]} */
  const sides = preview.sides;
  /** @type {import("../../ui/types.js").Control[]} */
  const controls = sides.flatMap((side) => side.controls ?? Object.values(side.groups).flat());
  const setup = html`<div class="setup">
    ${mode === "round" ? fighters(preview, form) : sides.map((side) => sidePanel(side, form))}
    ${sharedFolds(preview, form)}
    <div class="actions tools">${undoButton()}</div>
  </div>`;
  const label = `${sides[0].name} ${tr("contre", "against")} ${sides[1].name} — ${tr("modifier", "change")}`;
  const blocked = preview.over ?? preview.unable;
  return html`${optionsNotice()}<div class="card fighters">${fold(label, controls, setup, false)}</div>
    ${errors.length ? refusals(errors, form) : blocked ? html`<p class="notice">${blocked}</p>` : nothing}
    ${errors.length || blocked ? nothing : (part === "duel" ? duel : comparison).render(settledScenario())}`;
}
