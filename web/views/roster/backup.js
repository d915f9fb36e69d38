// Everything in one file. Writing it needs no engine and judges nothing; reading it only ever adds.
import { html } from "lit-html";
import { config } from "../../runtime/config.js";
import { call } from "../../runtime/engine.js";
import { offers, report } from "../../shell/navigation.js";
import { newId } from "../../storage/database.js";
import { listFights, loadFight, storeFight } from "../../storage/fights.js";
import { addPins, pinsOf } from "../../storage/pins.js";
import { exported, listRoster, storeFighter } from "../../storage/roster.js";
import { saveFile } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { same } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { calculator, change } from "../calculator/state.js";
import { inOrder } from "../combat/play.js";
import { contentOf, fileButton, MOST_BYTES } from "./files.js";
import { sheetCount } from "./sheets.js";
import { outcome, roster } from "./state.js";

/** @typedef {{fights: any[], roster: any[], calculator: Record<string, any>, pins: Record<string, any[]>}} Library */

const FORMAT = { format: "escarmouche-backup", version: 1 };

/** @returns {Promise<Library>} */
async function everything() {
  /** @type {{id: string}[]} */
  const games = config.prebuilt.games;
  const fights = await Promise.all((await listFights()).map((record) => loadFight(record.id)));
  return {
    fights: fights.filter((saved) => saved !== undefined).reverse(),
    roster: (await listRoster()).map(exported),
    calculator: Object.fromEntries(games.map(({ id }) => [id, kept(`draft.${id}`)])),
    pins: Object.fromEntries(games.map(({ id }) => [id, pinsOf(id)])),
  };
}

/** It does not wait its turn, so that it works while the engine is stuck. */
async function exportAll() {
  const text = JSON.stringify({ ...FORMAT, ...(await everything()) });
  saveFile(`escarmouche-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
  if (new Blob([text]).size <= MOST_BYTES) return;
  throw new Error(
    tr(
      "Cette sauvegarde dépasse les 45 Mo que l’import accepte : téléchargez les plus longs combats un par un, supprimez-les, puis exportez de nouveau.",
      "This backup is over the 45 MB that an import accepts: download the longest fights one by one, delete them, then export again.",
    ),
  );
}

/**
 * The items that are not there yet. Each one that is there stands for one item at most.
 * @param {any[]} items
 * @param {string} key
 * @param {any[]} present
 */
function missing(items, key, present) {
  const left = [...present];
  return items.filter((item) => {
    const index = left.findIndex((other) => same(item[key], other));
    return index < 0 || !left.splice(index, 1);
  });
}

/** Every file is read before anything is stored. */
async function importAll(/** @type {File[]} */ files) {
  /** @type {Library[]} */
  const read = [];
  for (const file of files) {
    try {
      read.push(await call("roster.backup", await contentOf(file)));
    } catch (error) {
      return `${tr("Rien n’a été importé.", "Nothing was imported.")} ${file.name} — ${/** @type {Error} */ (error).message}`;
    }
  }
  const total = { fights: 0, sheets: 0, known: 0, closed: 0, drafts: 0 };
  for (const library of read) {
    const here = await everything();
    const fights = missing(library.fights, "saved", here.fights);
    const fighters = missing(library.roster, "fighter", here.roster);
    for (const { saved, summary } of fights) {
      const unknown = {
        name: tr("Combat illisible", "Unreadable fight"),
        system: saved?.system,
        round: 0,
        fighters: [],
      };
      await storeFight(newId(), saved, summary ?? unknown);
    }
    await Promise.all(fighters.map((item) => storeFighter(item)));
    total.drafts += takeDrafts(library.calculator, here.calculator);
    for (const [id, scenarios] of Object.entries(library.pins)) if (offers(id)) addPins(id, scenarios);
    total.fights += fights.length;
    total.sheets += fighters.length;
    total.known += library.fights.length + library.roster.length - fights.length - fighters.length;
    total.closed += [...fights, ...fighters].filter((item) => item.error).length;
  }
  const { fights, sheets, known, closed, drafts } = total;
  return [
    tr(
      `Ajouté : ${fights} combat${fights > 1 ? "s" : ""}, ${sheetCount(sheets)}.`,
      `Added: ${fights} fight${fights === 1 ? "" : "s"}, ${sheetCount(sheets)}.`,
    ),
    known && tr(`Déjà là : ${known}.`, `Already here: ${known}.`),
    closed &&
      tr(`Abîmé ou trop récent, gardé tel quel : ${closed}.`, `Damaged or too recent, kept as it is: ${closed}.`),
    drafts && tr("Le calculateur a repris ses réglages.", "The calculator has its set-up back."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Only for the games that have no draft here. */
function takeDrafts(/** @type {Record<string, any>} */ drafts, /** @type {Record<string, any>} */ here) {
  const taken = Object.entries(drafts).filter(([id, draft]) => offers(id) && draft?.system === id && !here[id]);
  for (const [id, draft] of taken) {
    if (calculator.draft.system === id) change(draft);
    else keep(`draft.${id}`, draft);
  }
  return taken.length;
}

export const exportButton = (/** @type {string} */ id) =>
  html`<button type="button" id=${id} @click=${() => exportAll().catch(report)}>${tr("Tout exporter", "Export everything")}</button>`;

/** `refresh` brings the lists up to date. */
export function backupPanel(/** @type {() => Promise<unknown>} */ refresh) {
  const take = (/** @type {File[]} */ files) => {
    roster.told = { at: "backup", text: tr("Lecture…", "Reading…") };
    redraw();
    inOrder(async () => {
      const text = await importAll(files);
      await refresh();
      roster.told = { at: "backup", text };
    });
  };
  return html`<div class="actions backup">
      ${exportButton("export-all")}${fileButton("backup-files", tr("Importer une sauvegarde…", "Import a backup…"), take)}
    </div>${outcome("backup")}`;
}
