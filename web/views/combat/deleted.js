// What was deleted keeps its place in its list, with the way to restore it, until the page closes.
import { html } from "lit-html";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { inOrder } from "./play.js";

/** Its button is not where the × was. */
export function deletedLine(
  /** @type {string} */ id,
  /** @type {string} */ name,
  /** @type {() => Promise<unknown>} */ restore,
) {
  return html`<li class="deleted"><span>${tr("Supprimé :", "Deleted:")} ${name}</span>
    <button type="button" id="restore-${id}" aria-label="${tr("Rétablir", "Restore")} ${name}" @click=${() => inOrder(restore)}>${tr("Rétablir", "Restore")}</button></li>`;
}

export function focusDeleted(/** @type {string} */ id) {
  redraw();
  queueMicrotask(() => document.getElementById(`restore-${id}`)?.focus());
}
