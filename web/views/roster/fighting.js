// The roster inside a fight: bringing its fighters in, and keeping a fighter for later.
import { html, nothing } from "lit-html";
import { app } from "../../shell/state.js";
import { removeFighter, storeFighter } from "../../storage/roster.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { correctedSheet } from "../../ui/shelf.js";
import { inOrder, play, send } from "../combat/play.js";
import { ask } from "../combat/session.js";
import { unreadNotice } from "../combat/storage-notice.js";
import { sideOf } from "./sheets.js";
import { outcome, refreshRoster, roster, saveMember, storeMember, usable } from "./state.js";

/** @import { Card, FightView } from "../combat/types.js" */
/** @import { Member } from "./state.js" */

let withWounds = true;

const joining = (/** @type {Member} */ { fighter }) => ({
  side: sideOf(fighter),
  state: fighter.state,
  played: fighter.played,
  count: fighter.count,
});

/** The roster as choices of the form that adds fighters, each with how it usually joins. */
export const rosterChoices = () =>
  usable().map((member) => ({
    id: `roster-${member.record.id}`,
    label: member.name + (member.wounded ? tr(" (blessé)", " (wounded)") : ""),
    family: tr("Fiches", "Roster"),
    sheet: member.fighter.sheet,
    usual: joining(member),
  }));

/** One tap brings in the played fighters who are not there yet. */
export function partyButton(/** @type {FightView} */ view) {
  const present = new Set(view.fighters.map((id) => view.cards[id].name));
  const party = usable().filter(({ fighter, name }) => fighter.played && fighter.count === 1 && !present.has(name));
  const join = async (/** @type {Event} */ event) => {
    const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
    button.disabled = true;
    for (const member of party) {
      if (!play.waiting && !app.trouble)
        await send({
          action: "join",
          params: { ...joining(member), sheet: await correctedSheet(member.fighter.sheet) },
        });
    }
    button.disabled = false;
  };
  if (!party.length) return unreadNotice(roster.failure, refreshRoster);
  return html`<div class="actions"><button type="button" id="join-party" @click=${join}>+ ${tr("Tout le groupe", "The whole party")}
    <small>${party.map((member) => member.name).join(", ")}</small></button></div>`;
}

/** One tap writes every played fighter, as it stands, to its sheet or to a new one. One more takes it all back. */
export function partyKeeping() {
  const keep = () =>
    inOrder(async () => {
      await refreshRoster();
      const members = usable();
      const written = await ask("roster.party", { fighters: members.map(({ fighter }) => fighter) });
      /** @type {(() => Promise<unknown>)[]} */
      const undoing = [];
      for (const shown of written) {
        const seen = members[shown.replaces]?.record;
        const { record, conflict } = await storeFighter(shown, seen);
        undoing.push(() =>
          seen && !conflict ? storeFighter(/** @type {any} */ (seen), record) : removeFighter(record.id),
        );
      }
      const names = written.map((/** @type {Member} */ { fighter }) => fighter.sheet.name).join(", ");
      const undo = () => Promise.all(undoing.map((each) => each()));
      roster.told = { at: "party", text: `${tr("Fiches à jour :", "Sheets up to date:")} ${names}`, undo };
      await refreshRoster();
    });
  return html`<button type="button" id="keep-party" @click=${keep}>${tr("Reporter sur les fiches", "Write to the sheets")}</button>${outcome("party")}`;
}

/** A sheet of the same name may be someone else's, so it is updated only when that is asked for. */
export function keepPanel(/** @type {Card} */ card) {
  const at = `fighter ${card.id}`;
  const namesakes = usable().filter((member) => member.name === card.name);
  const keep = () =>
    inOrder(async () => {
      const { sheet, side, played } = await ask("fighter", { id: card.id });
      await saveMember(at, { system: app.system, sheet, side, played, wounds: withWounds });
    });
  const update = () =>
    inOrder(async () => {
      const [{ fighter, record }] = namesakes;
      const shown = await ask("roster.update", { id: card.id, fighter, wounds: withWounds });
      if (!same(shown.fighter, fighter)) return storeMember(at, shown, record);
      roster.told = {
        at,
        text: tr(
          "Ce combat n’a rien de plus à reporter sur sa fiche.",
          "This fight has nothing more to write on its sheet.",
        ),
      };
    });
  const onWounds = (/** @type {Event} */ event) => {
    withWounds = /** @type {HTMLInputElement} */ (event.target).checked;
  };
  return html`<details class="fold keep">
    <summary>${tr("Garder dans les fiches", "Keep in the roster")}</summary>
    <div class="actions">
      <label class="tick"><input type="checkbox" id="with-wounds" .checked=${withWounds} @change=${onWounds}> ${tr("Avec ses blessures", "With its wounds")}</label>
      ${namesakes.length === 1 ? html`<button type="button" id="update-sheet" @click=${update}>${tr("Mettre à jour sa fiche", "Update its sheet")}</button>` : nothing}
      <button type="button" id="keep-sheet" @click=${keep}>${tr("Nouvelle fiche", "New sheet")}</button>
    </div>
    ${outcome(at)}
  </details>`;
}
