// Saying that nothing is being saved, or that something could not be read.
import { html, nothing } from "lit-html";
import { movingNotice } from "../../shell/beside.js";
import { inWords, isUnsaved, storage, writeHeld } from "../../storage/database.js";
import { saveFile } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { exportButton } from "../roster/export.js";
import { inOrder } from "./play.js";
import { session } from "./session.js";

const notice = movingNotice();

/** Blocked storage is told from the start, at the top. Any other failure is told beside the action that it struck. */
export function storageNotice() {
  if (!storage.blocked && !isUnsaved()) return notice(nothing, null);
  const { fight } = session;
  const download = () =>
    fight && saveFile(`${fight.view.name}.escarmouche.json`, JSON.stringify(fight.saved), "application/json");
  const cause = inWords(storage.blocked ? "blocked" : (storage.failure?.why ?? "lost"));
  const content = html`<p class="notice" id="storage-notice" role="alert">
    <span>${cause}${tr(" : rien n’est enregistré. Exportez avant de fermer la page.", ": nothing is being saved. Export before closing the page.")}</span>
    ${fight ? html`<button type="button" @click=${download}>${tr("Exporter ce combat", "Export this fight")}</button>` : nothing}
    ${exportButton("rescue-all")}
    ${storage.blocked ? nothing : html`<button type="button" id="write-again" @click=${() => inOrder(writeHeld)}>${tr("Réessayer", "Try again")}</button>`}
  </p>`;
  return notice(content, storage.blocked ? null : storage.failure);
}

/** Above a list that could not be read. */
export function unreadNotice(/** @type {Error | null} */ failure, /** @type {() => Promise<unknown>} */ again) {
  if (!failure) return nothing;
  return html`<p class="notice error unread" role="alert">
    <span>${tr("Cette liste n’a pas pu être lue.", "This list could not be read.")} ${failure.message}</span>
    <button type="button" @click=${() => inOrder(again)}>${tr("Réessayer", "Try again")}</button></p>`;
}
