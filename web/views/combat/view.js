// The Combat view: the open fight, or else the list of fights.
import { html, nothing } from "lit-html";
import { app } from "../../shell/state.js";
import { onElsewhere, unsaved } from "../../storage/database.js";
import { language, tr } from "../../ui/language.js";
import { kept } from "../../ui/local.js";
import { openEditor, setAside } from "../roster/editor.js";
import { usable } from "../roster/state.js";
import { openJoining } from "./joining.js";
import { firstLinkOfDraft, openLinked } from "./links.js";
import { fightList, listScreen, refreshList } from "./list.js";
import { inOrder, play, restart } from "./play.js";
import { fightScreen, showScreen } from "./screens.js";
import { ask, closeFight, openFight, session } from "./session.js";
import { storageNotice } from "./storage-notice.js";
import { tracker } from "./tracker.js";

let spoken = language();
let refreshes = 0;

export function render() {
  return html`${storageNotice()}${notice()}
    ${session.fight?.view.system === app.system ? tracker(session.fight.view) : fightList()}`;
}

function notice() {
  if (!session.notice) return nothing;
  const { text, offer } = session.notice;
  return html`<p class="notice" id="fight-notice" role="status"><span>${text}</span>
    ${offer ? html`<button type="button" @click=${offer.take}>${offer.label}</button>` : nothing}</p>`;
}

/** Forms being filled in are kept, unless they are in another language. */
export function refresh() {
  const turn = ++refreshes;
  inOrder(async () => {
    const { fight } = session;
    if (fight?.view.system !== app.system) {
      Object.assign(session, { fight: null, notice: null });
      const last = kept(`fight.${app.system}`);
      try {
        if (typeof last === "string" && (await openFight(last))) await restart();
      } finally {
        await refreshList();
      }
    } else if (spoken !== language()) {
      const joining = play.aside?.action === "join" ? play.aside : null;
      fight.view = await ask("view");
      await restart();
      if (joining) await openJoining(fight.view, joining);
    }
    spoken = language();
  });
  inOrder(async () => {
    // After two quick Backs, the address is already that of the second.
    if (turn === refreshes) showScreen(session.fight ? fightScreen(session.fight.id) : listScreen(), "instead");
  });
}

/** A fight or a sheet that is gone gives way to the list. */
export function openScreen(/** @type {string} */ screen) {
  const [, kind, id] = /^(\w*)\.?(.*)$/s.exec(screen) ?? [];
  inOrder(async () => {
    if (kind === "fight" && id === session.fight?.id) return;
    setAside();
    closeFight();
    if (kind === "fight" && (await openFight(id))) await restart();
    await refreshList();
    const member = usable().find(({ record }) => record.id === id);
    if (kind === "sheet" && (member || !id)) await openEditor(member ?? null);
  });
}

/** The link leaves the address, so that a reload does not open it again. */
export function openLink(/** @type {string} */ link, /** @type {boolean} */ handed) {
  return inOrder(async () => {
    await openLinked(handed ? await firstLinkOfDraft(link) : link);
    showScreen(fightScreen(session.fight?.id ?? ""), "instead");
    await restart();
    await refreshList();
  });
}

onElsewhere("fights", (id) =>
  inOrder(async () => {
    if (session.fight?.id !== id) return refreshList();
    // Changes that only this tab holds are not dropped: its next action saves them as a fight of their own.
    if (unsaved("fights", id) || session.fight.view.system !== app.system) return;
    const found = await openFight(id);
    const text = found
      ? tr("Ce combat vient d’être modifié dans un autre onglet.", "This fight has just been changed in another tab.")
      : tr(
          "Ce combat a été supprimé dans un autre onglet. Une nouvelle action l’enregistrera de nouveau.",
          "This fight was deleted in another tab. A new action will save it again.",
        );
    session.notice = { text };
    await restart();
  }),
);
