// The roster's records: {id, revision, fighter, calculator}. `fighter` is the engine's versioned format, and
// `calculator` the same fighter as a preset, so that the calculator loads it without the fight engine.
import { keep, kept } from "../ui/local.js";
import { all, newId, remove, write } from "./database.js";

/** @import { Stored } from "./database.js" */
/** @typedef {{fighter: any, calculator?: any}} Content */

export const nameOf = (/** @type {Stored} */ record) => String(record.fighter?.sheet?.name ?? "");

/** The party first, then by name. */
export async function listRoster() {
  const records = await all("roster");
  if (records.length) announce();
  const order = new Intl.Collator("fr", { numeric: true });
  const played = (/** @type {Stored} */ record) => Number(record.fighter?.played === true);
  return records.sort(
    (one, other) =>
      played(other) - played(one) || order.compare(nameOf(one), nameOf(other)) || order.compare(one.id, other.id),
  );
}

/** Until this is set, the calculator does not open the database. */
function announce() {
  if (!kept("roster")) keep("roster", true);
}

/**
 * Add a fighter, or replace `seen`. If another tab has changed or removed that one, this one is stored beside it.
 * @param {Content} content
 * @param {Stored} [seen]
 * @returns {Promise<{record: Stored, conflict: boolean}>}
 */
export async function storeFighter({ fighter, calculator }, seen) {
  const record = { id: seen?.id ?? newId(), revision: (seen?.revision ?? 0) + 1, fighter, calculator };
  announce();
  if ((await write("roster", record, seen?.revision)) !== "conflict") return { record, conflict: false };
  return { ...(await storeFighter({ fighter, calculator })), conflict: true };
}

/** Gives what was removed, with any change that another tab had made. */
export async function removeFighter(/** @type {string} */ id) {
  const record = (await all("roster")).find((each) => each.id === id);
  await remove("roster", id);
  return record;
}

export const restoreFighter = (/** @type {Stored} */ record) => write("roster", record, undefined);

/** What a file holds for a record: the whole of it, if it is not laid out as expected. */
export const exported = (/** @type {Stored} */ record) => ("fighter" in record ? record.fighter : record);
