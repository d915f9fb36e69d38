// The roster of the current game, as the engine reads it, and the changes that can be made to it.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { app, games } from "../../shell/state.js";
import { onElsewhere } from "../../storage/database.js";
import { listRoster, nameOf, removeFighter, restoreFighter, storeFighter } from "../../storage/roster.js";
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
  /** The outcome of the last change, shown in the place named `at`, with the way to take it back. */
  told: /** @type {{at: string, text: string, undo?: () => Promise<unknown>} | null} */ (null),
};

/** What the engine said of each stored fighter, by its JSON. @type {Map<string, Shown>} */
let known = new Map();

/** A record of no known game is listed with every game, so that it can be downloaded. */
export async function refreshRoster() {
  const isOurs = (/** @type {Stored} */ { fighter }) =>
    fighter?.system === app.system || (games.length > 1 && !games.some((game) => game.id === fighter?.system));
  const records = (await listRoster()).filter(isOurs);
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
export async function saveMember(at, values, seen) {
  const { record, conflict } = await storeFighter(await call("roster.make", values), seen);
  const both = tr(
    "Un autre onglet a modifié ou supprimé cette fiche entre-temps : rien n’est écrasé, la vôtre est enregistrée à part.",
    "Another tab changed or deleted this sheet meanwhile: nothing is overwritten, and yours is saved separately.",
  );
  const undo = () => (seen && !conflict ? storeFighter(/** @type {any} */ (seen), record) : removeFighter(record.id));
  roster.told = { at, text: conflict ? both : `${tr("Fiche enregistrée :", "Sheet saved:")} ${nameOf(record)}`, undo };
  await refreshRoster();
}

export async function eraseMember(/** @type {Member} */ member) {
  const record = await removeFighter(member.record.id);
  const text = `${tr("Fiche supprimée :", "Sheet deleted:")} ${member.name}`;
  roster.told = record ? { at: "list", text, undo: () => restoreFighter(record) } : null;
  await refreshRoster();
}

/** The outcome of the last change, if it is to be told here. */
export function outcome(/** @type {string} */ at) {
  const { told } = roster;
  if (told?.at !== at) return html`<div role="status" class="told"></div>`;
  const undo = () =>
    inOrder(async () => {
      if (roster.told !== told) return;
      roster.told = null;
      await told.undo?.();
      await refreshRoster();
    });
  return html`<div role="status" class="told"><p class="notice"><span>${told.text}</span>
    ${told.undo ? html`<button type="button" id="roster-undo" @click=${undo}>${tr("Annuler", "Undo")}</button>` : nothing}</p></div>`;
}
