// The page's own words. Everything about a game comes from the engine, already translated.

/** @typedef {"fr" | "en"} Lang */

/** @type {Lang} */
let current = "fr";

export const language = () => current;

export function speak(/** @type {Lang} */ lang) {
  current = lang;
}

/**
 * Pick the current language's wording. Write plain spaces: French no-break spaces are added here.
 * @param {string} fr
 * @param {string} en
 */
export function tr(fr, en) {
  return current === "fr" ? fr.replace(/ (?=[:;?!%»])|(?<=«) /g, "\u00a0") : en;
}

/** The form in which typed words are matched: no case, no accents. */
export function fold(/** @type {string} */ words) {
  return words.toLowerCase().replace(/œ/g, "oe").replace(/’/g, "'").normalize("NFD").replace(/\p{M}/gu, "");
}

/** Whether every typed word is somewhere in `text`. */
export function matches(/** @type {string} */ text, /** @type {string} */ typed) {
  const plain = fold(text);
  return fold(typed)
    .split(/\s+/)
    .every((word) => plain.includes(word));
}
