// The roster's records: {id, revision, updated, fighter, calculator}. `fighter` is the engine's versioned format, and
// `calculator` the same fighter as a preset, so that the calculator loads it without the fight engine.
import { keep, kept } from "../ui/local.js";
import { gather, newId, read, remove, unsaved, whole, write } from "./database.js";

/** @import { Stored } from "./database.js" */
/** @typedef {{fighter: any, calculator?: any, id?: string | null, updated?: number | null}} Content */

export const nameOf = (/** @type {Stored} */ record) => String(record.fighter?.sheet?.name ?? "");

const collator = new Intl.Collator("fr", { numeric: true });
const played = (/** @type {Stored} */ record) => Number(record.fighter?.played === true);

/** The party first, then by name. */
export const partyFirst = (/** @type {Stored} */ one, /** @type {Stored} */ other) =>
  played(other) - played(one) || collator.compare(nameOf(one), nameOf(other)) || collator.compare(one.id, other.id);

export async function gatherRoster() {
  const found = await gather("roster");
  if (found.records.length) announce();
  found.records.sort(partyFirst);
  return found;
}

export const listRoster = async () => whole(await gatherRoster());

/** Until this is set, the calculator does not open the database. */
function announce() {
  if (!kept("roster")) keep("roster", true);
}

/**
 * Add a fighter, or replace `seen`. If another tab has changed or removed that one, this one is stored beside it.
 * @param {Content} content one that comes back from a backup keeps its id and its date
 * @param {Stored} [seen]
 * @returns {Promise<{record: Stored, conflict: boolean}>}
 */
export async function storeFighter({ fighter, calculator, id, updated }, seen) {
  const revision = (seen?.revision ?? 0) + 1;
  const record = { id: seen?.id ?? id ?? newId(), revision, updated: updated ?? Date.now(), fighter, calculator };
  announce();
  const taken = !seen && unsaved("roster", record.id);
  if (!taken && (await write("roster", record, seen?.revision)) !== "conflict") return { record, conflict: false };
  return { ...(await storeFighter({ fighter, calculator, updated })), conflict: true };
}

/** Gives what was removed, with any change that another tab had made. */
export async function removeFighter(/** @type {string} */ id) {
  const record = unsaved("roster", id) ?? (await read((transaction) => transaction.objectStore("roster").get(id)));
  await remove("roster", id);
  return record;
}

/** Under a new id, if a backup has brought the sheet back meanwhile. */
export async function restoreFighter(/** @type {Stored} */ record) {
  if (unsaved("roster", record.id) || (await write("roster", record, undefined)) === "conflict")
    await write("roster", { ...record, id: newId() }, undefined);
}

/** What a file holds for a record: the whole of it, if it is not laid out as expected. */
export const exported = (/** @type {Stored} */ record) => ("fighter" in record ? record.fighter : record);
