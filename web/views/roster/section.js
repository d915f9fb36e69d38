// The roster, beside the list of fights.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { causeOf } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { exported, partyFirst } from "../../storage/roster.js";
import { saveFile } from "../../ui/export.js";
import { language, matches, tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { deletedLine, focusDeleted } from "../combat/deleted.js";
import { inOrder } from "../combat/play.js";
import { unreadNotice } from "../combat/storage-notice.js";
import { clashPanel } from "./arrivals.js";
import { edited, editor, openEditor, rewordEditor, unfinished } from "./editor.js";
import { importButton, importPanel, rereadImport } from "./importer.js";
import { printRoster, suffixed, summary, tags } from "./sheets.js";
import { eraseMember, isOurs, outcome, refreshRoster, restoreMember, roster, saveMember, usable } from "./state.js";

/** @import { Member } from "./state.js" */

const SEARCH_FROM = 9;

let sought = "";
let setting = "";

export async function refreshSection() {
  // The list of fights, and its export, need not wait for the engine.
  redraw();
  await refreshRoster();
  const now = `${app.system} ${language()}`;
  if (setting === now) return;
  setting = now;
  roster.told = null;
  rewordEditor();
  rereadImport();
}

const duplicate = (/** @type {Member} */ { fighter, name }) =>
  saveMember("list", { ...fighter, sheet: { ...fighter.sheet, name: suffixed(name, tr(" (copie)", " (copy)")) } });

const heal = (/** @type {Member} */ { fighter, record }) => saveMember("list", { ...fighter, wounds: false }, record);

const download = async (/** @type {Member} */ { name, record }) =>
  saveFile(`${name}.escarmouche.json`, JSON.stringify(exported(record)), "application/json");

export function rosterSection() {
  const deleted = roster.deleted.filter(({ record }) => isOurs(record));
  const searchable = roster.members.length + deleted.length >= SEARCH_FROM;
  const isListed = (/** @type {Member} */ member) =>
    !searchable ||
    member.record.id === edited() ||
    matches(`${member.name} ${member.fighter ? tags(member) : ""}`, sought);
  const members = roster.members.filter(isListed);
  const onSearch = (/** @type {Event} */ event) => {
    sought = /** @type {HTMLInputElement} */ (event.target).value;
    redraw();
  };
  const print = () => printRoster(usable().filter(isListed));
  // A sheet that another tab deletes keeps its open form.
  const loose = edited() !== null && !members.some((member) => member.record.id === edited());
  const orphans = unfinished().filter(({ id }) => !roster.members.some(({ record }) => record.id === id));
  const lines = repeat(
    [...members, ...deleted.filter(isListed)].sort((one, other) => partyFirst(one.record, other.record)),
    (member) => `${member.record.id} ${deleted.includes(member) && member.record.revision}`,
    (member) =>
      deleted.includes(member) ? deletedLine(member.record.id, member.name, () => restoreMember(member)) : line(member),
  );
  return html`<section class="card roster" aria-labelledby="roster-title">
    <h2 id="roster-title">${tr("Fiches", "Roster")}</h2>
    <div class="actions">
      <button type="button" id="new-sheet" @click=${() => inOrder(() => openEditor(null))}>+ ${tr("Fiche", "Sheet")}</button>
      ${importButton()}
      ${usable().length ? html`<button type="button" id="print-roster" @click=${print}>${tr("Imprimer", "Print")}</button>` : nothing}
    </div>
    ${importPanel()}${loose ? editor() : nothing}${outcome("list")}${clashPanel("list")}
    ${unreadNotice(roster.failure, refreshRoster)}
    ${searchable ? html`<input type="search" id="find-sheet" aria-label=${tr("Chercher une fiche", "Find a sheet")} placeholder=${tr("Chercher…", "Find…")} .value=${sought} @input=${onSearch}>` : nothing}
    <ul class="fights members">${orphans.map(unfinishedLine)}${lines}</ul>
    ${roster.members.length || roster.failure ? nothing : html`<p><small>${tr("Gardez ici les PJ et vos adversaires favoris : ils seront proposés dans chaque combat et dans le calculateur.", "Keep the party and your favourite opponents here: every fight, and the calculator, will offer them.")}</small></p>`}
  </section>`;
}

function unfinishedLine(/** @type {{name: string, resume: () => void}} */ { name, resume }) {
  return html`<li><button type="button" class="open" @click=${() => inOrder(async () => resume())}>
    <b>${name || tr("Sans nom", "Unnamed")}</b> <small class="unfinished">${tr("✎ Saisie non enregistrée : touchez pour la reprendre", "✎ Not saved yet: tap to go on")}</small>
  </button></li>`;
}

function line(/** @type {Member} */ member) {
  const tool = (
    /** @type {string} */ sign,
    /** @type {string} */ verb,
    /** @type {(member: Member) => Promise<unknown>} */ run,
  ) =>
    html`<button type="button" class="icon" title=${verb} aria-label="${verb} ${member.name}" @click=${() => inOrder(() => run(member))}>${sign}</button>`;
  const erase = tool("×", tr("Supprimer", "Delete"), async () => {
    await eraseMember(member);
    focusDeleted(member.record.id);
  });
  if (member.error) {
    return html`<li><p class="open"><b>${member.name}</b> <small class="problem">${causeOf(member.error)}</small></p>
      ${tool("↓", tr("Télécharger", "Download"), download)}${erase}</li>`;
  }
  if (member.record.id === edited()) return html`<li>${editor()}</li>`;
  const waiting = unfinished().find(({ id }) => id === member.record.id);
  if (waiting) return unfinishedLine(waiting);
  return html`<li>
    <button type="button" class="open" id="sheet-${member.record.id}" title=${tr("Modifier", "Edit")} @click=${() => inOrder(() => openEditor(member))}>
      <b>${member.name}</b> <small class="tags">${tags(member)}</small><small class="summary">${summary(member)}</small>
    </button>
    ${member.wounded ? html`<button type="button" class="quiet heal" @click=${() => inOrder(() => heal(member))}>${tr("Soigner", "Heal")}<span class="unseen"> ${member.name}</span></button>` : nothing}${tool("⧉", tr("Dupliquer", "Duplicate"), duplicate)}${erase}
  </li>`;
}
