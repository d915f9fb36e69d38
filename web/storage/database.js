// IndexedDB, with three guarantees: a write never replaces a revision that this tab has not seen; what cannot be
// written is held in memory, where it is still listed, read and exported; and what cannot be read never passes for empty.
import { openDB } from "idb";
import { tr } from "../ui/language.js";
import { redraw } from "../ui/redraw.js";

/** @typedef {"fights" | "roster"} Store */
/** @typedef {{id: string, revision: number, [more: string]: any}} Stored */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */
/** @typedef {(transaction: Transaction, behind: boolean) => Promise<unknown>} Alongside */
/** @typedef {"blocked" | "full" | "lost"} Cause */

const NAME = "escarmouche";
const STORES = ["fights", "entries", "roster"];

/**
 * What could not be written, each with the revision that the database still has, and the way to try again.
 * @type {Record<Store, Map<string, {record: Stored, stored: number | undefined, again: () => Promise<boolean>}>>}
 */
const held = { fights: new Map(), roster: new Map() };

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;
let everOpened = false;
const tabs = typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(NAME);

export const storage = {
  /** The browser refuses this page any database. */
  blocked: false,
  /** Why the last write that failed did. @type {StorageError | null} */
  failure: null,
};

export class StorageError extends Error {
  constructor(/** @type {Cause} */ why) {
    super(
      `${inWords(why)}${tr(" : réessayez. Si cela dure, exportez tout, puis rechargez la page.", ": try again. If it lasts, export everything, then reload the page.")}`,
    );
    this.why = why;
  }
}

export const inWords = (/** @type {Cause} */ why) =>
  ({
    blocked: tr("Le stockage du navigateur est bloqué", "The browser’s storage is blocked"),
    full: tr("Le stockage du navigateur est plein", "The browser’s storage is full"),
    lost: tr("Le stockage du navigateur ne répond plus", "The browser’s storage has stopped answering"),
  })[why];

/** Whether anything would be lost on leaving the page. */
export const isUnsaved = () => held.fights.size + held.roster.size > 0;

/** No version is asked for, so a database that a later release extended still opens. */
async function open() {
  try {
    const opened = await openDB(NAME, undefined, {
      upgrade(created) {
        for (const store of STORES) created.createObjectStore(store, store === "entries" ? {} : { keyPath: "id" });
      },
      blocking: () => opened.close(),
    });
    everOpened = true;
    storage.blocked = false;
    return opened;
  } catch (error) {
    // An UnknownError is a database that is there, and failing.
    storage.blocked = !everOpened && /** @type {Error} */ (error).name !== "UnknownError";
    redraw();
    throw error;
  }
}

/**
 * Run `work` in one transaction. iOS closes connections in the background, unannounced: a failure is tried again on a new one.
 * @template Result
 * @param {"readonly" | "readwrite"} mode
 * @param {(transaction: Transaction) => Promise<Result>} work
 * @returns {Promise<Result>} rejects with a StorageError
 */
async function transact(mode, work, retries = 1) {
  opening ??= open();
  const connection = opening;
  /** @type {Transaction | undefined} */
  let transaction;
  try {
    transaction = /** @type {Transaction} */ ((await connection).transaction(STORES, mode));
    transaction.done.catch(() => {});
    const result = await work(transaction);
    await transaction.done;
    return result;
  } catch (error) {
    abort(transaction);
    const causes = [/** @type {Error} */ (error), transaction?.error];
    if (causes.some((cause) => cause?.name === "QuotaExceededError")) throw new StorageError("full");
    if (opening === connection) opening = undefined;
    await connection.then(
      (opened) => opened.close(),
      () => {},
    );
    if (retries) return transact(mode, work, retries - 1);
    throw new StorageError(storage.blocked ? "blocked" : "lost");
  }
}

function abort(/** @type {Transaction | undefined} */ transaction) {
  try {
    transaction?.abort();
  } catch {
    // It had already ended.
  }
}

/**
 * Undefined when storage is blocked, since this page then has nothing there.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
export async function read(work) {
  try {
    return await transact("readonly", work);
  } catch (error) {
    if (!storage.blocked) throw error;
    return undefined;
  }
}

/**
 * A store's records. With a `failure`, they are only those held in memory, and the caller must say so.
 * @returns {Promise<{records: Stored[], failure: Error | null}>}
 */
export async function gather(/** @type {Store} */ store) {
  const inMemory = () => [...held[store].values()].map(({ record }) => record);
  try {
    /** @type {Stored[]} */
    const stored = (await read((transaction) => transaction.objectStore(store).getAll())) ?? [];
    return { records: [...stored.filter((record) => !held[store].has(record.id)), ...inMemory()], failure: null };
  } catch (error) {
    return { records: inMemory(), failure: /** @type {Error} */ (error) };
  }
}

/** All the records, or the failure. */
export function whole(/** @type {{records: Stored[], failure: Error | null}} */ { records, failure }) {
  if (failure) throw failure;
  return records;
}

/** The record that could not be written under this id, if any. */
export const unsaved = (/** @type {Store} */ store, /** @type {string} */ id) => held[store].get(id)?.record;

/**
 * Write a record, unless another tab has changed or removed it: that is a "conflict", and nothing is written.
 * @param {Store} store
 * @param {Stored} record
 * @param {number | undefined} expected the revision that this tab last saw; undefined for a new record
 * @param {object} [more]
 * @param {Alongside} [more.alongside] further writes in the same transaction; `behind` says that earlier ones failed
 * @param {object} [more.inMemory] added to the record if it has to be held in memory
 * @returns {Promise<"stored" | "held" | "conflict">}
 */
export async function write(store, record, expected, { alongside, inMemory } = {}) {
  const stored = held[store].has(record.id) ? held[store].get(record.id)?.stored : expected;
  const attempt = async () => {
    const written = await transact("readwrite", async (transaction) => {
      if ((await transaction.objectStore(store).get(record.id))?.revision !== stored) return false;
      await transaction.objectStore(store).put(record);
      await alongside?.(transaction, held[store].has(record.id));
      return true;
    });
    if (written) settled(store, record.id);
    return written;
  };
  try {
    if (await attempt()) return "stored";
    held[store].delete(record.id);
    return "conflict";
  } catch (error) {
    storage.failure = /** @type {StorageError} */ (error);
    held[store].set(record.id, { record: { ...record, ...inMemory }, stored, again: attempt });
    redraw();
    return "held";
  }
}

function settled(/** @type {Store} */ store, /** @type {string} */ id) {
  if (held[store].delete(id)) redraw();
  tabs?.postMessage({ store, id });
}

/** Try again to write what is held. What another tab has changed meanwhile stays held, until its next change. */
export async function writeHeld() {
  try {
    for (const { again } of [...held.fights.values(), ...held.roster.values()]) await again();
  } catch (error) {
    storage.failure = /** @type {StorageError} */ (error);
  }
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {(transaction: Transaction) => Promise<unknown>} [alongside]
 */
export async function remove(store, id, alongside) {
  const neverStored = held[store].has(id) && held[store].get(id)?.stored === undefined;
  if (!neverStored && !storage.blocked) {
    await transact("readwrite", async (transaction) => {
      await transaction.objectStore(store).delete(id);
      await alongside?.(transaction);
    });
  }
  settled(store, id);
}

/** Hear of the records that other tabs write or remove. */
export function onElsewhere(/** @type {Store} */ store, /** @type {(id: string) => void} */ listener) {
  tabs?.addEventListener("message", ({ data }) => data.store === store && listener(data.id));
}

/** `randomUUID` is missing on plain HTTP. */
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

window.addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
