// The address's fragment: `#view=…&game=…`, or a share link such as `#s=…`.
import { config } from "../runtime/config.js";

export const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * Rewrite the current history entry. Browsers may refuse (too often, or in a sandbox), and nothing depends on it.
 * @param {Record<string, string> | null} parts null keeps the fragment
 * @param {unknown} state
 */
export function rewrite(parts, state) {
  const hash = parts ? String(new URLSearchParams(parts)) : location.hash.slice(1);
  try {
    history.replaceState(state, "", location.href.split("#")[0] + (hash ? `#${hash}` : ""));
  } catch {
    // See above.
  }
}

/** The address to give to someone else. */
export function shareAddress(/** @type {string} */ key, /** @type {string} */ link) {
  return `${config.delivery === "file" ? config.publicUrl : location.href.split("#")[0]}#${key}=${link}`;
}
