// The roster of the current game, as the engine reads it, and the changes that can be made to it.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { app, games } from "../../shell/state.js";
import { onElsewhere, unsaved } from "../../storage/database.js";
import { gatherRoster, nameOf, removeFighter, restoreFighter, storeFighter } from "../../storage/roster.js";
import { language, tr } from "../../ui/language.js";
import { inOrder } from "../combat/play.js";

/** @import { Stored } from "../../storage/database.js" */
/** @import { Refusal } from "../../ui/types.js" */

/**
 * @typedef {object} Shown
 * @property {any} fighter in today's format; null with an `error`
 * @property {{key: string, label: string, text: string}[]} lines
 * @property {boolean} wounded
 * @property {any} calculator
 * @property {Refusal | null} error
 */
/** @typedef {Shown & {record: Stored, name: string}} Member */

export const roster = {
  members: /** @type {Member[]} */ ([]),
  /** Why `members` lacks the stored ones. */
  failure: /** @type {Error | null} */ (null),
  /** Those deleted since the page opened, of every game. */
  deleted: /** @type {Member[]} */ ([]),
  /** The outcome of the last change, shown in the place named `at`, with the way to take it back. */
  told: /** @type {{at: string, text: string, undo?: () => Promise<unknown>} | null} */ (null),
};

/** What the engine said of each stored fighter, by its JSON. @type {Map<string, Shown>} */
let known = new Map();

/** A record of no known game is listed with every game, so that it can be downloaded. */
export const isOurs = (/** @type {Stored} */ { fighter }) =>
  fighter?.system === app.system || (games.length > 1 && !games.some((game) => game.id === fighter?.system));

export async function refreshRoster() {
  const found = await gatherRoster();
  const records = found.records.filter(isOurs);
  roster.failure = found.failure;
  const keyOf = (/** @type {Stored} */ record) => language() + JSON.stringify(record.fighter);
  const keys = records.map(keyOf);
  const fresh = records.filter((_, index) => !known.has(keys[index]));
  const freshKeys = fresh.map(keyOf);
  /** @type {Shown[]} */
  const shown = fresh.length ? await call("roster.show", { fighters: fresh.map(({ fighter }) => fighter) }) : [];
  for (const [index, key] of freshKeys.entries()) known.set(key, shown[index]);
  known = new Map(keys.map((key) => [key, /** @type {Shown} */ (known.get(key))]));
  roster.members = records.map((record, index) => ({
    .../** @type {Shown} */ (known.get(keys[index])),
    record,
    name: nameOf(record) || tr("Sans nom", "Unnamed"),
  }));
}

onElsewhere("roster", () => inOrder(refreshRoster));

/** The fighters that open, of the current game. */
export const usable = () => roster.members.filter((member) => member.fighter?.system === app.system);

/**
 * Check and store a fighter: a new one, or in place of `seen`.
 * @param {string} at where to tell the outcome
 * @param {{system: string, sheet: any, side?: string, played?: boolean, count?: number, wounds?: boolean}} values
 * @param {Stored} [seen]
 */
export const saveMember = async (at, values, seen) => storeMember(at, await call("roster.make", values), seen);

/**
 * Store a fighter that the engine has checked.
 * @param {string} at
 * @param {Shown} shown
 * @param {Stored} [seen]
 */
export async function storeMember(at, shown, seen) {
  const { record, conflict } = await storeFighter(shown, seen);
  const both = tr(
    "Cette fiche a été modifiée ou supprimée entre-temps, ici ou dans un autre onglet : rien n’est écrasé, la vôtre est gardée à part.",
    "This sheet was changed or deleted meanwhile, here or in another tab: nothing is overwritten, and yours is kept separately.",
  );
  const done = unsaved("roster", record.id)
    ? tr("Fiche gardée tant que la page reste ouverte :", "Sheet kept as long as the page stays open:")
    : tr("Fiche enregistrée :", "Sheet saved:");
  const undo = () => (seen && !conflict ? storeFighter(/** @type {any} */ (seen), record) : removeFighter(record.id));
  roster.told = { at, text: conflict ? both : `${done} ${nameOf(record)}`, undo };
  await refreshRoster();
}

export async function eraseMember(/** @type {Member} */ member) {
  const record = await removeFighter(member.record.id);
  roster.told = null;
  roster.members = roster.members.filter((other) => other.record.id !== member.record.id);
  if (record) roster.deleted.push({ ...member, record });
  await refreshRoster();
}

export async function restoreMember(/** @type {Member} */ member) {
  if (!roster.deleted.includes(member)) return;
  await restoreFighter(member.record);
  await refreshRoster().finally(() => {
    roster.deleted = roster.deleted.filter((other) => other !== member);
  });
}

/** The outcome of the last change, if it is to be told here. */
export function outcome(/** @type {string} */ at) {
  const { told } = roster;
  if (told?.at !== at) return html`<div role="status" class="told"></div>`;
  const undo = () =>
    inOrder(async () => {
      if (roster.told !== told) return;
      await told.undo?.();
      roster.told = null;
      await refreshRoster();
    });
  return html`<div role="status" class="told"><p class="notice"><span>${told.text}</span>
    ${told.undo ? html`<button type="button" id="roster-undo" @click=${undo}>${tr("Annuler", "Undo")}</button>` : nothing}</p></div>`;
}
