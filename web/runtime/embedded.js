// The data that the build embeds in the page.

/** @typedef {{url: string, size: number}} Asset */

/**
 * @typedef {object} Manifest
 * @property {Record<string, Asset>} files the runtime's files, by plain name
 * @property {string} wheelName
 * @property {unknown} lockInfo
 * @property {Asset[]} [app] the application's scripts; the single file has them inline
 * @property {{script: string, scopes: string[]}} [offline] the service worker; the single file needs none
 */

/**
 * @param {"config" | "manifest" | "documents"} name
 * @returns {any} null if the page has no such data, or only a part of it
 */
export function embedded(name) {
  try {
    return JSON.parse(document.getElementById(`escarmouche-${name}`)?.textContent ?? "");
  } catch {
    return null;
  }
}

/** @param {string} url */
export function absolute(url) {
  return url.startsWith("data:") ? url : new URL(url, document.baseURI).href;
}
