// Importing sheets: files or pasted text, a preview in which cells can be changed, then all of it or what is readable.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { causeOf, offers } from "../../shell/navigation.js";
import { app, games } from "../../shell/state.js";
import { packsOf } from "../../storage/packs.js";
import { removeFighter } from "../../storage/roster.js";
import { saveFile } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { inOrder } from "../combat/play.js";
import { admit } from "./arrivals.js";
import { contentOf, fileButton } from "./files.js";
import { cellKey, preview } from "./preview.js";
import { gameName, sheetCount } from "./sheets.js";
import { refreshRoster, roster } from "./state.js";

/** @import { Amend, Edit, Reading, Remark } from "./preview.js" */
/** @typedef {{name: string, content: () => Promise<object>}} Source */

const TYPING_MS = 250;

let open = false;
let pasted = "";
let timer = 0;
/** @type {Source[]} */
let sources = [];
/** What `sources` give, once they are read. @type {Reading | null} */
let reading = null;
/** The cells changed in the preview, by `cellKey`. @type {Map<string, Edit>} */
const edits = new Map();

/** For the current game, unless only another game reads it. @returns {Promise<Reading>} */
async function readOne(/** @type {Source} */ source, /** @type {number} */ file) {
  const mine = [...edits.values()].filter(({ remark }) => remark.file === file);
  const texts = Object.fromEntries(mine.map(({ remark, text }) => [remark.cell?.id, text]));
  const packs = packsOf(app.system);
  const attempt = (/** @type {string | null} */ system) =>
    source
      .content()
      .then((content) => call("roster.preview", { ...content, system, packs, edits: texts }))
      .catch((error) => ({ fighters: [], columns: [], unread: [], problems: [{ message: causeOf(error) }] }));
  const own = await attempt(app.system);
  const guessed = own.problems.length && games.length > 1 ? await attempt(null) : own;
  const found = !guessed.problems.length && offers(guessed.system) ? guessed : own;
  const named = (/** @type {Remark} */ remark) => ({
    ...remark,
    file,
    message: sources.length > 1 ? `${source.name} — ${remark.message}` : remark.message,
  });
  return {
    ...found,
    fighters: found.fighters.map((/** @type {any} */ shown) => ({ ...shown, defaults: shown.defaults.map(named) })),
    unread: found.unread.map(named),
    problems: found.problems.map(named),
  };
}

async function readAll(/** @type {Source[]} */ chosen) {
  const parts = sources === chosen ? await Promise.all(chosen.map(readOne)) : [];
  if (sources !== chosen) return;
  reading = {
    fighters: parts.flatMap((part) => part.fighters),
    columns: parts.flatMap((part) => part.columns),
    unread: parts.flatMap((part) => part.unread),
    problems: parts.flatMap((part) => part.problems),
  };
}

function read(/** @type {Source[]} */ chosen, delay = 0) {
  clearTimeout(timer);
  if (chosen[0] !== sources[0]) edits.clear();
  sources = chosen;
  reading = null;
  redraw();
  if (chosen.length) timer = window.setTimeout(() => inOrder(() => readAll(chosen)), delay);
}

/** The preview stays in place meanwhile. If the control then goes, the next thing to do takes the focus. @type {Amend} */
function amend(remark, text) {
  const key = cellKey(remark);
  if (text === null) edits.delete(key);
  else edits.set(key, { remark: edits.get(key)?.remark ?? remark, text });
  inOrder(async () => {
    await readAll(sources);
    const held = document.activeElement;
    redraw();
    requestAnimationFrame(() => {
      if (held?.isConnected) return;
      const next = "#import-problems [data-cell], #accept-import";
      /** @type {HTMLElement | null} */ (document.querySelector(next))?.focus({ preventScroll: true });
    });
  });
}

/** Read the same files again: the game or the language has changed. */
export const rereadImport = () => read([...sources]);

function takeFiles(/** @type {File[]} */ files) {
  pasted = "";
  read(files.map((file) => ({ name: file.name, content: () => contentOf(file) })));
}

function takeText(/** @type {Event} */ event) {
  const text = /** @type {HTMLTextAreaElement} */ (event.target).value;
  pasted = text;
  read(text.trim() ? [{ name: "", content: async () => ({ text }) }] : [], TYPING_MS);
}

function toggle() {
  open = !open;
  roster.told = null;
  pasted = "";
  read([]);
}

/** After a `partial` import the preview stays, so that the other rows can be mended and follow. */
const accept = (/** @type {boolean} */ partial) =>
  inOrder(async () => {
    const seen = reading;
    if (!seen || (seen.problems.length && !partial)) return;
    const { added, known } = await admit("list", seen.fighters);
    if (!seen.problems.length) toggle();
    const skipped = known ? tr(`. Déjà là : ${known}`, `. Already here: ${known}`) : "";
    const others = new Set(seen.fighters.map(({ fighter }) => fighter.system).filter((id) => id !== app.system));
    const where = others.size ? ` (${[...others].map(gameName).join(", ")})` : "";
    roster.told = {
      at: "list",
      text: `${tr("Importé :", "Imported:")} ${sheetCount(added.length)}${where}${skipped}`,
      undo: added.length ? () => Promise.all(added.map(({ id }) => removeFighter(id))) : undefined,
    };
    await refreshRoster();
    document.getElementById("import-sheets")?.focus();
  });

const saveTemplate = () =>
  inOrder(async () => {
    const { system } = app;
    saveFile(`${tr("modele", "template")}-${system}.csv`, await call("roster.template", { system }), "text/csv");
  });

export const importButton = () =>
  html`<button type="button" id="import-sheets" aria-expanded=${open} @click=${toggle}>${tr("Importer…", "Import…")}</button>`;

export function importPanel() {
  if (!open) return nothing;
  return html`<div class="importer">
    <p><small>${tr(
      "Un tableur (.xlsx, .ods, CSV) ou un tableau de wiki, des profils en texte, ou des acteurs Nephilim exportés de Foundry VTT.",
      "A spreadsheet (.xlsx, .ods, CSV) or a wiki table, stat blocks, or Nephilim actors exported from Foundry VTT.",
    )}</small></p>
    <div class="actions">
      ${fileButton("sheet-files", tr("Choisir des fichiers", "Choose files"), takeFiles)}
      <button type="button" id="template" @click=${saveTemplate}>${tr("Télécharger le modèle", "Download the template")}</button>
    </div>
    <label class="by-hand">${tr("Ou collez des cellules avec leurs en-têtes, ou un profil", "Or paste cells with their headers, or a stat block")}
      <textarea id="pasted" rows="3" wrap="off" spellcheck="false" .value=${pasted} @input=${takeText}></textarea></label>
    <div id="import-preview" aria-live="polite">
      ${reading ? preview(reading, [...edits.values()], amend, accept) : sources.length ? html`<p class="waiting">${tr("Lecture…", "Reading…")}</p>` : nothing}
    </div>
  </div>`;
}
