// Reading a backup. It replaces nothing without asking.

import { html } from "lit-html";
import { call } from "../../runtime/engine.js";
import { causeOf, offers } from "../../shell/navigation.js";
import { newId, StorageError } from "../../storage/database.js";
import { storeFight } from "../../storage/fights.js";
import { optionsOf, setOptions } from "../../storage/options.js";
import { addPins } from "../../storage/pins.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { same } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { calculator, change } from "../calculator/state.js";
import { inOrder } from "../combat/play.js";
import { mergePack } from "../packs/own.js";
import { admit, clashPanel } from "./arrivals.js";
import { exportButton, library, noteBackup } from "./export.js";
import { contentOf, fileButton } from "./files.js";
import { sheetCount } from "./sheets.js";
import { outcome, roster } from "./state.js";

/** @typedef {Record<string, any>} ByGame */
/** @typedef {{fights: any[], roster: any[], calculator: ByGame, options: ByGame, pins: ByGame, packs?: ByGame}} Backup */

/** The fights that are not there yet. Each one that is there stands for one at most. */
function missing(/** @type {any[]} */ fights, /** @type {{saved: unknown}[]} */ present) {
  const left = [...present];
  return fights.filter(({ saved }) => {
    const index = left.findIndex((other) => same(saved, other.saved));
    return index < 0 || !left.splice(index, 1);
  });
}

/** Every file is read before anything is stored. */
async function importAll(/** @type {File[]} */ files) {
  /** @type {[File, Backup][]} */
  const read = [];
  for (const file of files) {
    try {
      read.push([file, await call("roster.backup", await contentOf(file))]);
    } catch (error) {
      return `${tr("Rien n’a été importé.", "Nothing was imported.")} ${file.name} — ${causeOf(error)}`;
    }
  }
  const total = { fights: 0, sheets: 0, known: 0, closed: 0, drafts: 0, options: 0 };
  const aboutPacks = [];
  for (const [file, backup] of read) {
    const here = await library();
    if (here.unread.length) throw new StorageError("lost");
    const fights = missing(backup.fights, here.fights);
    for (const [index, { saved, summary, updated }] of fights.entries()) {
      const unknown = {
        name: tr("Combat illisible", "Unreadable fight"),
        system: saved?.system,
        round: 0,
        fighters: [],
      };
      // The first backups have no dates, only an order: the file's own date is the nearest.
      const date = updated ?? file.lastModified - fights.length + index;
      await storeFight(newId(), saved, { ...(summary ?? unknown), updated: date });
    }
    const sheets = await admit("backup", backup.roster);
    total.options += takeOptions(backup.options);
    total.drafts += takeDrafts(backup.calculator);
    for (const [id, scenarios] of Object.entries(backup.pins)) if (offers(id)) addPins(id, scenarios);
    aboutPacks.push(...(await takePacks(backup.packs ?? {})));
    if (!here.fights.length && !here.sheets.length) noteBackup();
    total.fights += fights.length;
    total.sheets += sheets.added.length;
    total.known += backup.fights.length - fights.length + sheets.known;
    total.closed += fights.filter((item) => item.error).length + sheets.closed;
  }
  const { fights, sheets, known, closed, drafts, options } = total;
  return [
    tr(
      `Ajouté : ${fights} combat${fights > 1 ? "s" : ""}, ${sheetCount(sheets)}.`,
      `Added: ${fights} fight${fights === 1 ? "" : "s"}, ${sheetCount(sheets)}.`,
    ),
    known && tr(`Déjà là : ${known}.`, `Already here: ${known}.`),
    closed &&
      tr(`Abîmé ou trop récent, gardé tel quel : ${closed}.`, `Damaged or too recent, kept as it is: ${closed}.`),
    drafts && tr("Le calculateur a repris ses réglages.", "The calculator has its set-up back."),
    options && tr("Les options de table sont reprises.", "The table options are back."),
    ...aboutPacks,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A row that is here under the same name stays as it is. Gives the outcomes in words. */
async function takePacks(/** @type {ByGame} */ packs) {
  const told = [];
  for (const [id, list] of Object.entries(packs).filter(([id]) => offers(id))) {
    for (const arrival of list) {
      const { name } = arrival.pack;
      try {
        const { added, differ } = await mergePack(id, arrival, false);
        if (added) told.push(tr(`Lignes ajoutées à « ${name} » : ${added}.`, `Rows added to “${name}”: ${added}.`));
        if (differ.length)
          told.push(
            tr(`Votre version est gardée : ${differ.join(", ")}.`, `Your version is kept: ${differ.join(", ")}.`),
          );
      } catch (error) {
        told.push(`${name} — ${causeOf(error)}`);
      }
    }
  }
  return told;
}

/** Only for the games that have none here. */
function takeOptions(/** @type {ByGame} */ options) {
  const taken = Object.entries(options).filter(([id]) => offers(id) && !Object.keys(optionsOf(id)).length);
  for (const [id, values] of taken) setOptions(id, values);
  return taken.length;
}

/** Only for the games that have no draft here. */
function takeDrafts(/** @type {ByGame} */ drafts) {
  const taken = Object.entries(drafts).filter(
    ([id, draft]) => offers(id) && draft?.system === id && !kept(`draft.${id}`),
  );
  for (const [id, draft] of taken) {
    if (calculator.draft.system === id) change(draft);
    else keep(`draft.${id}`, draft);
  }
  return taken.length;
}

/** `refresh` brings the lists up to date. */
export function backupPanel(/** @type {() => Promise<unknown>} */ refresh) {
  const take = (/** @type {File[]} */ files) => {
    roster.told = { at: "backup", text: tr("Lecture…", "Reading…") };
    redraw();
    inOrder(async () => {
      const text = await importAll(files).catch(
        (error) => `${tr("L’import s’est interrompu.", "The import stopped short.")} ${causeOf(error)}`,
      );
      await refresh();
      roster.told = { at: "backup", text };
    });
  };
  return html`<div class="actions backup">
      ${exportButton("export-all")}${fileButton("backup-files", tr("Importer une sauvegarde…", "Import a backup…"), take)}
    </div>${outcome("backup")}${clashPanel("backup")}`;
}
