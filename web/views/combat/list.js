// The fights kept in this browser.
import { html, nothing } from "lit-html";
import { app, games } from "../../shell/state.js";
import { listFights, loadFight, removeFight, storeFight } from "../../storage/fights.js";
import { saveFile } from "../../ui/export.js";
import { language, tr } from "../../ui/language.js";
import { tableOptions } from "../calculator/state.js";
import { backupPanel } from "../roster/backup.js";
import { refreshSection, rosterSection } from "../roster/section.js";
import { openJoining } from "./joining.js";
import { inOrder, restart } from "./play.js";
import { closeFight, createFight, openFight, session } from "./session.js";

/** @import { Stored } from "../../storage/database.js" */

/** @type {Stored[] | null} */
let fights = null;
/** The fight just deleted, until the list is left. @type {{record: Stored, saved: import("../../storage/fights.js").Saved} | null} */
let deleted = null;

export async function refreshList() {
  fights = (await listFights()).filter((record) => games.length > 1 || record.system === games[0].id);
  await refreshSection();
}

export const backToList = () =>
  inOrder(async () => {
    await refreshList();
    deleted = null;
    closeFight();
  });

const open = (/** @type {Stored} */ record) =>
  inOrder(async () => ((await openFight(record.id)) ? restart() : refreshList()));

function create(/** @type {SubmitEvent} */ event) {
  event.preventDefault();
  const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
  const name = String(typed).trim() || tr(`Combat ${(fights?.length ?? 0) + 1}`, `Fight ${(fights?.length ?? 0) + 1}`);
  inOrder(async () => {
    if (session.fight) return;
    await createFight("new", { system: app.system, name, options: await tableOptions() });
    await restart();
    await openJoining(/** @type {any} */ (session.fight).view);
  });
}

/** Exactly what is stored, so that a fight that no longer opens can still be saved. */
const download = (/** @type {Stored} */ record) =>
  inOrder(async () =>
    saveFile(
      `${record.name || "combat"}.escarmouche.json`,
      JSON.stringify(await loadFight(record.id)),
      "application/json",
    ),
  );

const erase = (/** @type {Stored} */ record) =>
  inOrder(async () => {
    const saved = await loadFight(record.id);
    await removeFight(record.id);
    deleted = saved ? { record, saved } : null;
    await refreshList();
  });

const restore = () =>
  inOrder(async () => {
    if (!deleted) return;
    const { id, name, system, round, fighters } = deleted.record;
    await storeFight(id, deleted.saved, { name, system, round, fighters: Array(fighters) });
    deleted = null;
    await refreshList();
  });

export function fightList() {
  if (!fights) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  return html`<div class="library">
    <section class="card" aria-labelledby="fights-title">
      <h2 id="fights-title">${tr("Combats", "Fights")}</h2>
      <form class="new-fight" @submit=${create}>
        <input type="text" name="name" maxlength="80" autocomplete="off" aria-label=${tr("Nom du combat", "Name of the fight")} placeholder=${tr("Nom (facultatif)", "Name (optional)")}>
        <button type="submit" class="primary" id="new-fight">${tr("Nouveau combat", "New fight")}</button>
      </form>
      ${deleted ? html`<p class="notice" role="status"><span>${tr("Supprimé :", "Deleted:")} ${deleted.record.name}</span><button type="button" id="restore" @click=${restore}>${tr("Rétablir", "Restore")}</button></p>` : nothing}
      <ul class="fights">${fights.map(line)}</ul>
      <p><small>${tr("Chaque action est enregistrée dans ce navigateur, et nulle part ailleurs.", "Every action is saved in this browser, and nowhere else.")}</small></p>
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
    new Date(record.updated).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }),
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
