// The table's options, by game. They are kept apart from the draft, so that no link and no other tab replaces them.
import { keep, kept, local } from "../ui/local.js";
import { withValue } from "../ui/paths.js";

/** For when storage is blocked. @type {Map<string, object>} */
const known = new Map();

/** Version 1.0 kept them in the game's draft, from which they are taken the first time. @returns {object} */
export function optionsOf(/** @type {string} */ system) {
  const stored = local.failed ? undefined : kept(`options.${system}`);
  if (stored) return stored;
  const earlier = (local.failed ? known.get(system) : undefined) ?? kept(`draft.${system}`)?.options;
  if (earlier && !local.failed) setOptions(system, earlier);
  return earlier ?? {};
}

export function setOptions(/** @type {string} */ system, /** @type {object} */ options) {
  known.set(system, options);
  keep(`options.${system}`, options);
}

/** Change one, on top of what is stored now. `path` begins with "options". */
export function setOption(/** @type {string} */ system, /** @type {string} */ path, /** @type {unknown} */ value) {
  setOptions(system, withValue({ options: optionsOf(system) }, path, value).options ?? {});
}
