// All that applies to the drafted action, in view. A circumstance lasts one action unless it is pinned.
import { html, nothing } from "lit-html";
import { tr } from "../../ui/language.js";

/** @import { Draft } from "./draft.js" */
/** @import { Chip } from "./types.js" */

export function chips(/** @type {Draft} */ draft) {
  const chip = (/** @type {Chip} */ each) => {
    const pinned = draft.isPinned(each);
    const pin = html`<button type="button" class="pin" aria-pressed=${pinned}
      title=${tr("Épinglé, il vaut aussi pour les actions suivantes", "Pinned, it also holds for the next actions")}
      @click=${() => draft.pin(each, !pinned)}>${pinned ? tr("épinglé", "pinned") : tr("épingler", "pin")}<span class="unseen"> ${each.label}</span></button>`;
    return html`<li data-chip=${each.id}><span>${each.label}</span>${each.pinned === null ? nothing : pin}
      <button type="button" class="drop" aria-label="${tr("Retirer", "Remove")} ${each.label}"
        @click=${() => draft.form.edit(each.path, each.without ?? undefined)}>×</button></li>`;
  };
  const all = draft.preview.chips ?? [];
  return all.length ? html`<ul class="applied">${all.map(chip)}</ul>` : nothing;
}
