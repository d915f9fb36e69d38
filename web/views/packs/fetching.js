// Fetching the administrator's list and its pages.

const PATIENCE_MS = 20_000;

/** This site's own files alone: the mode also refuses a redirection to another. */
export const fetchHere = (/** @type {string} */ address) =>
  fetch(address, { mode: "same-origin", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
