// IndexedDB, with two guarantees: a write never replaces a revision that this tab has not seen, and what cannot be
// written (storage blocked or full) is held in memory, where it is still listed, read and exported.
import { openDB } from "idb";
import { redraw } from "../ui/redraw.js";

/** @typedef {"fights" | "roster"} Store */
/** @typedef {{id: string, revision: number, [more: string]: any}} Stored */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

const NAME = "escarmouche";
const STORES = ["fights", "entries", "roster"];

/** What could not be written, each with the revision that the database still has. */
const held = /** @type {Record<Store, Map<string, {record: Stored, stored: number | undefined}>>} */ ({
  fights: new Map(),
  roster: new Map(),
});

/** @type {Promise<import("idb").IDBPDatabase | null> | undefined} */
let opening;
let blocked = false;
const tabs = typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(NAME);

/** Whether anything would be lost on leaving the page. */
export const isUnsaved = () => held.fights.size + held.roster.size > 0;
export const isBlocked = () => blocked;

/** Null when the browser refuses. No version is asked for, so a database that a later release extended still opens. */
export function database() {
  opening ??= (async () => {
    try {
      const opened = await openDB(NAME, undefined, {
        upgrade(created) {
          for (const store of STORES) created.createObjectStore(store, store === "entries" ? {} : { keyPath: "id" });
        },
        blocking() {
          opened.close();
          opening = undefined;
        },
        terminated() {
          opening = undefined;
        },
      });
      return opened;
    } catch {
      blocked = true;
      redraw();
      return null;
    }
  })();
  return opening;
}

/** @returns {Promise<Stored[]>} */
export async function all(/** @type {Store} */ store) {
  /** @type {Stored[]} */
  const stored = (await (await database())?.getAll(store).catch(() => [])) ?? [];
  return [
    ...stored.filter((record) => !held[store].has(record.id)),
    ...[...held[store].values()].map(({ record }) => record),
  ];
}

/** The record that could not be written under this id, if any. */
export const unsaved = (/** @type {Store} */ store, /** @type {string} */ id) => held[store].get(id)?.record;

/**
 * Write a record, unless another tab has changed or removed it: that is a "conflict", and nothing is written.
 * @param {Store} store
 * @param {Stored} record
 * @param {number | undefined} expected the revision that this tab last saw; undefined for a new record
 * @param {object} [more]
 * @param {(transaction: Transaction, behind: boolean) => Promise<unknown>} [more.alongside] further writes in the same
 *   transaction; `behind` says that earlier ones failed
 * @param {object} [more.inMemory] added to the record if it has to be held in memory
 * @returns {Promise<"stored" | "held" | "conflict">}
 */
export async function write(store, record, expected, { alongside, inMemory } = {}) {
  const behind = held[store].get(record.id);
  const stored = behind ? behind.stored : expected;
  /** @type {Transaction | undefined} */
  let transaction;
  try {
    transaction = (await database())?.transaction(STORES, "readwrite");
    if (!transaction) throw new Error("No storage");
    transaction.done.catch(() => {});
    if ((await transaction.objectStore(store).get(record.id))?.revision !== stored) {
      held[store].delete(record.id);
      return "conflict";
    }
    await transaction.objectStore(store).put(record);
    await alongside?.(transaction, Boolean(behind));
    await transaction.done;
  } catch {
    abort(transaction);
    held[store].set(record.id, { record: { ...record, ...inMemory }, stored });
    redraw();
    return "held";
  }
  if (held[store].delete(record.id)) redraw();
  tabs?.postMessage({ store, id: record.id });
  return "stored";
}

function abort(/** @type {Transaction | undefined} */ transaction) {
  try {
    transaction?.abort();
  } catch {
    // It had already ended.
  }
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {(transaction: Transaction) => Promise<unknown>} [alongside]
 */
export async function remove(store, id, alongside) {
  held[store].delete(id);
  const transaction = (await database())?.transaction(STORES, "readwrite");
  if (!transaction) return;
  await Promise.all([transaction.objectStore(store).delete(id), alongside?.(transaction), transaction.done]);
  tabs?.postMessage({ store, id });
}

/** Hear of the records that other tabs write or remove. */
export function onElsewhere(/** @type {Store} */ store, /** @type {(id: string) => void} */ listener) {
  tabs?.addEventListener("message", ({ data }) => data.store === store && listener(data.id));
}

/** `randomUUID` is missing on plain HTTP. */
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

window.addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
