// Files that the user chooses, on their way to the engine.
import { html } from "lit-html";
import { tr } from "../../ui/language.js";

/** The engine's own limit: a larger file is not even read. */
export const MOST_BYTES = 45_000_000;

/**
 * A button that opens the browser's file chooser.
 * @param {string} id
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 */
export function fileButton(id, label, take) {
  const onChange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  };
  return html`<button type="button" @click=${() => document.getElementById(id)?.click()}>${label}</button>
    <input type="file" id=${id} multiple hidden @change=${onChange}>`;
}

/** The bytes as they are, since the engine finds their encoding. @returns {Promise<{base64: string}>} */
export function contentOf(/** @type {File} */ file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) {
      return reject(new Error(tr("Ce fichier dépasse 45 Mo : découpez-le.", "This file is over 45 MB: split it.")));
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: /;base64,(.*)$/.exec(String(reader.result))?.[1] ?? "" });
    reader.onerror = () =>
      reject(
        new Error(
          tr("Ce fichier est illisible : choisissez-le de nouveau.", "This file cannot be read: choose it again."),
        ),
      );
    reader.readAsDataURL(file);
  });
}
