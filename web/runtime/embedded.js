// The data that the build embeds in the page.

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
