// The calculator's answer: the odds, the dice, the verdict and its explanation.
import { html, nothing } from "lit-html";
import { app } from "../../shell/state.js";
import { refusals } from "../../ui/controls.js";
import { copyButton } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { oddsPanel } from "../../ui/odds.js";
import { withValue } from "../../ui/paths.js";
import { decisions, diceBoxes, newSeed, pathOf } from "../../ui/prompts.js";
import { asText, stepList } from "../../ui/steps.js";
import { isCurrent, unrolled } from "./sides.js";
import { calculator, change, edit } from "./state.js";

/** @import { Catalogue, Form, Prompt } from "../../ui/types.js" */
/** @import { Preview } from "./state.js" */

/** Roll the dice that are missing, or all of them again if none is. */
function roll() {
  const { draft, preview } = calculator;
  const incomplete = draft.seed === undefined && !preview?.result && !preview?.errors.length;
  change({ ...(incomplete ? draft : unrolled()), seed: newSeed() });
}

function apply(/** @type {Record<string, unknown>} */ changes) {
  change(Object.entries(changes).reduce((draft, [path, value]) => withValue(draft, path, value), unrolled()));
}

const answer = (/** @type {Prompt} */ prompt, /** @type {unknown} */ value) => edit(pathOf(prompt), value);

const rollButton = (/** @type {string} */ id) =>
  html`<button type="button" id=${id} class="primary" @click=${roll}>${tr("Lancer", "Roll")}</button>`;

export function outcome(/** @type {Preview} */ preview, /** @type {Form} */ form) {
  const current = isCurrent();
  const prebuilt = app.live ? "" : "prebuilt";
  return html`<div class="outcome">
    <section class="card odds" aria-labelledby="odds-title">
      <h2 id="odds-title">${tr("Chances", "Odds")}</h2>
      ${current ? refusals(preview.errors, form) : html`<p class="waiting">${tr("Calcul dès que le moteur est chargé…", "Computing once the engine has loaded…")}</p>`}
      <div class=${prebuilt}>${current && preview.odds ? oddsPanel("calculator", preview.odds) : nothing}</div>
      ${current && preview.no_odds ? html`<p class="waiting">${preview.no_odds}</p>` : nothing}
    </section>
    <section class="card result" id="result" aria-labelledby="result-title">
      <h2 id="result-title">${tr("Résultat", "Result")}</h2>
      <div class="dice">
        ${diceBoxes(form.id, preview.prompts, answer)}
        <div class="actions">
          ${rollButton("roll")}
          <button type="button" id="clear-dice" class="quiet" @click=${() => change(unrolled())}>${tr("Effacer", "Clear")}</button>
        </div>
      </div>
      <div class=${prebuilt}>
        <p id="verdict" class=${current && preview.result ? "verdict" : "waiting"} role="status">${current ? verdict(preview) : ""}</p>
        ${current && preview.result ? explanation(preview, preview.result, form) : nothing}
      </div>
    </section>
  </div>`;
}

function verdict(/** @type {Preview} */ preview) {
  if (preview.errors.length) return tr("Corrigez le champ signalé.", "Mend the field in error.");
  return preview.result?.verdict ?? tr("Lancez, ou saisissez les dés de la table.", "Roll, or type the table’s dice.");
}

function explanation(
  /** @type {Preview} */ preview,
  /** @type {NonNullable<Preview["result"]>} */ result,
  /** @type {Form} */ form,
) {
  const changed = Object.keys(result.changes).length > 0;
  // A second tap before the engine answers must not apply the same blow twice.
  const onApply = () => calculator.draft === calculator.drawn && apply(result.changes);
  return html`${decisions(form.id, preview.prompts, answer)}
    <div class="actions">
      ${changed ? html`<button type="button" id="apply" @click=${onApply}>${tr("Appliquer", "Apply")}</button>` : nothing}
      ${copyButton("copy-result", tr("Copier le texte", "Copy as text"), () => asText(result.verdict, result.steps))}
    </div>
    ${stepList(result.steps, /** @type {Catalogue} */ (app.catalogue))}`;
}

/** On a phone, the answer stays at the foot of the screen while the form scrolls. */
export function ticker(/** @type {Preview} */ preview) {
  if (!isCurrent()) return nothing;
  return html`<div class="ticker ${app.live ? "" : "prebuilt"}">
    <button type="button" class="summary" @click=${() => document.getElementById("result")?.scrollIntoView()}>
      <b>${verdict(preview)}</b>
      <small>${preview.odds?.chances
        .slice(0, 3)
        .map((chance) => `${chance.label} ${chance.text}`)
        .join(" · ")}</small>
    </button>
    ${rollButton("quick-roll")}
  </div>`;
}
