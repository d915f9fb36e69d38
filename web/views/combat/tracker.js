// The screen of an open fight.
import { html, nothing } from "lit-html";
import { tr } from "../../ui/language.js";
import { actionBar, asideForm } from "./actions.js";
import { cards } from "./cards.js";
import { endingPanel } from "./ending.js";
import { joiningForm, openJoining } from "./joining.js";
import { backToList } from "./list.js";
import { lastResult, logPanel } from "./log.js";
import { orderStrip } from "./order.js";
import { AFTERWARDS, inOrder, isBusy, play, travel } from "./play.js";
import { session } from "./session.js";
import { playersButton, playersPanel, shareButton, sharePanel } from "./sharing.js";
import { turnPanel } from "./turn.js";

/** @import { FightView } from "./types.js" */

export function tracker(/** @type {FightView} */ view) {
  const when = view.round ? `Round ${view.round}` : "";
  return html`<div class="tracker" data-revision=${view.revision} data-busy=${isBusy()}>
    <header class="fight-bar">
      <button type="button" id="fights" class="icon" aria-label=${tr("Tous les combats", "All fights")} title=${tr("Tous les combats", "All fights")} @click=${backToList}>☰</button>
      <h2>${when ? html`<span id="round">${when}</span> ` : nothing}<small>${view.name}${view.round ? ` · ${view.clock.text}` : ""}</small></h2>
      <button type="button" id="undo" ?disabled=${!view.can_undo} @click=${() => travel("undo")}>↶ ${tr("Annuler", "Undo")}</button>
      <button type="button" id="redo" aria-label=${tr("Rétablir", "Redo")} title=${tr("Rétablir", "Redo")} ?disabled=${!view.can_redo} @click=${() => travel("redo")}>↷</button>
    </header>
    ${orderStrip(view)}
    <div class="now">${endingPanel(view)}${turnPanel(view)}${lastResult(view)}</div>
    <div class="everyone">${cards(view)}${tools(view)}</div>
    ${logPanel(view)}
  </div>`;
}

const simulate = () => inOrder(async () => (await import("../analysis/view.js")).simulate(session.fight?.id ?? ""));

function tools(/** @type {FightView} */ view) {
  const elsewhere = view.over ? AFTERWARDS : [];
  const aside = play.aside?.actor || elsewhere.includes(play.aside?.action ?? "") ? null : play.aside;
  const others = view.fight_actions.filter(({ id }) => !["join", "start", ...elsewhere].includes(id));
  return html`<section class="card fight-tools" aria-label=${tr("Le combat", "The fight")}>
    <div class="actions">
      <button type="button" id="join" aria-pressed=${aside?.action === "join"} @click=${() => inOrder(() => openJoining(view))}>+ ${tr("Combattants", "Fighters")}</button>
      ${playersButton()}${shareButton(view)}
      ${view.sides.length > 1 && !view.over ? html`<button type="button" id="to-simulation" @click=${simulate}>${tr("Qui gagne ?", "Who wins?")}</button>` : nothing}
      ${actionBar(others, { slot: "aside", open: aside, inView: (action) => action.primary, more: tr("Horloge, rappel, zone…", "Clock, reminder, area…") })}
    </div>
    ${aside ? (aside.action === "join" ? joiningForm(aside, view) : asideForm(aside)) : nothing}
    ${playersPanel(view)}${sharePanel(view)}
  </section>`;
}
