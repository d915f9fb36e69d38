// The Combat view: the open fight, or else the list of fights.
import { html, nothing } from "lit-html";
import { rewrite } from "../../shell/address.js";
import { app } from "../../shell/state.js";
import { isBlocked, isUnsaved, onElsewhere, unsaved } from "../../storage/database.js";
import { saveFile } from "../../ui/export.js";
import { language, tr } from "../../ui/language.js";
import { kept } from "../../ui/local.js";
import { exportButton } from "../roster/backup.js";
import { openJoining } from "./joining.js";
import { fightList, refreshList } from "./list.js";
import { inOrder, play, restart } from "./play.js";
import { ask, createFight, openFight, session } from "./session.js";
import { tracker } from "./tracker.js";

let spoken = language();

export function render() {
  return html`${storageNotice()}${session.notice ? html`<p class="notice" role="status">${session.notice}</p>` : nothing}
    ${session.fight?.view.system === app.system ? tracker(session.fight.view) : fightList()}`;
}

/** Forms being filled in are kept, unless they are in another language. */
export function refresh() {
  inOrder(async () => {
    const { fight } = session;
    if (fight?.view.system !== app.system) {
      session.fight = null;
      const last = kept(`fight.${app.system}`);
      try {
        if (typeof last === "string" && (await openFight(last))) await restart();
      } finally {
        await refreshList();
      }
    } else if (spoken !== language()) {
      const joining = play.aside?.action === "join";
      fight.view = await ask("view");
      await restart();
      if (joining) await openJoining(fight.view);
    }
    spoken = language();
  });
}

/** The link becomes a fight of this browser's own, so a reload must not open it a second time. */
export function openLink(/** @type {string} */ link) {
  return inOrder(async () => {
    await createFight("open_link", { link });
    rewrite({ view: "combat" }, null);
    await restart();
  });
}

onElsewhere("fights", (id) =>
  inOrder(async () => {
    if (session.fight?.id !== id) return refreshList();
    // Changes that only this tab holds are not dropped: its next action saves them as a fight of their own.
    if (unsaved("fights", id) || session.fight.view.system !== app.system) return;
    const found = await openFight(id);
    session.notice = found
      ? tr("Ce combat vient d’être modifié dans un autre onglet.", "This fight has just been changed in another tab.")
      : tr(
          "Ce combat a été supprimé dans un autre onglet. Une nouvelle action l’enregistrera de nouveau.",
          "This fight was deleted in another tab. A new action will save it again.",
        );
    await restart();
  }),
);

function storageNotice() {
  if (!isBlocked() && !isUnsaved()) return nothing;
  const { fight } = session;
  const download = () =>
    fight && saveFile(`${fight.view.name}.escarmouche.json`, JSON.stringify(fight.saved), "application/json");
  const cause = isBlocked()
    ? tr("Le stockage du navigateur est bloqué", "The browser’s storage is blocked")
    : tr("Le stockage du navigateur est plein", "The browser’s storage is full");
  return html`<p class="notice" id="storage-notice" role="alert">
    <span>${cause}${tr(" : rien n’est enregistré. Exportez avant de fermer la page.", ": nothing is being saved. Export before closing the page.")}</span>
    ${fight ? html`<button type="button" @click=${download}>${tr("Exporter ce combat", "Export this fight")}</button>` : nothing}
    ${exportButton("rescue-all")}
  </p>`;
}
