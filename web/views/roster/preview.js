// What an import would give: bad cells and guesses, each with the way to change it, then the sheets.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { app } from "../../shell/state.js";
import { tr } from "../../ui/language.js";
import { gameName, sheetCount, summary, tags } from "./sheets.js";

/** @import { Shown } from "./state.js" */
/** @typedef {{id: string, text: string, choices: {value: string, label: string}[], closed: boolean}} Cell */
/** `file` is the rank of its source. @typedef {{message: string, file: number, cause?: string, code?: string, name?: string, subject?: string, cell?: Cell | null}} Remark */
/** @typedef {Shown & {defaults: Remark[]}} Arriving */
/** @typedef {{fighters: Arriving[], columns: {header: string, label: string}[], unread: Remark[], problems: Remark[]}} Reading */
/** @typedef {{remark: Remark, text: string}} Edit */
/** A `text` of null takes an edit back. @typedef {(remark: Remark, text: string | null) => void} Amend */

const MOST_LISTED = 100;
const MOST_BUTTONS = 3;

export const cellKey = (/** @type {Remark} */ { file, cell }) => `${file}/${cell?.id}`;

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} draw
 * @param {(item: Item, index: number) => unknown} key
 */
function listed(items, draw, key = (_, index) => index) {
  const more = items.length - MOST_LISTED;
  return html`<ul>${repeat(items.slice(0, MOST_LISTED), key, (item) => html`<li>${draw(item)}</li>`)}
    ${more > 0 ? html`<li>${tr(`… et ${more} de plus`, `… and ${more} more`)}</li>` : nothing}</ul>`;
}

/** A menu for a closed list, and otherwise the cell's text with its suggestions. */
function control(/** @type {Remark} */ remark, /** @type {Amend} */ amend, text = remark.cell?.text) {
  const { cell, message } = remark;
  if (!cell) return nothing;
  const changed = (/** @type {Event} */ { target }) => amend(remark, /** @type {HTMLInputElement} */ (target).value);
  const menu = (/** @type {string | undefined} */ chosen) => {
    const options = chosen ? cell.choices : [{ value: "", label: tr("Choisir…", "Choose…") }, ...cell.choices];
    return html`<select aria-label=${message} data-cell=${cellKey(remark)} @change=${changed}>
      ${options.map(({ value, label }) => html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${label}</option>`)}</select>`;
  };
  if (cell.closed) return menu(text);
  const button = (/** @type {Cell["choices"][0]} */ { value, label }) =>
    html`<button type="button" @click=${() => amend(remark, value)}>${label}</button>`;
  return html`<input type="text" aria-label=${message} data-cell=${cellKey(remark)} enterkeyhint="done" spellcheck="false" .value=${text} @change=${changed}>
    ${cell.choices.length > MOST_BUTTONS ? menu("") : cell.choices.map(button)}`;
}

function remarks(/** @type {Remark[]} */ items, /** @type {Amend} */ amend) {
  const draw = (/** @type {Remark} */ remark) => {
    const { name, message, cell } = remark;
    return html`${name && !message.includes(name) ? html`<b>${name}</b> — ` : nothing}${message}
      ${cell ? html`<div class="mend">${control(remark, amend)}</div>` : nothing}`;
  };
  return listed(items, draw, (remark) => cellKey(remark) + remark.message);
}

function changes(/** @type {Edit[]} */ edits, /** @type {Amend} */ amend) {
  const draw = (/** @type {Edit} */ { remark, text }) => {
    const cell = /** @type {Cell} */ (remark.cell);
    const was = cell.closed ? cell.choices.find(({ value }) => value === cell.text)?.label : cell.text;
    const bare = cell.closed ? remark : { ...remark, cell: { ...cell, choices: [] } };
    return html`<b>${[remark.name, remark.subject].filter(Boolean).join(" · ")}</b> ${was ? html`<del>${was}</del>` : nothing}
      <div class="mend">${control(bare, amend, text)}
        <button type="button" data-restore @click=${() => amend(remark, null)}>${tr("Rétablir", "Restore")}</button></div>`;
  };
  return listed(edits, draw, ({ remark }) => cellKey(remark));
}

/**
 * @param {Reading} seen
 * @param {Edit[]} edits
 * @param {Amend} amend
 * @param {(partial: boolean) => unknown} accept
 */
export function preview({ fighters, columns, unread, problems }, edits, amend, accept) {
  const doubts = unread.filter(({ code }) => code !== "unread");
  const skipped = unread.filter(({ code }) => code === "unread");
  const open = new Set([...problems, ...doubts].map(cellKey));
  const settled = edits.filter(({ remark }) => !open.has(cellKey(remark)));
  const fighter = (/** @type {Arriving} */ shown) => html`<b>${shown.fighter.sheet.name}</b>
    <small>${shown.fighter.system === app.system ? "" : `${gameName(shown.fighter.system)} · `}${tags(shown)}</small>
    <small class="summary">${summary(shown)}</small>
    ${shown.defaults.length ? html`<details class="defaults"><summary>${tr("Changer ce qui est supposé", "Change what is assumed")}</summary>${shown.defaults.map((remark) => html`<div class="mend"><small>${remark.cause}</small>${control(remark, amend)}</div>`)}</details>` : nothing}`;
  const part = (
    /** @type {string} */ id,
    /** @type {string} */ title,
    /** @type {unknown[]} */ items,
    /** @type {unknown} */ list,
  ) => (items.length ? html`<div id=${id}><h3>${title}</h3>${list}</div>` : nothing);
  const count = sheetCount(fighters.length);
  return html`${
    problems.length
      ? html`<div class="notice error" id="import-problems"><b>${tr("À corriger", "To mend")}</b>${remarks(problems, amend)}</div>
        ${fighters.length ? html`<div class="actions"><button type="button" id="accept-partial" @click=${() => accept(true)}>${tr(`Importer le reste (${count})`, `Import the rest (${count})`)}</button></div>` : nothing}`
      : html`<div class="actions"><button type="button" class="primary" id="accept-import" ?disabled=${!fighters.length} @click=${() => accept(false)}>${tr("Importer", "Import")} ${count}</button></div>`
  }
    ${part("import-guesses", tr("À vérifier", "To check"), doubts, remarks(doubts, amend))}
    ${part("import-edits", tr("Changé ici", "Changed here"), settled, changes(settled, amend))}
    ${part(
      "import-unread",
      tr("Non lu", "Not read"),
      skipped,
      listed(skipped, ({ message }) => message),
    )}
    ${part("import-read", tr("Lu", "Read"), fighters, listed(fighters, fighter))}
    ${columns.length ? html`<details class="fold slim"><summary>${tr("Colonnes comprises", "Columns understood")}</summary>${listed(columns, ({ header, label }) => `${header} → ${label}`)}</details>` : nothing}`;
}
