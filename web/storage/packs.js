// The packs of each game: those made or imported here ("own"), and the last good copy of each of the wiki's.
import { keep, kept } from "../ui/local.js";

/**
 * @typedef {object} Kept
 * @property {any} pack in the engine's versioned format; null for a page that has never been read
 * @property {number} [date] when it last changed here
 * @property {string} [source] the name of its file, or the address of its page
 * @property {string[]} [unread] what its source holds and it does not
 * @property {string} [name] that of a page
 * @property {string} [digest] that of the page's text, when the engine last saw it
 * @property {string} [refusal] why the engine took nothing from that text
 * @property {string} [failure] why the page did not arrive, the last time
 */
/** @typedef {"own" | "wiki"} Origin */

/** With as many of the other origin, it is all that the engine takes. */
export const MOST_PACKS = 10;

/** It also stands in for a storage that is blocked. @type {Map<string, Kept[]>} */
const known = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

/** The same list, until it changes. @returns {Kept[]} */
export function keptPacks(/** @type {Origin} */ origin, /** @type {string} */ system) {
  const key = `packs.${origin}.${system}`;
  const list = known.get(key) ?? [kept(key) ?? []].flat().filter((each) => each instanceof Object);
  known.set(key, list);
  return list;
}

export function keepPacks(/** @type {Origin} */ origin, /** @type {string} */ system, /** @type {Kept[]} */ list) {
  known.set(`packs.${origin}.${system}`, list);
  keep(`packs.${origin}.${system}`, list);
  for (const listener of listeners) listener();
}

/** In the engine's order: a later row hides an earlier one, so the table's own come last. */
export const allKept = (/** @type {string} */ system) =>
  [...keptPacks("wiki", system), ...keptPacks("own", system)].filter((each) => each.pack);

export const packsOf = (/** @type {string} */ system) => allKept(system).map((each) => each.pack);

/** Hear of every change, in this tab or in another. */
export function onPacks(/** @type {() => void} */ listener) {
  listeners.add(listener);
}

// The views import this module at build time too, where there is no window.
if (typeof window !== "undefined") {
  window.addEventListener("storage", ({ key }) => {
    if (known.delete(key?.replace("escarmouche.", "") ?? "")) for (const listener of listeners) listener();
  });
}
