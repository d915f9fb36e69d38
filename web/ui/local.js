// Small settings and drafts in localStorage, which may be blocked or full: the page then works without it.
import { redraw } from "./redraw.js";

const PREFIX = "escarmouche.";
const VERSION = 1;

export const local = { failed: false };

/**
 * What `keep` stored, or undefined. An entry that is damaged or from a newer version is moved aside, not overwritten.
 * @param {string} key
 * @returns {any}
 */
export function kept(key) {
  try {
    const text = localStorage.getItem(PREFIX + key);
    if (text === null) return undefined;
    const entry = parsed(text);
    if (entry?.version === VERSION) return entry.value;
    localStorage.setItem(`${PREFIX}${key}.unread`, text);
  } catch {
    local.failed = true;
  }
  return undefined;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  const failed = local.failed;
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    local.failed = false;
  } catch {
    local.failed = true;
  }
  if (failed !== local.failed) redraw();
}

function parsed(/** @type {string} */ text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
