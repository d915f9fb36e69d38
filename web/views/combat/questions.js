// What the engine asks of people: a played fighter's dice and decisions, and the game master's overruling.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { causedBy } from "../../shell/beside.js";
import { tr } from "../../ui/language.js";
import { withValue } from "../../ui/paths.js";
import { decisions, diceBoxes, pathOf } from "../../ui/prompts.js";
import { redraw } from "../../ui/redraw.js";
import { dismiss, send } from "./play.js";

/** @import { Prompt } from "../../ui/types.js" */
/** @import { Questions } from "./types.js" */
/** @typedef {import("../../ui/types.js").Option & {chance?: string, rare?: boolean}} Answer */

/** Write an answer into the questions, without sending it. */
function note(/** @type {Questions} */ questions, /** @type {Prompt} */ prompt, /** @type {unknown} */ value) {
  questions.command = withValue(questions.command, pathOf(prompt), value);
  Object.assign(prompt, { value, given: true });
  redraw();
}

/** Each new question takes the focus, so that a die is typed with no tap. */
function focusFirst(/** @type {Element | undefined} */ element) {
  queueMicrotask(() =>
    /** @type {HTMLElement | null | undefined} */ (element?.querySelector("input, button.proposed"))?.focus(),
  );
}

const sending = (/** @type {Questions} */ questions) => (/** @type {Event} */ event) => {
  event.preventDefault();
  causedBy(/** @type {Element} */ (event.target).querySelector(".dice"));
  send(questions.command);
};

export function waitingPanel(/** @type {Questions} */ waiting) {
  const pending = /** @type {Prompt} */ (waiting.prompts.at(-1));
  const told = waiting.steps?.filter((step) => step.kind === "total" || step.kind === "heading").slice(-3) ?? [];
  const question = html`<form class="question" novalidate @submit=${sending(waiting)} ${ref(focusFirst)}>
    ${pending.part === "rolls" ? die(waiting, pending) : decision(waiting, pending)}
  </form>`;
  return html`<div class="so-far" role="status">${told.map((step) => html`<p>${step.text}</p>`)}</div>
    ${keyed(pathOf(pending), question)}
    <div class="actions">
      <button type="button" id="finish" @click=${() => send({ ...waiting.command, wait: false })}>${tr("Finir automatiquement", "Finish automatically")}</button>
      <button type="button" class="quiet" @click=${() => dismiss("waiting")}>${tr("Renoncer", "Cancel")}</button>
    </div>`;
}

function die(/** @type {Questions} */ waiting, /** @type {Prompt} */ pending) {
  const who = [pending.who, pending.against].filter(Boolean).join(" → ");
  const label = who ? `${who} — ${pending.label}` : pending.label;
  return html`<div class="dice">
    ${diceBoxes("waiting", [{ ...pending, label }], (_, value) => note(waiting, pending, value))}
    <button type="submit" class="primary" id="answer" ?disabled=${pending.value === null || pending.value === undefined}>${tr("Valider", "Confirm")}</button>
  </div>`;
}

/** A remark that most options share is said once, below them. */
function sharedRemark(/** @type {string[]} */ hints) {
  const endings = hints.map((hint) => hint.split("; ").at(-1) ?? "").filter((ending) => ending.length > 30);
  return endings.find((ending) => endings.filter((other) => other === ending).length > 1) ?? "";
}

function decision(/** @type {Questions} */ waiting, /** @type {Prompt} */ pending) {
  const remark = sharedRemark((pending.options ?? []).map((option) => option.hint ?? ""));
  const brief = (/** @type {string} */ hint) =>
    remark && hint.endsWith(remark) ? `${hint.slice(0, -remark.length).replace(/\s?; $/, "")} *` : hint;
  const button = (/** @type {Answer} */ option) => html`<button type="button" value=${String(option.id)}
    class=${option.id === pending.value ? "proposed" : ""} @click=${() => send(withValue(waiting.command, pathOf(pending), option.id))}>
    <b>${option.label}</b>${option.chance ? html` <span class="need">${option.chance}</span>` : nothing}${option.hint ? html` <small>${brief(option.hint)}</small>` : nothing}
  </button>`;
  const proposedFirst = [...(pending.options ?? [])].sort(
    (one, other) => Number(other.id === pending.value) - Number(one.id === pending.value),
  );
  const rare = proposedFirst.filter((/** @type {Answer} */ option) => option.rare && option.id !== pending.value);
  const others = html`<details class="fold"><summary>${tr("Autre…", "Other…")}</summary><div class="answers">${rare.map(button)}</div></details>`;
  return html`<fieldset class="field"><legend>${pending.label}</legend>
    <div class="answers">${proposedFirst.filter((option) => !rare.includes(option)).map(button)}</div>${rare.length ? others : nothing}${remark ? html`<small>* ${remark}</small>` : nothing}</fieldset>`;
}

export function reviewPanel(/** @type {Questions} */ review) {
  const answer = (/** @type {Prompt} */ prompt, /** @type {unknown} */ value) => note(review, prompt, value);
  const help = review.prompts.length
    ? tr(
        "Changez un dé ou un choix : l’action est rejouée, et le journal le dit.",
        "Change a die or a choice: the action is played again, and the log says so.",
      )
    : tr(
        "Cette action n’a ni dé ni choix : annulez-la, ou modifiez un combattant.",
        "This action has no die or choice: undo it, or edit a fighter.",
      );
  return html`<form class="inset review" aria-label=${tr("Corriger", "Overrule")} novalidate @submit=${sending(review)}>
    <p><small>${help}</small></p>
    <div class="dice">${diceBoxes("review", review.prompts, answer)}</div>
    ${decisions("review", review.prompts, answer)}
    <div class="actions">
      ${review.prompts.length ? html`<button type="submit" class="primary">${tr("Rejouer", "Play again")}</button>` : nothing}
      <button type="button" class="quiet" @click=${() => dismiss("review")}>${tr("Fermer", "Close")}</button>
    </div>
  </form>`;
}
