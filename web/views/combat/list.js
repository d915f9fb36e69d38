// The fights kept in this browser.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { app, games } from "../../shell/state.js";
import { isUnsaved, newId, storage, unsaved } from "../../storage/database.js";
import { gatherFights, latestFirst, loadFight, removeFight, storeFight } from "../../storage/fights.js";
import { gatherRoster } from "../../storage/roster.js";
import { saveFile } from "../../ui/export.js";
import { language, tr } from "../../ui/language.js";
import { tableOptions } from "../calculator/state.js";
import { backupPanel } from "../roster/backup.js";
import { edited } from "../roster/editor.js";
import { backupReminder, noteChanges } from "../roster/export.js";
import { refreshSection, rosterSection } from "../roster/section.js";
import { dated } from "../roster/sheets.js";
import { deletedLine, focusDeleted } from "./deleted.js";
import { openJoining } from "./joining.js";
import { inOrder, restart } from "./play.js";
import { fightScreen, LIST, sheetScreen, showScreen } from "./screens.js";
import { closeFight, makeFight, openFight, session, startFight } from "./session.js";
import { unreadNotice } from "./storage-notice.js";

/** @import { Stored } from "../../storage/database.js" */

/** @type {Stored[] | null} */
let fights = null;
/** Why `fights` lacks the stored ones. @type {Error | null} */
let failure = null;
/** The fights and the sheets of every game. @type {Stored[]} */
let everything = [];
/** By id. @type {Map<string, {record: Stored, saved: import("../../storage/fights.js").Saved}>} */
const deleted = new Map();

export async function refreshList() {
  const [found, sheets] = await Promise.all([gatherFights(), gatherRoster()]);
  fights = found.records.filter((record) => games.length > 1 || record.system === games[0].id);
  failure = found.failure;
  everything = [...found.records, ...sheets.records];
  noteChanges(everything);
  await refreshSection();
}

export function listScreen() {
  const id = edited();
  return id === null ? LIST : sheetScreen(id);
}

export const backToList = () =>
  inOrder(async () => {
    app.trouble = "";
    await refreshList();
    closeFight();
    showScreen(listScreen(), "forward");
  });

async function enter() {
  showScreen(fightScreen(session.fight?.id ?? ""), "forward");
  await restart();
}

const open = (/** @type {Stored} */ record) =>
  inOrder(async () => {
    app.trouble = "";
    await ((await openFight(record.id)) ? enter() : refreshList());
  });

function create(/** @type {SubmitEvent} */ event) {
  event.preventDefault();
  const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
  const name = String(typed).trim() || tr(`Combat ${(fights?.length ?? 0) + 1}`, `Fight ${(fights?.length ?? 0) + 1}`);
  inOrder(async () => {
    if (session.fight) return;
    const conduct = { tactics: "sensible" };
    await startFight(await makeFight("new", { system: app.system, name, options: await tableOptions(), conduct }));
    await enter();
    await openJoining(/** @type {any} */ (session.fight).view);
  });
}

/** Exactly what is stored, so that a fight that no longer opens can still be saved. */
const download = (/** @type {Stored} */ record) =>
  inOrder(async () => {
    const saved = await loadFight(record.id);
    if (saved === undefined) return refreshList();
    saveFile(`${record.name || "combat"}.escarmouche.json`, JSON.stringify(saved), "application/json");
  });

const erase = (/** @type {Stored} */ record) =>
  inOrder(async () => {
    const saved = await loadFight(record.id);
    await removeFight(record.id);
    if (saved !== undefined) deleted.set(record.id, { record, saved });
    await refreshList();
    focusDeleted(record.id);
  });

async function restore(/** @type {string} */ id) {
  const { record, saved } = deleted.get(id) ?? {};
  if (!record) return;
  const { name, system, round, fighters, updated } = record;
  const store = (/** @type {string} */ key) =>
    storeFight(key, /** @type {any} */ (saved), { name, system, round, fighters: Array(fighters), updated });
  if (unsaved("fights", id) || (await store(id)) === "conflict") await store(newId());
  deleted.delete(id);
  await refreshList();
}

export function fightList() {
  if (!fights) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  const gone = [...deleted.values()].map(({ record }) => record);
  const lines = repeat(
    [...fights, ...gone].sort(latestFirst),
    (record) => record.id + gone.includes(record),
    (record) => (gone.includes(record) ? deletedLine(record.id, record.name, () => restore(record.id)) : line(record)),
  );
  return html`${backupReminder(everything)}<div class="library">
    <section class="card" aria-labelledby="fights-title">
      <h2 id="fights-title">${tr("Combats", "Fights")}</h2>
      <form class="new-fight" @submit=${create}>
        <input type="text" name="name" maxlength="80" autocomplete="off" aria-label=${tr("Nom du combat", "Name of the fight")} placeholder=${tr("Nom (facultatif)", "Name (optional)")}>
        <button type="submit" class="primary" id="new-fight">${tr("Nouveau combat", "New fight")}</button>
      </form>
      ${unreadNotice(failure, refreshList)}
      <ul class="fights">${lines}</ul>
      ${storage.blocked || isUnsaved() ? nothing : html`<p><small>${tr("Chaque action est enregistrée dans ce navigateur, et nulle part ailleurs.", "Every action is saved in this browser, and nowhere else.")}</small></p>`}
      ${backupPanel(refreshList)}
    </section>
    ${rosterSection()}
  </div>`;
}

function line(/** @type {Stored} */ record) {
  const facts = [
    games.length > 1 ? games.find((game) => game.id === record.system)?.[language()] : "",
    record.round ? `round ${record.round}` : tr("en préparation", "being set up"),
    tr(
      `${record.fighters} combattant${record.fighters > 1 ? "s" : ""}`,
      `${record.fighters} fighter${record.fighters === 1 ? "" : "s"}`,
    ),
    dated(record.updated),
  ];
  const tool = (
    /** @type {string} */ sign,
    /** @type {string} */ verb,
    /** @type {(record: Stored) => unknown} */ run,
  ) =>
    html`<button type="button" class="icon" title=${verb} aria-label="${verb} ${record.name}" @click=${() => run(record)}>${sign}</button>`;
  return html`<li>
    <button type="button" class="open" @click=${() => open(record)}><b>${record.name}</b> <small>${facts.filter(Boolean).join(" · ")}</small></button>
    ${tool("↓", tr("Télécharger", "Download"), download)}${tool("×", tr("Supprimer", "Delete"), erase)}
  </li>`;
}
