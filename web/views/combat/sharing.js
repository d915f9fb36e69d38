// Handing the fight, as it stands, to another device: a link and its QR code.
import { html, nothing, svg } from "lit-html";
import { encode } from "uqr";
import { shareAddress } from "../../shell/address.js";
import { copyButton } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { inOrder } from "./play.js";
import { ask } from "./session.js";

/** @import { FightView } from "./types.js" */

/** The capacity of the largest QR code, with the least error correction. */
const MOST_QR_BYTES = 2953;

/** The link is about one state of one fight, and goes when that changes. @type {{view: FightView, address: string, code: unknown} | null} */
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
    <p><small>${tr("Le lien contient le combat tel qu’il est, sans son journal.", "The link holds the fight as it stands, without its log.")}</small></p>
    ${code}
    <div class="actions">${copyButton("copy-fight", tr("Copier le lien", "Copy the link"), () => address)}</div>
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
