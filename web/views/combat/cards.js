// Everyone's health and states, by side. A card opens on what can be done to its fighter at any time.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { badges, counters, health } from "../../ui/health.js";
import { language, tr } from "../../ui/language.js";
import { keepPanel } from "../roster/fighting.js";
import { actionBar, asideForm } from "./actions.js";
import { inspect, play, send } from "./play.js";

/** @import { Action, Card, FightView } from "./types.js" */

export function cards(/** @type {FightView} */ view) {
  const all = view.fighters.map((id) => view.cards[id]);
  const side = (
    /** @type {{name: string}} */ { name },
    /** @type {number} */ index,
  ) => html`<section class="camp ${index % 2 ? "attacker" : "defender"}">
    <h3>${name}</h3>
    <ul>${repeat(
      all.filter((card) => card.side === name),
      (card) => card.id,
      (card) => item(card, view),
    )}</ul>
  </section>`;
  return html`<div class="camps">${view.sides.map(side)}</div>`;
}

function item(/** @type {Card} */ card, /** @type {FightView} */ view) {
  const place = card.id === view.acting ? "acting" : card.id === view.next ? "next" : "";
  const open = play.inspected?.id === card.id ? play.inspected : null;
  return html`<li class="fighter ${place} ${card.out ? "out" : ""}" data-fighter=${card.id}>
    ${guard([card, place, Boolean(open), language()], () => face(card, place, Boolean(open)))}
    ${open ? details(card, open.actions) : nothing}
  </li>`;
}

function face(/** @type {Card} */ card, /** @type {string} */ place, /** @type {boolean} */ open) {
  const turn = place === "acting" ? tr("▶ agit", "▶ acts") : place === "next" ? tr("ensuite", "next") : "";
  return html`<div class="face">
    <button type="button" class="name" aria-expanded=${open} @click=${() => inspect(open ? null : card.id)}>${card.name}</button>
    <span class="place">
      ${turn ? html`<b>${turn}</b>` : nothing}
      <small>${[card.hidden ? tr("caché", "hidden") : "", card.bystander ? tr("témoin", "bystander") : "", card.played ? tr("joué", "played") : "", card.initiative === null || card.bystander ? "" : `init. ${card.initiative}`].filter(Boolean).join(" · ")}${counters(card)}</small>
    </span>
    <div class="vitals">${health(card.health, card.picture)}${badges(card)}</div>
  </div>`;
}

function counter(/** @type {Card} */ card, /** @type {Card["counters"][0]} */ { label, value }) {
  const button = (/** @type {string} */ sign, /** @type {string} */ verb, /** @type {number | null} */ to) =>
    html`<button type="button" ?data-repeats=${to !== null} aria-label="${verb} ${label}"
      @click=${() => send({ action: "counter", actor: card.id, params: { name: label, value: to } })}>${sign}</button>`;
  return html`<div class="actions tally"><span>${label} <b>${value}</b></span>
    ${button("−", tr("Diminuer", "Lower"), value - 1)}${button("+", tr("Augmenter", "Raise"), value + 1)}${button("×", tr("Retirer", "Remove"), null)}</div>`;
}

function details(/** @type {Card} */ card, /** @type {Action[]} */ actions) {
  const { aside } = play;
  const hints = card.badges
    .filter((badge) => badge.hint)
    .map((badge) => html`<p><small>${badge.label} — ${badge.hint}</small></p>`);
  const inView = (/** @type {Action} */ action) => action.primary || ["edit", "modifier", "turn"].includes(action.id);
  return html`<div class="details">
    <p><small>${card.line}</small></p>${hints}${card.counters.filter((each) => each.named).map((each) => counter(card, each))}
    ${card.hidden ? html`<div class="actions"><button type="button" id="reveal" @click=${() => send({ action: "edit", actor: card.id, params: { hidden: false } })}>${tr("Montrer aux joueurs", "Show to the players")}</button></div>` : nothing}
    ${actionBar(actions, { slot: "aside", actor: card.id, open: aside, inView, more: tr("Autre…", "Other…") })}
    ${aside?.actor === card.id ? asideForm(aside) : keepPanel(card)}
  </div>`;
}
