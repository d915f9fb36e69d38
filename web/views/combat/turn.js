// The acting fighter's panel: who acts, who is next, the action with its odds.
import { html, nothing } from "lit-html";
import { adviceFold } from "../../ui/advice-fold.js";
import { fields, fold, grid, refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { actionBar, actionForm } from "./actions.js";
import { choose, play, send } from "./play.js";
import { waitingPanel } from "./questions.js";
import { ask, session } from "./session.js";

/** @import { Control } from "../../ui/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { FightView } from "./types.js" */

const NAMED_NEXT = 2;

export function turnPanel(/** @type {FightView} */ view) {
  const { waiting, turn } = play;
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
  const names = (/** @type {string[]} */ ids) =>
    ids
      .slice(0, NAMED_NEXT)
      .map((id) => view.cards[id].name)
      .join(", ") + (ids.length > NAMED_NEXT ? "…" : "");
  const later = view.order.slice(1).filter((id) => !view.simultaneous.includes(id));
  const coming = [
    view.simultaneous.length ? `${tr("En même temps :", "At the same time:")} ${names(view.simultaneous)}.` : "",
    later.length ? `${tr("Ensuite :", "Next:")} ${names(later)}` : tr("Puis un nouveau round.", "Then a new round."),
  ];
  const title = view.acting
    ? `▶ ${view.cards[view.acting].name}`
    : view.round
      ? tr("Personne n’agit", "Nobody is acting")
      : tr("Préparation", "Setting up");
  const ending =
    view.winner === null
      ? tr("Plus personne ne combat.", "Nobody is left fighting.")
      : `${tr("Victoire :", "Victory:")} ${view.winner}`;
  return html`${view.over ? html`<p class="verdict ending">${ending}</p>` : nothing}
    <header><h3 id="turn-title">${title}</h3>${view.acting ? html`<p id="coming"><small>${coming.join(" ")}</small></p>` : nothing}</header>`;
}

function between(/** @type {FightView} */ view) {
  const start = view.fight_actions.find((action) => action.id === "start");
  if (!start)
    return html`<p class="waiting">${tr("Avancez l’horloge, ou ajoutez des combattants.", "Advance the clock, or add fighters.")}</p>`;
  return view.fighters.length
    ? html`<button type="button" class="primary" id="start" @click=${() => send({ action: start.id })}>${start.label}</button>`
    : html`<p class="waiting">${tr("Ajoutez les combattants de chaque camp.", "Add the fighters of each side.")}</p>`;
}

/** The choices that a folded form holds, in a few words. */
function summary(/** @type {Control[]} */ controls) {
  const chosen = controls
    .filter((control) => control.place === "main" && control.value !== null && (control.options?.length ?? 0) > 1)
    .map((control) => control.options?.find((option) => option.id === control.value)?.label);
  return chosen.filter(Boolean).join(" · ") || tr("Options", "Options");
}

/** An attack shows its target and its odds; the rest is remembered from last time, so it is folded. */
function turnForm(/** @type {Draft} */ draft, /** @type {FightView} */ view) {
  const { controls, odds, readings, label, hint } = draft.preview;
  const target = controls.filter((control) => control.widget === "fighter").slice(0, 1);
  const rest = controls.filter((control) => !target.includes(control));
  const sides = html`<p class="readings"><small>${tr("Attaque", "Attack")} — ${readings?.[0]}</small><small>${tr("Défense", "Defence")} — ${readings?.[1]}</small></p>`;
  const content = odds
    ? html`${grid(target, draft.form)}${rest.length ? fold(summary(rest), rest, html`${sides}${fields(rest, draft.form)}`, false) : nothing}`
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
