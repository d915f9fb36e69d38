// The calculator's answer: the odds, the dice, the verdict and its explanation.
import { html, nothing } from "lit-html";
import { app } from "../../shell/state.js";
import { refusals } from "../../ui/controls.js";
import { copyButton } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { oddsPanel } from "../../ui/odds.js";
import { decisions, diceBoxes } from "../../ui/prompts.js";
import { asText, stepList } from "../../ui/steps.js";
import { answerAmong, clearDice, roll } from "./dice.js";
import { replies } from "./sides.js";
import { calculator, isCurrent, isSettled, transform } from "./state.js";

/** @import { Catalogue, Form } from "../../ui/types.js" */
/** @import { Preview } from "./record.js" */

const rollButton = (/** @type {string} */ id, /** @type {Preview} */ preview) =>
  html`<button type="button" id=${id} class="primary" ?disabled=${Boolean(preview.unable)} @click=${() => roll(preview.prompts)}>${tr("Lancer", "Roll")}</button>`;

export function outcome(/** @type {Preview} */ preview, /** @type {Form} */ form) {
  const current = isCurrent();
  return html`<div class="outcome">
    <section class="card odds" aria-labelledby="odds-title">
      <h2 id="odds-title">${tr("Chances", "Odds")}</h2>
      ${
        current
          ? refusals(
              preview.errors.filter((error) => !(error.shown && error.field.startsWith("rolls"))),
              form,
            )
          : html`<p class="waiting">${tr("Calcul dès que le moteur est chargé…", "Computing once the engine has loaded…")}</p>`
      }
      ${current && preview.odds ? oddsPanel("calculator", preview.odds) : nothing}
      ${current && preview.no_odds ? html`<p class="waiting">${preview.no_odds}</p>` : nothing}
    </section>
    <section class="card result" id="result" aria-labelledby="result-title">
      <h2 id="result-title">${tr("Résultat", "Result")}</h2>
      <div class="dice">
        ${diceBoxes(form.id, preview.prompts, answerAmong(preview.prompts))}
        <div class="actions">
          ${rollButton("roll", preview)}
          <button type="button" id="clear-dice" class="quiet" @click=${clearDice}>${tr("Effacer", "Clear")}</button>
        </div>
      </div>
      <p id="verdict" class=${current && (preview.result || preview.unable) ? "verdict" : "waiting"} role="status">${current ? verdict(preview) : ""}</p>
      ${calculator.note ? html`<p id="applied"><small>${tr("Appliqué :", "Applied:")} ${calculator.note}</small></p>` : nothing}
      ${replies(preview)}
      ${current && preview.result ? explanation(preview, preview.result, form) : nothing}
    </section>
  </div>`;
}

function verdict(/** @type {Preview} */ preview) {
  if (preview.errors.length) return tr("Corrigez le champ signalé.", "Mend the field in error.");
  return (
    preview.unable ??
    preview.result?.verdict ??
    tr("Lancez, ou saisissez les dés de la table.", "Roll, or type the table’s dice.")
  );
}

function explanation(
  /** @type {Preview} */ preview,
  /** @type {NonNullable<Preview["result"]>} */ result,
  /** @type {Form} */ form,
) {
  const onApply = () => isSettled() && transform("apply");
  return html`${decisions(form.id, preview.prompts, answerAmong(preview.prompts))}
    <div class="actions">
      <button type="button" id="apply" @click=${onApply}>${tr("Appliquer", "Apply")}</button>
      ${copyButton("copy-result", tr("Copier le texte", "Copy as text"), () => asText(result.verdict, result.steps))}
    </div>
    ${stepList(result.steps, /** @type {Catalogue} */ (app.catalogue))}`;
}

/** On a phone, the answer stays at the foot of the screen while the form scrolls. */
export function ticker(/** @type {Preview} */ preview) {
  if (!isCurrent()) return nothing;
  const [refused] = preview.errors;
  return html`<div class="ticker">
    <button type="button" class="summary" @click=${() => document.getElementById("result")?.scrollIntoView()}>
      <b>${refused ? [refused.label, refused.cause].filter(Boolean).join(" — ") : verdict(preview)}</b>
      <small>${preview.odds?.chances
        .slice(0, 3)
        .map((chance) => `${chance.label} ${chance.text}`)
        .join(" · ")}</small>
    </button>
    ${rollButton("quick-roll", preview)}
  </div>`;
}
