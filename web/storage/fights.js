// Saved fights. A fight is one small record, plus one record per action, so an action's write does not grow with it.
//
//   fights:  {id, layout: 1, revision, cursor, name, system, round, fighters, updated}
//   entries: [id, -1] → the saved fight without its entries; [id, n] → its nth entry
import { same } from "../ui/paths.js";
import { gather, read, remove, unsaved, whole, write } from "./database.js";

/** @import { Stored, Transaction } from "./database.js" */

/** @typedef {{name: string, system: string, round: number, fighters: string[], updated?: number}} Summary */
/** @typedef {{entries: unknown[], cursor: number, revision: number, [more: string]: unknown}} Saved */
/** @typedef {{revision: number, cursor: number, index?: number, put?: unknown}} Persist */

const LAYOUT = 1;
const HEAD = -1;

const from = (/** @type {string} */ id, /** @type {number} */ index) =>
  IDBKeyRange.bound([id, index], [id, Number.POSITIVE_INFINITY]);

export const latestFirst = (/** @type {Stored} */ one, /** @type {Stored} */ other) => other.updated - one.updated;

export async function gatherFights() {
  const found = await gather("fights");
  found.records.sort(latestFirst);
  return found;
}

export const listFights = async () => whole(await gatherFights());

/** The fights that started from this state, among those that can be read: at worst, the caller makes a second one. */
export async function fightsFrom(/** @type {unknown} */ base) {
  const { records } = await gatherFights();
  const head = async (/** @type {Stored} */ { id, saved }) =>
    saved ?? read((transaction) => transaction.objectStore("entries").get([id, HEAD]));
  const heads = await Promise.allSettled(records.map(head));
  return records.filter((_, index) => heads[index].status === "fulfilled" && same(heads[index].value?.base, base));
}

/**
 * A fight as the engine saved it, or undefined. Whatever is stored is returned as it is: the engine judges it.
 * @returns {Promise<Saved | undefined>}
 */
export async function loadFight(/** @type {string} */ id) {
  const inMemory = unsaved("fights", id);
  if (inMemory) return inMemory.saved;
  return read(async (transaction) => {
    const entryStore = transaction.objectStore("entries");
    const record = await transaction.objectStore("fights").get(id);
    if (!record || "untouched" in record) return record?.untouched;
    const head = await entryStore.get([id, HEAD]);
    const entries = await entryStore.getAll(from(id, 0));
    return { ...head, entries, cursor: record.cursor, revision: record.revision };
  });
}

/**
 * Write a whole fight. An imported one that is not laid out as expected stays in one piece, as `untouched`.
 * @param {string} id
 * @param {Saved} saved
 * @param {Summary} summary
 * @param {number} [expected] the revision that it replaces, unless it is new
 */
export function storeFight(id, saved, summary, expected) {
  if (!Array.isArray(saved?.entries) || !Number.isInteger(saved.revision) || !("cursor" in saved)) {
    const record = { ...recordOf(id, { entries: [], cursor: 0, revision: 0 }, summary), untouched: saved };
    return write("fights", record, expected, { inMemory: { saved } });
  }
  const alongside = (/** @type {Transaction} */ transaction) => writeWhole(transaction, id, saved);
  return write("fights", recordOf(id, saved, summary), expected, { alongside, inMemory: { saved } });
}

/**
 * Apply one change to `saved`, in place, and write that change.
 * @param {string} id
 * @param {Saved} saved
 * @param {Persist} persist
 * @param {Summary} summary
 */
export function storeChange(id, saved, { revision, cursor, index, put }, summary) {
  if (index !== undefined) saved.entries.splice(index, Number.POSITIVE_INFINITY, put);
  Object.assign(saved, { revision, cursor });
  const alongside = async (/** @type {Transaction} */ transaction, /** @type {boolean} */ behind) => {
    if (behind) return writeWhole(transaction, id, saved);
    if (index === undefined) return;
    const entries = transaction.objectStore("entries");
    await entries.delete(from(id, index));
    await entries.put(put, [id, index]);
  };
  return write("fights", recordOf(id, saved, summary), revision - 1, { alongside, inMemory: { saved } });
}

export function removeFight(/** @type {string} */ id) {
  return remove("fights", id, (transaction) => transaction.objectStore("entries").delete(from(id, HEAD)));
}

/** @returns {Stored} */
function recordOf(
  /** @type {string} */ id,
  /** @type {Saved} */ saved,
  /** @type {Summary} */ { name, system, round, fighters, updated = Date.now() },
) {
  return {
    id,
    layout: LAYOUT,
    revision: saved.revision,
    cursor: saved.cursor,
    name,
    system,
    round,
    fighters: fighters.length,
    updated,
  };
}

async function writeWhole(
  /** @type {Transaction} */ transaction,
  /** @type {string} */ id,
  /** @type {Saved} */ { entries, ...head },
) {
  const store = transaction.objectStore("entries");
  await store.delete(from(id, HEAD));
  await store.put(head, [id, HEAD]);
  await Promise.all(entries.map(async (entry, index) => store.put(entry, [id, index])));
}
