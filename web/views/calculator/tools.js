// What the round and the single attack have around them: the switch from one to the other, and the draft's tools.
import { html } from "lit-html";
import { call } from "../../runtime/engine.js";
import { shareAddress } from "../../shell/address.js";
import { showView } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { copyButton } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { optionsNotice } from "./options.js";
import { calculator, LINK_KEYS, reset, undo } from "./state.js";
import { visitorNotice } from "./visitor.js";

export function modeSwitch() {
  const modes = { round: tr("Round complet", "Whole round"), attack: tr("Une attaque", "One attack") };
  const pill = (/** @type {[string, string]} */ [id, label]) =>
    html`<button type="button" data-mode=${id} aria-pressed=${app.view === id} @click=${() => showView(id)}>${label}</button>`;
  return html`<div class="modes">${Object.entries(modes).map(pill)}</div>${visitorNotice()}${optionsNotice()}`;
}

export const undoButton = () =>
  html`<button type="button" id="undo" ?disabled=${!calculator.past.length} @click=${undo}>↶ ${tr("Annuler", "Undo")}</button>`;

export function tools(/** @type {unknown} */ first) {
  const address = async () =>
    shareAddress(LINK_KEYS[calculator.mode], await call("link", { scenario: calculator.draft }));
  return html`<div class="actions tools">
    ${first}
    ${copyButton("copy-link", tr("Copier le lien", "Copy the link"), address)}
    <button type="button" id="reset" @click=${reset}>${tr("Exemple", "Example")}</button>
  </div>`;
}
