// The packs in the Règles view: where each comes from, its rows, and the ways to change those that are kept here.
import { html, nothing } from "lit-html";
import { config } from "../../runtime/config.js";
import { latest } from "../../runtime/engine.js";
import { report } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { allKept, keptPacks, onPacks } from "../../storage/packs.js";
import { fields, refusals } from "../../ui/controls.js";
import { saveFile } from "../../ui/export.js";
import { language, tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { shelf } from "../../ui/shelf.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { openRow, rowEditor } from "./editor.js";
import { importPanel } from "./importing.js";
import { isMine, packOutcome, removePack, removeRow } from "./own.js";

/** @import { Kept } from "../../storage/packs.js" */
/** @typedef {{table: string, kind: string, name: string, names: string[], text: string, draft?: any, error?: string}} Row */
/** @typedef {{kept: Kept, own: boolean, rows: Row[], error?: string}} Listed */

const AT = "packs";
const KIT = { fields, refusals };

/** @type {{system: string, tables: {id: string, label: string}[], packs: Listed[]}} */
let listing = { system: "", tables: [], packs: [] };
let unfolded = false;

/** With no pack, the engine is only asked once the section is unfolded. */
export async function refreshPacks() {
  const { system } = app;
  const all = allKept(system);
  const own = keptPacks("own", system);
  if (!all.length && !unfolded) {
    listing = { system, tables: [], packs: [] };
    return redraw();
  }
  const found = await latest("pack-list", "packs.list", { system, packs: all.map(({ pack }) => pack) }).catch(report);
  if (!found) return;
  const packs = all.map((kept, index) => ({ kept, own: own.includes(kept), ...found.packs[index] }));
  listing = { system, tables: found.tables, packs: packs.reverse() };
  redraw();
}

onPacks(() => app.view === "rules" && refreshPacks());

const listed = () => (listing.system === app.system ? listing.packs : []);

export function packsFold() {
  shelf();
  const unreadPages = keptPacks("wiki", app.system).filter((kept) => !kept.pack);
  const packs = [...listed(), ...unreadPages.map((kept) => ({ kept, own: false, rows: [] }))];
  const onToggle = (/** @type {Event} */ event) => {
    unfolded = /** @type {HTMLDetailsElement} */ (event.target).open;
    if (unfolded) refreshPacks();
  };
  const onAdd = (/** @type {Event} */ event) => {
    const table = chosenIn(listing.tables, event)?.id;
    if (table) openRow({ at: AT, table: String(table), row: {}, corrects: true }).catch(report);
  };
  const tables = [{ id: null, label: tr("Ajouter à mon pack…", "Add to my pack…") }, ...listing.tables];
  return html`<div class="card folds" id="packs"><details class="fold" @toggle=${onToggle}>
    <summary>${tr("Packs : mes ajouts, ceux du wiki", "Packs: my additions, the wiki’s")}
      ${packs.length ? html`<span class="count">${packs.length}</span>` : nothing}</summary>
    <p><small>${tr(
      "Un pack s’offre à tous les combattants. Une ligne qui porte le nom d’une ligne des règles la corrige.",
      "A pack is offered to every fighter. A row that bears the name of one in the rules corrects it.",
    )} ${config.editorsUrl ? html`<a href=${config.editorsUrl} target="_blank" rel="noopener">${tr("Écrire un pack sur le wiki", "Writing a pack on the wiki (in French)")}</a>` : nothing}</small></p>
    <div class="actions"><select id="add-row" aria-label=${tables[0].label} @change=${onAdd}>${menuOptions(tables, null)}</select></div>
    ${rowEditor(AT, KIT)}${packOutcome(AT)}
    ${packs.map(packCard)}
    ${importPanel()}
  </details></div>`;
}

const nameOf = (/** @type {Kept} */ kept) => String(kept.pack?.name ?? kept.name ?? "");

function packCard(/** @type {Listed} */ { kept, own, rows, error }) {
  const name = nameOf(kept);
  const date = kept.date && new Date(kept.date).toLocaleString(language(), { dateStyle: "long", timeStyle: "short" });
  const source = kept.source ?? (isMine(name) ? tr("Fait ici", "Made here") : "");
  const trouble = error ?? kept.failure ?? kept.refusal;
  const stays =
    kept.pack && !error ? tr("La dernière bonne copie reste en usage.", "The last good copy stays in use.") : "";
  const unread = [kept.unread ?? []].flat();
  const file = () => saveFile(`${name}.pack.json`, JSON.stringify(kept.pack, null, 1), "application/json");
  const count = tr(
    `${rows.length} ligne${rows.length > 1 ? "s" : ""}`,
    `${rows.length} row${rows.length === 1 ? "" : "s"}`,
  );
  return html`<section class="pack" aria-label=${name}>
    <h2>${name}</h2>
    <p><small>${[own ? source : `Wiki · ${source}`, date].filter(Boolean).join(" · ")}</small></p>
    ${trouble ? html`<p class="notice">${trouble} ${stays}</p>` : nothing}
    ${
      rows.length
        ? html`<details class="fold" ?open=${isMine(name)}><summary>${count}</summary>
          <ul class="pack-rows">${rows.map((row) => packRow(row, name, own))}</ul></details>`
        : nothing
    }
    ${
      unread.length
        ? html`<details class="fold unread"><summary>${tr("Non lu", "Not read")} <span class="count">${unread.length}</span></summary>
          <ul>${unread.map((message) => html`<li>${String(message)}</li>`)}</ul></details>`
        : nothing
    }
    ${
      own
        ? html`<div class="actions"><button type="button" data-export @click=${file}>${tr("Exporter", "Export")}</button>
          <button type="button" class="quiet" data-remove @click=${() => removePack(AT, name)}>${tr("Supprimer le pack", "Delete the pack")}</button></div>`
        : nothing
    }
  </section>`;
}

function packRow(/** @type {Row} */ row, /** @type {string} */ name, /** @type {boolean} */ own) {
  const at = `${own} ${name} ${row.table} ${row.name}`;
  const edit = () =>
    openRow({ at, name, table: row.table, row: row.draft, replaces: row.name, corrects: true }).catch(report);
  const buttons = html`
    ${row.draft ? html`<button type="button" class="icon" aria-label="${tr("Modifier", "Edit")} ${row.name}" @click=${edit}>✎</button>` : nothing}
    <button type="button" class="icon" aria-label="${tr("Supprimer", "Delete")} ${row.name}" @click=${() => removeRow(AT, name, row)}>×</button>`;
  return html`<li><div class="pack-row">
      <span><b>${row.name}</b> <small>${row.kind}</small> <small class=${row.error ? "problem" : ""}>${row.error ?? row.text}</small></span>
      ${own ? buttons : nothing}
    </div>${rowEditor(at, KIT)}${packOutcome(at)}</li>`;
}

/** The packs' rows as sections of the reference: one for each table, with each row's pack as its source. */
export function packSections() {
  return listing.tables.flatMap(({ id, label }) => {
    const lines = listed().flatMap(({ kept, rows }) =>
      rows
        .filter((row) => row.table === id && !row.error)
        .map((row) => ({ cells: [row.name, row.text], names: row.names, standing: "", pack: nameOf(kept) })),
    );
    const title = tr(`${label} des packs`, `${label} from packs`);
    return lines.length ? [{ title, section: "", columns: [tr("Nom", "Name"), tr("Valeurs", "Values")], lines }] : [];
  });
}
