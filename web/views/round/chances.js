// The chances of this round and of the whole fight. Those that take time come from jobs, which never hold up the form.
import { html, nothing } from "lit-html";
import { config } from "../../runtime/config.js";
import { causeOf } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { Job } from "../../ui/job.js";
import { language, tr } from "../../ui/language.js";
import { transform } from "../calculator/state.js";

/** @import { Preview } from "./types.js" */

/** Typing goes on undisturbed: a job waits for a pause. */
const PAUSE_MS = 250;

const odds = new Job("round-odds");
const outlook = new Job("round-outlook");
const better = new Job("round-better");

export function suspend() {
  for (const job of [odds, outlook, better]) if (job.running) job.suspend();
}

/** @returns {{answer: any, stale: boolean, error: {message: string} | null}[]} the round's, then the fight's */
function answers(/** @type {Preview} */ preview) {
  const known = (/** @type {any} */ answer) => ({ answer, stale: false, error: null });
  const prebuilt = config.prebuilt[language()];
  if (preview === prebuilt.preview) return [known(preview.odds), known(prebuilt.outlook)];
  const request = { scenario: preview.scenario };
  if (preview.odds) odds.suspend();
  else odds.want("round_odds", request, { delay: PAUSE_MS });
  outlook.want("outlook", request, { delay: PAUSE_MS });
  return [preview.odds ? known(preview.odds) : odds, outlook];
}

/** Those whose attack or defence is far worse than their best. The opening example has none. */
export function poorTactics(/** @type {Preview} */ preview) {
  if (preview === config.prebuilt[language()].preview) return nothing;
  better.want("better_tactics", { scenario: preview.scenario }, { delay: 2 * PAUSE_MS });
  const line = (
    /** @type {any} */ { side, text, changes },
  ) => html`<p class="notice" data-better=${side} ?data-stale=${better.stale}>
    <span>${text}</span>
    <button type="button" ?disabled=${better.stale} @click=${() => transform("adopt", { side, changes })}>${tr("Adopter", "Adopt")}</button></p>`;
  return better.answer?.better.map(line) ?? nothing;
}

export function chances(/** @type {Preview} */ preview) {
  const [round, fight] = answers(preview);
  const cell = (/** @type {typeof round} */ { answer, stale }, /** @type {string} */ key) =>
    html`<td data-chance=${key} ?data-stale=${stale}>${answer && !answer.endless ? answer.texts[key] : "…"}</td>`;
  const row = (/** @type {import("./types.js").Side} */ { id, name }) => html`<tr class=${id}>
    <th scope="row">${name}</th>${cell(round, `${id}_wounded`)}${cell(round, `${id}_out`)}${cell(fight, `${id}_wins`)}
  </tr>`;
  const whole = fight.stale ? null : fight.answer;
  const notes = [
    (round.error && causeOf(round.error)) ??
      (round.answer && !round.stale && `${tr("Ce round —", "This round —")} ${round.answer.method}`),
    (fight.error && causeOf(fight.error)) ?? (whole && `${tr("Jusqu’au bout —", "To the end —")} ${whole.method}`),
    whole?.endless && tr("Ce combat est trop long pour être prédit.", "This fight is too long to predict."),
  ];
  const others = Object.entries(whole?.labels ?? {}).filter(([key]) => whole[key] && !whole.endless);
  return html`<div class="round-odds ${app.live ? "" : "prebuilt"}" id="round-odds">
    <table>
      <thead><tr><td></td><th scope="col">${tr("Blessé ce round", "Hurt this round")}</th>
        <th scope="col">${tr("Tombe ce round", "Falls this round")}</th><th scope="col">${tr("L’emporte à la fin", "Wins in the end")}</th></tr></thead>
      <tbody>${preview.sides.map(row)}</tbody>
    </table>
    ${others.length ? html`<p>${others.map(([key, label]) => `${label} ${whole.texts[key]}`).join(" · ")}</p>` : nothing}
    <small>${tr("Avant les dés.", "Before the dice.")} ${whole?.exact && round.answer?.exact ? whole.method : notes.filter(Boolean).join(" ")}</small>
  </div>`;
}
