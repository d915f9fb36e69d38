// The set-ups pinned for comparison, by game. They outlast blocked storage until the page closes.
import { keep, kept } from "../ui/local.js";
import { same } from "../ui/paths.js";
import { redraw } from "../ui/redraw.js";

/** The engine compares 50 at most, the current set-up among them. */
const MOST_COMPARED = 49;

/** @type {Record<string, any[]>} */
const pins = {};

export function pinsOf(/** @type {string} */ system) {
  const stored = pins[system] ?? kept(`pins.${system}`);
  pins[system] = Array.isArray(stored) ? stored : [];
  return pins[system];
}

export function storePins(/** @type {string} */ system, /** @type {any[]} */ scenarios) {
  pins[system] = scenarios;
  keep(`pins.${system}`, scenarios);
  redraw();
}

/** Add those that are not pinned yet. */
export function addPins(/** @type {string} */ system, /** @type {any[]} */ scenarios) {
  const here = pinsOf(system);
  const fresh = scenarios.filter((scenario) => scenario?.system === system && !here.some((pin) => same(pin, scenario)));
  if (fresh.length) storePins(system, [...here, ...fresh].slice(0, MOST_COMPARED));
}
