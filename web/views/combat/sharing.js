// Handing the fight on: whole, to the game master's other device, or as the players may see it.
import { html, nothing, svg } from "lit-html";
import { encode } from "uqr";
import { shareAddress } from "../../shell/address.js";
import { copyButton } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { local } from "../../ui/local.js";
import { redraw } from "../../ui/redraw.js";
import { inOrder } from "./play.js";
import { ask, showPlayers } from "./session.js";

/** @import { FightView } from "./types.js" */
/** @typedef {{view: FightView, address: string, code: unknown}} Link */

/** The capacity of the largest QR code, with the least error correction. */
const MOST_QR_BYTES = 2953;

/** The link is about one state of one fight, and goes when that changes. @type {Link | null} */
let shared = null;

export function shareButton(/** @type {FightView} */ view) {
  const toggle = () =>
    inOrder(async () => {
      const address = shared?.view === view ? "" : shareAddress("f", await ask("link"));
      shared = address ? { view, address, code: qrCode(address) } : null;
    });
  return html`<button type="button" id="share" aria-expanded=${shared?.view === view} @click=${toggle}>${tr("Partager", "Share")}</button>`;
}

export function sharePanel(/** @type {FightView} */ view) {
  if (shared?.view !== view) return nothing;
  const { address, code } = shared;
  return html`<div class="sharing">
    <p class="notice">${tr(
      "Ce lien révèle tout, sauf le journal : fiches, combattants cachés, rappels. Gardez-le pour vous ; pour la table, touchez « Joueurs ».",
      "This link reveals everything but the log: sheets, hidden fighters, reminders. Keep it to yourself; for the table, tap “Players”.",
    )}</p>
    ${code}
    <div class="actions">${copyButton("copy-fight", tr("Copier le lien", "Copy the link"), () => address)}</div>
  </div>`;
}

let forPlayers = false;
/** @type {Link | null} */
let snapshot = null;

export function playersButton() {
  const toggle = () => {
    forPlayers = !forPlayers;
    redraw();
  };
  return html`<button type="button" id="players" aria-expanded=${forPlayers} @click=${toggle}>${tr("Joueurs", "Players")}</button>`;
}

async function recap(/** @type {"action" | "round"} */ scope) {
  let text = "";
  await inOrder(async () => {
    text = await ask("recap", { scope });
  });
  return text;
}

export function playersPanel(/** @type {FightView} */ view) {
  if (!forPlayers) return nothing;
  const take = () =>
    inOrder(async () => {
      const address = shareAddress("p", await ask("snapshot"));
      snapshot = { view, address, code: qrCode(address) };
    });
  const reach = local.failed
    ? tr(
        "Le stockage du navigateur est bloqué ou plein : l’écran ne peut pas suivre. Envoyez un instantané.",
        "The browser’s storage is blocked or full: the screen cannot follow. Send a snapshot.",
      )
    : tr(
        "Ni chiffre adverse, ni combattant caché. L’écran suit le combat dans ce navigateur seulement : pour un autre appareil, envoyez un instantané.",
        "No foe’s figure, and no hidden fighter. The screen follows the fight in this browser only: for another device, send a snapshot.",
      );
  const taken = snapshot?.view === view ? snapshot : null;
  return html`<div class="sharing">
    <p><small>${reach}</small></p>
    <div class="actions">
      <a class="button" id="open-players" href="${location.href.split("#")[0]}#view=players&screen=live" target="_blank" rel="noopener"
        @click=${() => inOrder(showPlayers)}>${tr("Ouvrir l’écran des joueurs ↗", "Open the players’ screen ↗")}</a>
      <button type="button" id="snapshot" @click=${take}>${tr("Instantané", "Snapshot")}</button>
      ${copyButton("copy-action", tr("Copier la dernière action", "Copy the last action"), () => recap("action"))}
      ${copyButton("copy-round", tr("Copier ce round", "Copy this round"), () => recap("round"))}
    </div>
    ${taken ? html`${taken.code}<div class="actions">${copyButton("copy-snapshot", tr("Copier le lien de l’instantané", "Copy the snapshot’s link"), () => taken.address)}</div>` : nothing}
  </div>`;
}

function qrCode(/** @type {string} */ address) {
  if (address.length > MOST_QR_BYTES) {
    return html`<p class="notice">${tr("Ce combat est trop grand pour un code QR : envoyez le lien.", "This fight is too large for a QR code: send the link.")}</p>`;
  }
  const { data, size } = encode(address, { ecc: "L", border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${tr("Code QR du lien", "QR code of the link")}>${svg`<path d=${modules}></path>`}</svg>`;
}
