// The address's fragment, `#view=…&game=…&screen=…` or a share link such as `#s=…`, and the history behind it.
import { config } from "../runtime/config.js";
import { same } from "../ui/paths.js";

/** @typedef {Record<string, string>} Parts */

/** The state last written, which follows the user from one entry to the next. @type {unknown} */
let carried;
/** The screens left since the history last moved by itself. @type {Parts[]} */
let trail = [];
/** Set while this entry shows the same screen as the one before it. @type {Parts | null} */
let spare = null;
/** The language that replaces the address's own. */
let chosen = "";

/** What begins the link of a creature, which is the whole fragment: `#nom=…&menace=7`. */
export const CREATURE = "?";

/** A creature's columns are no part of the address, whatever their names: it opens as a link of the first view. */
export function fragment() {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (![...parts.keys()].some((key) => /^(nom|name)$/i.test(key))) return parts;
  return new URLSearchParams({ r: CREATURE + location.hash.slice(1) });
}

/**
 * Browsers may refuse (too often, or in a sandbox), and nothing depends on it.
 * @param {"pushState" | "replaceState"} how
 * @param {Parts | null} parts
 * @param {unknown} state
 */
function write(how, parts, state) {
  const address = new URL(location.href);
  if (parts) address.hash = String(new URLSearchParams(parts));
  if (chosen && address.searchParams.has("lang")) address.searchParams.set("lang", chosen);
  try {
    history[how](state, "", address);
  } catch {
    // See above.
  }
}

/**
 * Rewrite the current history entry.
 * @param {Parts | null} parts null keeps the fragment
 * @param {unknown} [state] by default, the last one given
 */
export function rewrite(parts, state = carried) {
  carried = state;
  if (parts) spare = null;
  write("replaceState", parts, state);
}

/**
 * Go to another screen, so that Back returns to `from`. That one loses its link and its state, which would bring back an
 * old draft. A frame shares the article's history, so it only ever adds one entry: a second Back leaves the article.
 */
export function advance(/** @type {Parts} */ from, /** @type {Parts} */ to) {
  const reuse = spare || (config.framed && trail.length);
  if (!reuse) write("replaceState", config.framed ? { ...from, back: "" } : from, null);
  write(reuse ? "replaceState" : "pushState", to, carried);
  trail.push(from);
  spare = null;
}

/** Close a screen for good: Back will not open it again. */
export function retreat(/** @type {Parts} */ to) {
  rewrite(to);
  if (same(trail.at(-1), to)) spare = trail.pop() ?? null;
}

/** Otherwise `?lang=` would undo the choice at the next reload. */
export function rewriteLanguage(/** @type {string} */ lang) {
  chosen = lang;
  write("replaceState", null, history.state);
}

/** `follow` is called after Back, Forward or a new fragment: at once, before anything can rewrite the address. */
export function watchHistory(/** @type {() => unknown} */ follow) {
  carried = history.state;
  window.addEventListener("popstate", () => {
    const { back, ...parts } = Object.fromEntries(fragment());
    const before = back === undefined ? undefined : trail.at(-1);
    const repeated = !before && same(spare, parts);
    trail = [];
    spare = null;
    write("replaceState", before ?? null, history.state);
    if (repeated) history.back();
    else follow();
  });
}

/** The address to give to someone else. */
export function shareAddress(/** @type {string} */ key, /** @type {string} */ link) {
  return `${config.delivery === "file" ? config.publicUrl : location.href.split("#")[0]}#${key}=${link}`;
}
