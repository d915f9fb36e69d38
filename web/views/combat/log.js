// What happened: the last result, which can be overruled, and the log behind it.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { app } from "../../shell/state.js";
import { tr } from "../../ui/language.js";
import { stepList } from "../../ui/steps.js";
import { logExport } from "./log-export.js";
import { choose, inOrder, inspect, overrule, play } from "./play.js";
import { reviewPanel } from "./questions.js";
import { ask } from "./session.js";

/** @import { FightView, Logged, Suggestion } from "./types.js" */

const PAGE = 50;

const steps = (/** @type {Logged} */ entry) =>
  app.catalogue && entry.steps.length ? stepList(entry.steps, app.catalogue) : nothing;

async function takeUp(/** @type {Suggestion} */ suggestion) {
  await inspect(suggestion.actor ?? null);
  await choose("aside", suggestion);
  document.getElementById("aside")?.scrollIntoView({ block: "nearest" });
}

export function lastResult(/** @type {FightView} */ view) {
  const entry = view.log.at(-1);
  const offer = (/** @type {Suggestion} */ suggestion) =>
    html`<button type="button" class="suggestion" @click=${() => takeUp(suggestion)}>${suggestion.label}</button>`;
  return html`<section class="last" aria-label=${tr("Dernière action", "Last action")} ?hidden=${!entry || !view.round}>
    <p id="last" class="unseen" role="status">${entry?.summary}</p>
    <details class="fold verdict">
      <summary><span>${entry?.summary}</span></summary>
      <div class="card">
        ${play.review ? reviewPanel(play.review) : html`<button type="button" id="overrule" @click=${overrule}>${tr("Corriger dommages, dé ou choix", "Overrule damage, a die or a choice")}</button>`}
        ${entry ? steps(entry) : nothing}
      </div>
    </details>
    ${play.suggestions.length ? html`<div class="actions">${play.suggestions.map(offer)}</div>` : nothing}
  </section>`;
}

export function logPanel(/** @type {FightView} */ view) {
  const entries = play.log ?? view.log;
  const older = () =>
    inOrder(async () => {
      play.logDepth = entries.length + PAGE;
      play.log = await ask("log", { start: Math.max(0, view.cursor - play.logDepth) });
    });
  const line = (/** @type {Logged} */ entry) => {
    const tags = [
      entry.round ? `R${entry.round}` : "",
      entry.gm ? tr("MJ", "GM") : "",
      entry.overruled ? tr("corrigé", "overruled") : "",
    ];
    const words = html`<span><small>${tags.filter(Boolean).join(" · ")}</small> ${entry.summary}</span>`;
    return html`<li class=${entry.overruled ? "overruled" : ""}>
      ${entry.steps.length ? html`<details class="fold"><summary>${words}</summary>${steps(entry)}</details>` : words}
    </li>`;
  };
  return html`<section class="card log" aria-labelledby="log-title" ?hidden=${!entries.length}>
    <h3 id="log-title">${tr("Journal", "Log")}</h3>
    <ol class="entries">${repeat([...entries].reverse(), (entry) => entry.index, line)}</ol>
    <div class="actions">
      ${entries[0]?.index ? html`<button type="button" id="older" @click=${older}>${tr("Plus ancien", "Older")}</button>` : nothing}
    </div>
    ${logExport(view)}
  </section>`;
}
