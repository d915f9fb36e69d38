// The acting fighter's panel: who acts, and the action with its odds.
import { html, nothing } from "lit-html";
import { adviceFold } from "../../ui/advice-fold.js";
import { fields, fold, grid, refusals } from "../../ui/controls.js";
import { badges } from "../../ui/health.js";
import { tr } from "../../ui/language.js";
import { actionBar, actionForm } from "./actions.js";
import { chips } from "./chips.js";
import { choose, play, send } from "./play.js";
import { waitingPanel } from "./questions.js";
import { ask, session } from "./session.js";

/** @import { Control } from "../../ui/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { FightView } from "./types.js" */

export function turnPanel(/** @type {FightView} */ view) {
  const { waiting, turn } = play;
  if (view.over && !view.acting && !waiting) return nothing;
  const bar = () =>
    actionBar(view.actions, {
      slot: "turn",
      actor: view.acting,
      open: turn,
      inView: (action) => action.primary,
      more: tr("Autre…", "Other…"),
    });
  return html`<section class="card turn" aria-labelledby="turn-title">
    ${heading(view)}
    ${waiting ? waitingPanel(waiting) : view.acting ? html`${bar()}${turn ? turnForm(turn, view) : nothing}` : between(view)}
  </section>`;
}

function heading(/** @type {FightView} */ view) {
  const card = view.acting ? view.cards[view.acting] : null;
  const idle = view.round ? tr("Personne n’agit", "Nobody is acting") : tr("Préparation", "Setting up");
  const extras = html`<button type="button" id="extras" @click=${() => send({ action: "extras" })}
    title=${tr("Joue tous les automatiques, jusqu’à la prochaine question", "Plays every automatic fighter, up to the next question")}>${tr("Jouer les PNJ", "Play the NPCs")} »</button>`;
  return html`<header><h3 id="turn-title">${card ? `▶ ${card.name}` : idle}</h3>${view.extras && !play.waiting ? extras : nothing}</header>
    ${card?.badges.length ? html`<p class="vitals">${badges(card)}</p>` : nothing}`;
}

function between(/** @type {FightView} */ view) {
  const start = view.fight_actions.find((action) => action.id === "start");
  if (!start)
    return html`<p class="waiting">${tr("Avancez l’horloge, ou ajoutez des combattants.", "Advance the clock, or add fighters.")}</p>`;
  if (!view.fighters.length)
    return html`<p class="waiting">${tr("Ajoutez les combattants de chaque camp.", "Add the fighters of each side.")}</p>`;
  return html`${start.hint ? html`<p id="one-side"><small>${start.hint}</small></p>` : nothing}
    <button type="button" class=${start.hint ? "" : "primary"} id="start" @click=${() => send({ action: start.id })}>${start.hint ? tr("Commencer quand même ?", "Start anyway?") : start.label}</button>`;
}

/** The choices that a folded form holds, in a few words. */
function summary(/** @type {Control[]} */ controls) {
  const chosen = controls
    .filter((control) => control.place === "main" && control.value !== null && (control.options?.length ?? 0) > 1)
    .map((control) => control.options?.find((option) => option.id === control.value)?.label);
  return chosen.filter(Boolean).join(" · ") || tr("Options", "Options");
}

/** An attack shows its target and its odds; the rest is folded, and whatever is set in there has a chip. */
function turnForm(/** @type {Draft} */ draft, /** @type {FightView} */ view) {
  const { controls, odds, readings, label, hint } = draft.preview;
  const target = controls.filter((control) => control.widget === "fighter").slice(0, 1);
  const rest = controls.filter((control) => !target.includes(control));
  const sides = html`<p class="readings"><small>${tr("Attaque", "Attack")} — ${readings?.[0]}</small><small>${tr("Défense", "Defence")} — ${readings?.[1]}</small></p>`;
  const content = odds
    ? html`${grid(target, draft.form)}${targetStates(draft, view)}${chips(draft)}${rest.length ? fold(summary(rest), rest, html`${sides}${fields(rest, draft.form)}`, false) : nothing}`
    : html`${hint ? html`<p><small>${hint}</small></p>` : nothing}${fields(controls, draft.form)}`;
  const rolled = odds && !view.cards[draft.actor ?? ""]?.played;
  return actionForm(
    draft,
    html`${content}${refusals(draft.errors, draft.form)}
      <div class="go">
        <p>
          ${draft.preview.no_odds}
          ${odds?.chances.slice(0, 3).map((chance) => html`<span data-chance=${chance.id}>${chance.label} <b>${chance.text}</b></span> `)}
        </p>
        <button type="submit" class="primary" id="go">${rolled ? tr("Lancer", "Roll") : odds ? label : tr("Valider", "Confirm")}</button>
      </div>
      ${odds ? advice(draft, view) : nothing}`,
  );
}

function targetStates(/** @type {Draft} */ draft, /** @type {FightView} */ view) {
  const card = view.cards[draft.preview.effective.target];
  return card?.badges.length ? html`<p class="vitals"><small>${card.name}</small>${badges(card)}</p>` : nothing;
}

/** It closes again after each action. */
function advice(/** @type {Draft} */ draft, /** @type {FightView} */ view) {
  const request = { action: draft.action, actor: draft.actor, params: draft.preview.effective };
  const source = {
    task: "advise_turn",
    request: draft.errors.length ? null : request,
    context: [session.fight?.id, view.revision],
    send: ask,
    adopt: (/** @type {any} */ { command: { form, ...command } }) => choose("turn", command, form),
  };
  return adviceFold("turn-advice", source, view);
}
