// The first view: a whole round between two fighters, then the next, to the end of their fight.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { report, showView } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { draftForm } from "../calculator/changes.js";
import { allTyped, answerAmong, clearDice, roll } from "../calculator/dice.js";
import { calculator, isCurrent, isSettled, takeUp, transform } from "../calculator/state.js";
import { modeSwitch, tools, undoButton } from "../calculator/tools.js";
import { chances, poorTactics, suspend } from "./chances.js";
import { fighters, sharedFolds } from "./sides.js";
import { turns } from "./turns.js";

/** @import { Form } from "../../ui/types.js" */
/** @import { Preview } from "./types.js" */

export { openLink } from "../calculator/state.js";
export { suspend as leave } from "./chances.js";

let handing = false;

export const refresh = () => takeUp("round");

export function render() {
  /** @type {Preview | null} */
  const preview = calculator.mode === "round" ? calculator.preview : null;
  if (!preview) return html`${modeSwitch()}<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const form = draftForm("round");
  return html`${modeSwitch()}<div class="round">
    ${fighters(preview, form)}
    <section class="card course" id="round" aria-labelledby="round-title">
      ${preview.over ? ending(preview) : course(preview, form)}
      <button type="button" id="to-combat" @click=${toCombat}>${tr("Continuer dans Combat", "Go on in Fight")} →</button>
    </section>
    <div class="around">${sharedFolds(preview, form)}${tools(nothing)}</div>
  </div>`;
}

function course(/** @type {Preview} */ preview, /** @type {Form} */ form) {
  const prompts = preview.moments.flatMap((moment) => moment.prompts);
  const { verdict, scenario } = preview;
  const next = () => isSettled() && transform("next");
  const shown = isCurrent() && scenario;
  if (!shown) suspend();
  const unplaced = preview.errors.filter((error) => !(shown && error.shown));
  const hint = allTyped(prompts) && verdict ? tr("Tous les dés sont saisis.", "Every die is typed.") : "";
  return html`<header><h2 id="round-title">Round ${preview.round}</h2>
      <p id="order" class=${app.live ? "" : "prebuilt"}>${shown ? preview.order : ""}</p></header>
    <div class="actions play">
      <button type="button" id="roll" class=${verdict ? "" : "primary"} @click=${() => roll(prompts)}>${tr("Lancer le round", "Roll the round")}</button>
      <button type="button" id="next-round" class=${verdict ? "primary" : ""} ?disabled=${!verdict} @click=${next}>${tr("Round suivant", "Next round")}</button>
      ${undoButton()}
    </div>
    ${isCurrent() ? refusals(unplaced, form) : html`<p class="waiting">${tr("Calcul dès que le moteur est chargé…", "Computing once the engine has loaded…")}</p>`}
    ${shown ? turns(preview, answerAmong(prompts)) : nothing}
    <div class="closing ${app.live ? "" : "prebuilt"}" ?hidden=${!shown}>
      <p id="verdict" class=${verdict ? "verdict" : "waiting"} role="status">${shown ? (verdict ?? awaited(preview)) : ""}</p>
      <button type="button" id="clear-dice" class="quiet" title=${hint || nothing} @click=${clearDice}>${tr("Effacer les dés", "Clear the dice")}</button>
    </div>
    ${shown ? html`${chances(preview)}${poorTactics(preview)}` : nothing}`;
}

function awaited(/** @type {Preview} */ preview) {
  return preview.errors.length
    ? tr("Corrigez le dé signalé.", "Mend the die in error.")
    : tr("Lancez, ou saisissez les dés de la table.", "Roll, or type the table’s dice.");
}

function ending(/** @type {Preview} */ preview) {
  suspend();
  const again = () => isSettled() && transform("heal", { paths: preview.sides.map((side) => side.id) });
  return html`<header><h2 id="round-title">${tr("Fin du combat", "The fight is over")}</h2></header>
    <p id="verdict" class="verdict" role="status">${preview.over}</p>
    <div class="actions play">
      <button type="button" id="again" class="primary" @click=${again}>${tr("Recommencer", "Start again")}</button>${undoButton()}
    </div>`;
}

async function toCombat() {
  if (handing) return;
  handing = true;
  try {
    await showView("combat", await call("pair.fight", { draft: calculator.draft }));
  } catch (error) {
    report(error);
  } finally {
    handing = false;
  }
}
