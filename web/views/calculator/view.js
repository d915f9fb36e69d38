// « Une attaque »: one attack, its odds and its result.
import { html } from "lit-html";
import { adviceFold } from "../../ui/advice-fold.js";
import { fold, grid } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { withValue } from "../../ui/paths.js";
import { draftForm } from "./changes.js";
import { outcome, ticker } from "./outcome.js";
import { sidePanel, swapButton } from "./sides.js";
import { calculator, change, settledScenario, takeUp } from "./state.js";
import { modeSwitch, tools, undoButton } from "./tools.js";

export { openLink } from "./state.js";

export const refresh = () => takeUp("attack");

export function render() {
  /** @type {import("./record.js").Preview | null} */
  const preview = calculator.mode === "attack" ? calculator.preview : null;
  if (!preview) return html`${modeSwitch()}<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const form = draftForm("calculator");
  const [attacker, defender] = preview.sides;
  return html`${modeSwitch()}<div class="calculator">
    <div class="setup">
      ${sidePanel(attacker, form)}
      ${swapButton()}
      ${sidePanel(defender, form)}
      <div class="card folds">${preview.folds.map(({ label, controls }) => fold(label, controls, grid(controls, form)))}</div>
      <div class="card folds">${advice()}</div>
      ${tools(undoButton())}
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
