// Importing sheets: files or pasted cells, a preview of what they give, then all of it or nothing.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { causeOf, offers } from "../../shell/navigation.js";
import { app, games } from "../../shell/state.js";
import { removeFighter } from "../../storage/roster.js";
import { saveFile } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { inOrder } from "../combat/play.js";
import { admit } from "./arrivals.js";
import { contentOf, fileButton } from "./files.js";
import { gameName, sheetCount, summary, tags } from "./sheets.js";
import { refreshRoster, roster } from "./state.js";

/** @import { Shown } from "./state.js" */
/** @typedef {{name: string, content: () => Promise<object>}} Source */
/** @typedef {{fighters: Shown[], columns: {header: string, label: string}[], unread: {message: string}[], problems: {message: string}[]}} Reading */

const TYPING_MS = 250;
const MOST_LISTED = 100;

let open = false;
let pasted = "";
let timer = 0;
/** @type {Source[]} */
let sources = [];
/** What `sources` give, once they are read. @type {Reading | null} */
let reading = null;

/** For the current game, unless only another game reads it. @returns {Promise<Reading>} */
async function readOne(/** @type {Source} */ source) {
  const attempt = (/** @type {string | null} */ system) =>
    source
      .content()
      .then((content) => call("roster.preview", { ...content, system }))
      .catch((error) => ({ fighters: [], columns: [], unread: [], problems: [{ message: causeOf(error) }] }));
  const own = await attempt(app.system);
  const guessed = own.problems.length && games.length > 1 ? await attempt(null) : own;
  const found = !guessed.problems.length && offers(guessed.system) ? guessed : own;
  const named = (/** @type {{message: string}} */ { message }) => ({
    message: sources.length > 1 ? `${source.name} — ${message}` : message,
  });
  return { ...found, unread: found.unread.map(named), problems: found.problems.map(named) };
}

function read(/** @type {Source[]} */ chosen, delay = 0) {
  clearTimeout(timer);
  sources = chosen;
  reading = null;
  redraw();
  if (!chosen.length) return;
  const task = async () => {
    const parts = sources === chosen ? await Promise.all(chosen.map(readOne)) : [];
    if (sources !== chosen) return;
    reading = {
      fighters: parts.flatMap((part) => part.fighters),
      columns: parts.flatMap((part) => part.columns),
      unread: parts.flatMap((part) => part.unread),
      problems: parts.flatMap((part) => part.problems),
    };
  };
  timer = window.setTimeout(() => inOrder(task), delay);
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

const accept = (/** @type {Reading} */ seen) =>
  inOrder(async () => {
    if (reading !== seen) return;
    const { added, known } = await admit("list", seen.fighters);
    toggle();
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
      "Un tableur (.xlsx, .ods, CSV) ou un tableau de wiki, avec un combattant par ligne, ou des acteurs Nephilim exportés de Foundry VTT.",
      "A spreadsheet (.xlsx, .ods, CSV) or a wiki table, with one fighter to a row, or Nephilim actors exported from Foundry VTT.",
    )}</small></p>
    <div class="actions">
      ${fileButton("sheet-files", tr("Choisir des fichiers", "Choose files"), takeFiles)}
      <button type="button" id="template" @click=${saveTemplate}>${tr("Télécharger le modèle", "Download the template")}</button>
    </div>
    <label class="by-hand">${tr("Ou collez les cellules, en-têtes compris", "Or paste the cells, headers included")}
      <textarea id="pasted" rows="3" wrap="off" spellcheck="false" .value=${pasted} @input=${takeText}></textarea></label>
    <div id="import-preview" aria-live="polite">
      ${reading ? preview(reading) : sources.length ? html`<p class="waiting">${tr("Lecture…", "Reading…")}</p>` : nothing}
    </div>
  </div>`;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} draw
 */
function listed(items, draw) {
  const more = items.length - MOST_LISTED;
  return html`<ul>${items.slice(0, MOST_LISTED).map((item) => html`<li>${draw(item)}</li>`)}
    ${more > 0 ? html`<li>${tr(`… et ${more} de plus`, `… and ${more} more`)}</li>` : nothing}</ul>`;
}

function preview(/** @type {Reading} */ seen) {
  const { fighters, columns, unread, problems } = seen;
  const fighter = (/** @type {Shown} */ shown) => html`<b>${shown.fighter.sheet.name}</b>
    <small>${shown.fighter.system === app.system ? "" : `${gameName(shown.fighter.system)} · `}${tags(shown)}</small>
    <small class="summary">${summary(shown)}</small>`;
  const part = (
    /** @type {string} */ id,
    /** @type {string} */ title,
    /** @type {any[]} */ items,
    /** @type {(item: any) => unknown} */ draw,
  ) => (items.length ? html`<div id=${id}><h3>${title}</h3>${listed(items, draw)}</div>` : nothing);
  return html`${
    problems.length
      ? html`<div class="notice error" id="import-problems"><b>${tr("Rien ne sera importé tant que ceci n’est pas corrigé :", "Nothing will be imported until this is mended:")}</b>
        ${listed(problems, ({ message }) => message)}</div>`
      : html`<div class="actions"><button type="button" class="primary" id="accept-import" ?disabled=${!fighters.length} @click=${() => accept(seen)}>${tr("Importer", "Import")} ${sheetCount(fighters.length)}</button></div>`
  }
    ${part("import-unread", tr("Non lu", "Not read"), unread, ({ message }) => message)}
    ${part("import-read", tr("Lu", "Read"), fighters, fighter)}
    ${columns.length ? html`<details class="fold slim"><summary>${tr("Colonnes comprises", "Columns understood")}</summary>${listed(columns, ({ header, label }) => `${header} → ${label}`)}</details>` : nothing}`;
}
