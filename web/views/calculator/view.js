// The Attaque view: one attack, its odds and its result.
import { html } from "lit-html";
import { call } from "../../runtime/engine.js";
import { shareAddress } from "../../shell/address.js";
import { adviceFold } from "../../ui/advice-fold.js";
import { fold, grid } from "../../ui/controls.js";
import { copyButton } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { withValue } from "../../ui/paths.js";
import { outcome, ticker } from "./outcome.js";
import { sidePanel, swap } from "./sides.js";
import { calculator, change, edit, reset, settledScenario, undo } from "./state.js";

export { openLink, refresh } from "./state.js";

export function render() {
  const { preview, draft, drawn } = calculator;
  if (!preview) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const form = { id: "calculator", draft, drawn, edit };
  const [attacker, defender] = preview.sides;
  return html`<div class="calculator">
    <div class="setup">
      ${sidePanel(attacker, form)}
      <button type="button" id="swap" class="swap" title=${tr("Échanger les rôles", "Swap sides")} @click=${swap}>
        <span aria-hidden="true">⇄</span><span class="swap-label">${tr("Échanger les rôles", "Swap sides")}</span>
      </button>
      ${sidePanel(defender, form)}
      <div class="card folds">${preview.folds.map(({ label, controls }) => fold(label, controls, grid(controls, form)))}</div>
      <div class="card folds">${advice()}</div>
      ${tools()}
    </div>
    ${outcome(preview, form)}
    ${ticker(preview)}
  </div>`;
}

function advice() {
  const scenario = settledScenario();
  return adviceFold("advice", {
    task: "advise",
    request: scenario && { scenario },
    adopt: (_, adopted) => change(adopted(withValue(calculator.draft, "choices", undefined))),
  });
}

function tools() {
  const address = async () => shareAddress("s", await call("link", { scenario: calculator.draft }));
  return html`<div class="actions tools">
    <button type="button" id="undo" ?disabled=${!calculator.past.length} @click=${undo}>↶ ${tr("Annuler", "Undo")}</button>
    ${copyButton("copy-link", tr("Copier le lien", "Copy the link"), address)}
    <button type="button" id="reset" @click=${reset}>${tr("Exemple", "Example")}</button>
  </div>`;
}
