// The dice and the decisions that the rules ask for.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { asNumber, selectAll, typedText, untyped } from "./field.js";
import { chosenIn, menuOptions } from "./widgets/choices.js";

/** @import { Prompt } from "./types.js" */
/** @typedef {(prompt: Prompt, value: unknown) => void} Answer */

/** Where an answer goes in a document's `rolls` or `choices`. */
export const pathOf = (/** @type {Prompt} */ prompt) => prompt.path ?? `${prompt.part}.${prompt.key}.${prompt.index}`;

/** A seed from the system's source, so that no two loads roll alike. */
export function newSeed() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 20) * 2 ** 32 + low;
}

/** The dice behind a count of hits, which are the filled ones. */
function faces(/** @type {{face: number, hit: boolean}[]} */ thrown) {
  return html`<p class="faces">${thrown.map(({ face, hit }) => (hit ? html`<b>${face}</b>` : html`<span>${face}</span>`))}</p>`;
}

/**
 * A box for each die, typed or rolled.
 * @param {string} id
 * @param {Prompt[]} prompts
 * @param {Answer} answer
 */
export function diceBoxes(id, prompts, answer) {
  const box = (/** @type {Prompt} */ prompt) => {
    // "00" is a face of its own, which the engine reads.
    const onInput = (/** @type {Event} */ event) =>
      answer(prompt, typedText(event).trim() === "00" ? "00" : asNumber(typedText(event)));
    return html`<div class="die">
      <label for="${id}-${pathOf(prompt)}">${prompt.label}${prompt.need ? html` <span class="need">${prompt.need}</span>` : nothing}</label>
      <input id="${id}-${pathOf(prompt)}" name=${pathOf(prompt)} type="text" inputmode="numeric" autocomplete="off" maxlength="6"
        class=${prompt.given ? "typed" : "rolled"} placeholder="${prompt.min}–${prompt.max}" aria-invalid=${Boolean(prompt.error)}
        aria-describedby=${prompt.error ? `${id}-${pathOf(prompt)}-note` : nothing}
        .value=${untyped(String(prompt.value ?? ""))} @focus=${selectAll} @input=${onInput}>
      ${prompt.error ? html`<small class="problem" id="${id}-${pathOf(prompt)}-note">${prompt.error}</small>` : nothing}
      ${prompt.faces ? faces(prompt.faces) : nothing}
    </div>`;
  };
  return repeat(
    prompts.filter((prompt) => prompt.part === "rolls"),
    pathOf,
    box,
  );
}

/**
 * A menu for each decision, with the proposal chosen.
 * @param {string} id
 * @param {Prompt[]} prompts
 * @param {Answer} answer
 */
export function decisions(id, prompts, answer) {
  const menu = (/** @type {Prompt} */ prompt) => html`<div class="field decision">
    <label for="${id}-${pathOf(prompt)}">${prompt.label}</label>
    <select id="${id}-${pathOf(prompt)}" name=${pathOf(prompt)}
      @change=${(/** @type {Event} */ event) => answer(prompt, chosenIn(prompt.options ?? [], event)?.id)}>
      ${menuOptions(prompt.options ?? [], prompt.value)}
    </select>
  </div>`;
  const asked = prompts.filter((prompt) => prompt.part === "choices");
  return asked.length ? html`<div class="decisions">${repeat(asked, pathOf, menu)}</div>` : nothing;
}
