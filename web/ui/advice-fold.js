// The fold that holds advice. It is closed until asked for, and only then is the advice itself downloaded.
import { html, nothing } from "lit-html";
import { tr } from "./language.js";
import { redraw } from "./redraw.js";

/**
 * @typedef {object} Source
 * @property {string} task
 * @property {object | null} request null while the form is being edited, or is in error
 * @property {unknown} [context] what else the advice depends on
 * @property {(name: string, payload?: any) => Promise<any>} [send] makes the first call
 * @property {(line: any, change: (scenario: any) => any) => void} adopt
 */

/** @type {typeof import("../views/analysis/advice.js") | undefined} */
let advice;
let failed = false;
/** @type {Map<string, unknown>} */
const opened = new Map();

/**
 * @param {string} id
 * @param {Source} source
 * @param {unknown} occasion the fold closes when this changes
 */
export function adviceFold(id, source, occasion = true) {
  const open = opened.get(id) === occasion;
  const toggle = async (/** @type {Event} */ event) => {
    event.preventDefault();
    opened.set(id, open ? null : occasion);
    redraw();
    advice ??= await import("../views/analysis/advice.js").catch(() => undefined);
    failed = !advice;
    redraw();
  };
  if (!open) advice?.suspend(id);
  const waiting = failed
    ? tr(
        "Téléchargement impossible : vérifiez la connexion, puis rechargez.",
        "Download failed: check the connection, then reload.",
      )
    : tr("Chargement…", "Loading…");
  return html`<details class="fold advice-fold" id=${id} ?open=${open}>
    <summary @click=${toggle}>${tr("Conseils : que choisir ?", "Advice: what to choose?")}</summary>
    ${open ? (advice?.render(id, source) ?? html`<p class="waiting">${waiting}</p>`) : nothing}
  </details>`;
}
