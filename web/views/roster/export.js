// Writing everything to one file. It needs no engine, judges nothing, and says what it could not read.
import { html, nothing } from "lit-html";
import { config } from "../../runtime/config.js";
import { report } from "../../shell/navigation.js";
import { storage } from "../../storage/database.js";
import { gatherFights, loadFight } from "../../storage/fights.js";
import { keptPacks } from "../../storage/packs.js";
import { pinsOf } from "../../storage/pins.js";
import { exported, gatherRoster } from "../../storage/roster.js";
import { saveFile } from "../../ui/export.js";
import { language, tr } from "../../ui/language.js";
import { keep, kept, local } from "../../ui/local.js";
import { redraw } from "../../ui/redraw.js";
import { MOST_BYTES } from "./files.js";

/** @import { Stored } from "../../storage/database.js" */

const FORMAT = { format: "escarmouche-backup", version: 1 };
/** Under a week: a weekly table is reminded at each session, and Safari's delay is seven days. */
const OLD_MS = 6 * 24 * 3600 * 1000;

let postponed = false;

/** What is stored, and the names of what could not be read. */
export async function library() {
  const [listed, roster] = await Promise.all([gatherFights(), gatherRoster()]);
  const records = listed.records.reverse();
  const loaded = await Promise.allSettled(records.map((record) => loadFight(record.id)));
  return {
    fights: loaded.flatMap((result, index) =>
      result.status === "fulfilled" && result.value !== undefined
        ? [{ record: records[index], saved: result.value }]
        : [],
    ),
    sheets: roster.records,
    unread: [
      ...(listed.failure ? [tr("les combats enregistrés", "the saved fights")] : []),
      ...records
        .filter((_, index) => loaded[index].status === "rejected")
        .map(({ name }) => tr(`« ${name} »`, `“${name}”`)),
      ...(roster.failure ? [tr("les fiches enregistrées", "the saved sheets")] : []),
    ],
  };
}

/** It does not wait its turn, so that it works while the engine is stuck. */
async function exportAll() {
  report("");
  const { fights, sheets, unread } = await library();
  /** @type {{id: string}[]} */
  const games = config.prebuilt.games;
  const byGame = (/** @type {(id: string) => unknown} */ of) => Object.fromEntries(games.map(({ id }) => [id, of(id)]));
  const mark = (/** @type {Stored} */ { id, updated }) => ({ id, updated });
  const text = JSON.stringify({
    ...FORMAT,
    fights: fights.map(({ saved }) => saved),
    roster: sheets.map(exported),
    records: { fights: fights.map(({ record }) => mark(record)), roster: sheets.map(mark) },
    calculator: byGame((id) => kept(`draft.${id}`)),
    options: byGame((id) => kept(`options.${id}`)),
    pins: byGame(pinsOf),
    // Left out when there is none, since the first release refuses a key that it does not know.
    packs: games.some(({ id }) => keptPacks("own", id).length) ? byGame((id) => keptPacks("own", id)) : undefined,
  });
  if (local.failed && !storage.blocked) unread.push(tr("les derniers réglages", "the latest settings"));
  const partial = unread.length || storage.blocked ? tr("-incomplet", "-incomplete") : "";
  saveFile(`escarmouche-${new Date().toLocaleDateString("sv")}${partial}.json`, text, "application/json");
  if (partial) throw new Error(incomplete(unread));
  if (new Blob([text]).size <= MOST_BYTES) return noteBackup();
  throw new Error(
    tr(
      "Cette sauvegarde dépasse les 45 Mo que l’import accepte : téléchargez les plus longs combats un par un, supprimez-les, puis exportez de nouveau.",
      "This backup is over the 45 MB that an import accepts: download the longest fights one by one, delete them, then export again.",
    ),
  );
}

function incomplete(/** @type {string[]} */ unread) {
  const lacking = new Intl.ListFormat(language()).format(unread);
  return unread.length
    ? tr(
        `Cette sauvegarde est incomplète : le navigateur n’a pas pu lire ${lacking}. Gardez aussi la précédente, rechargez la page, puis exportez de nouveau.`,
        `This backup is incomplete: the browser could not read ${lacking}. Keep the previous one too, reload the page, then export again.`,
      )
    : tr(
        "Le stockage étant bloqué, cette sauvegarde ne contient que ce qui date de cette visite : gardez aussi la précédente.",
        "Storage is blocked, so this backup only holds what dates from this visit: keep the previous one too.",
      );
}

/** A file now holds all that is here. */
export function noteBackup() {
  keep("backup.last", Date.now());
  redraw();
}

export const exportButton = (/** @type {string} */ id) =>
  html`<button type="button" id=${id} @click=${() => exportAll().catch(report)}>${tr("Tout exporter", "Export everything")}</button>`;

/** Without any backup, the delay runs from the oldest change seen here. Sheets of the first release have no date. */
export function noteChanges(/** @type {Stored[]} */ records) {
  if (records.length && !kept("backup.first"))
    keep("backup.first", Math.min(...records.map((record) => record.updated ?? Date.now())));
}

/** Shown when the last backup is old, and lacks some of the `records`. */
export function backupReminder(/** @type {Stored[]} */ records) {
  const last = kept("backup.last");
  const atRisk = records.some((record) => !last || record.updated > last);
  if (postponed || !atRisk || !(Date.now() - (last ?? kept("backup.first")) > OLD_MS)) return nothing;
  const day = new Date(last).toLocaleDateString(language(), { dateStyle: "long" });
  const postpone = () => {
    postponed = true;
    redraw();
  };
  return html`<p class="notice" id="backup-reminder" role="status"><span>
      ${last ? tr(`Votre dernière sauvegarde date du ${day}.`, `Your last backup dates from ${day}.`) : tr("Vous n’avez pas encore de sauvegarde.", "You have no backup yet.")}
      ${tr("Un navigateur peut effacer ce qu’il garde.", "A browser may erase what it keeps.")}</span>
    ${exportButton("export-now")}<button type="button" class="quiet" @click=${postpone}>${tr("Plus tard", "Later")}</button></p>`;
}
