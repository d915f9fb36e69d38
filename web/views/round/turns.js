// Each turn of the round: its dice, its verdict, its choices and its folded explanation.
import { html, nothing } from "lit-html";
import { app } from "../../shell/state.js";
import { tr } from "../../ui/language.js";
import { decisions, diceBoxes } from "../../ui/prompts.js";
import { stepList } from "../../ui/steps.js";

/** @import { Answer } from "../../ui/prompts.js" */
/** @import { Catalogue } from "../../ui/types.js" */
/** @import { Moment, Preview } from "./types.js" */

export function turns(/** @type {Preview} */ preview, /** @type {Answer} */ answer) {
  const waiting = (/** @type {Preview["upcoming"][number]} */ { actor, name }) =>
    html`<li class="moment played upcoming ${actor}"><h3>${name} <small>${tr("ensuite", "next")}</small></h3></li>`;
  return html`<ol class="moments" id="turns">
    ${preview.moments.map((each) => moment(each, answer))}${preview.upcoming.map(waiting)}
  </ol>`;
}

function moment(
  /** @type {Moment} */ { actor, name, label, readings, verdict, steps, prompts },
  /** @type {Answer} */ answer,
) {
  const dice = prompts.filter((prompt) => prompt.part === "rolls");
  // Outside a turn, a die's label does not say whose it is.
  const owned = actor ? dice : dice.map((prompt) => ({ ...prompt, need: prompt.need ?? prompt.who }));
  const asked = (/** @type {boolean} */ minor) => prompts.filter((prompt) => Boolean(prompt.minor) === minor);
  const told = !actor && !verdict && !dice.length ? steps.map((step) => step.text).join(tr(" ; ", "; ")) : verdict;
  const needs = dice.some((prompt) => prompt.need) ? [] : readings;
  return html`<li class="moment ${actor ? `played ${actor}` : ""}">
    ${actor ? html`<h3>${name} <small>${[label, ...needs].join(" · ")}</small></h3>` : nothing}
    ${dice.length ? html`<div class="dice">${diceBoxes("round", owned, answer)}</div>` : nothing}
    ${told ? html`<p class="told ${app.live ? "" : "prebuilt"}">${told}</p>` : nothing}
    ${decisions("round", asked(false), answer)}
    ${
      steps.length && (actor || dice.length)
        ? html`<details class="fold slim"><summary>${tr("Détail", "Details")}</summary>
          ${decisions("round", asked(true), answer)}${stepList(steps, /** @type {Catalogue} */ (app.catalogue))}</details>`
        : nothing
    }
  </li>`;
}
