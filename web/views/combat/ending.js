// The end of a fight: how it went, letting time pass, and taking the party on.
import { html, nothing } from "lit-html";
import { tr } from "../../ui/language.js";
import { onAir } from "../players/feed.js";
import { partyKeeping } from "../roster/fighting.js";
import { actionBar, asideForm } from "./actions.js";
import { openJoining } from "./joining.js";
import { AFTERWARDS, inOrder, play, restart } from "./play.js";
import { fightScreen, showScreen } from "./screens.js";
import { ask, makeFight, session, showPlayers, startFight } from "./session.js";

/** @import { FightView } from "./types.js" */

const sequel = (/** @type {FightView} */ view) =>
  inOrder(async () => {
    if (session.fight?.view !== view) return;
    const after = session.fight.id;
    // A fresh worker is given the fight by any call on it.
    await ask("log", { start: view.cursor });
    const fight = await makeFight("sequel", { after });
    await startFight(fight);
    if (onAir()?.fight === after) await showPlayers();
    showScreen(fightScreen(fight.id), "forward");
    await restart();
    await openJoining(fight.view);
  });

export function endingPanel(/** @type {FightView} */ view) {
  if (!view.ending) return nothing;
  const title =
    view.winner === null
      ? tr("Plus personne ne combat.", "Nobody is left fighting.")
      : `${tr("Victoire :", "Victory:")} ${view.winner}`;
  const actions = view.fight_actions.filter(({ id }) => AFTERWARDS.includes(id));
  const open = play.aside && AFTERWARDS.includes(play.aside.action) ? play.aside : null;
  const onwards = html`<div class="actions">
    <button type="button" class="primary" id="sequel" @click=${() => sequel(view)}>${tr("Combat suivant", "Next fight")}</button>
    ${partyKeeping()}
  </div>`;
  return html`<section class="card the-end" aria-labelledby="ending">
    <h3 class="ending" id="ending">${title}</h3>
    <div>${view.ending.map((line) => html`<p>${line}</p>`)}</div>
    ${actionBar(actions, { slot: "aside", open, inView: () => true, more: tr("Autre…", "Other…") })}
    ${open ? asideForm(open) : nothing}
    ${view.fighters.some((id) => view.cards[id].played) ? onwards : nothing}
  </section>`;
}
