// Handing text to the user: the clipboard and files.
import { html, nothing } from "lit-html";
import { selectAll } from "./field.js";
import { tr } from "./language.js";
import { redraw } from "./redraw.js";

const CONFIRMED_MS = 2500;

/** The last copy. When the browser refused it, `text` is shown to be copied by hand. */
let copy = { id: "", text: "", refused: false };

/**
 * A button that copies, says so, and falls back on showing the text.
 * @param {string} id
 * @param {string} label
 * @param {() => string | Promise<string>} produce
 */
export function copyButton(id, label, produce) {
  const onClick = async () => {
    const text = await produce();
    const done = { id, text, refused: !(await toClipboard(text)) };
    copy = done;
    redraw();
    if (done.refused) return;
    setTimeout(() => {
      if (copy === done) copy = { ...done, id: "" };
      redraw();
    }, CONFIRMED_MS);
  };
  const mine = copy.id === id;
  return html`<button type="button" id=${id} aria-live="polite" @click=${onClick}>${mine && !copy.refused ? tr("✓ Copié", "✓ Copied") : label}</button>
    ${
      mine && copy.refused
        ? html`<label class="by-hand">${tr("Le navigateur refuse la copie : copiez ce texte vous-même.", "The browser will not copy: copy this text yourself.")}
          <textarea readonly rows="3" .value=${copy.text} @focus=${selectAll}></textarea></label>`
        : nothing
    }`;
}

async function toClipboard(/** @type {string} */ text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP and cross-site frames have only the old command.
    let written = false;
    const write = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      written = true;
    };
    document.addEventListener("copy", write);
    document.execCommand("copy");
    document.removeEventListener("copy", write);
    return written;
  }
}

/**
 * Offer `text` as a file.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
