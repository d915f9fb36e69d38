// The workbench's earlier results, the latest first. They outlast blocked storage until the page closes.
import { keep, kept } from "../../ui/local.js";
import { same } from "../../ui/paths.js";

/** @typedef {{sort: string, [more: string]: any}} Change */
/** @typedef {{label: string, victory: string, level: string, falls: string, rounds: string}} Line */
/**
 * `stamp` names the state of the fight that was tried.
 * @typedef {{
 *   fight: string, stamp: string, settings: object, changes: Change[], level: string, line: Record<string, Line>
 * }} Trial
 */

const KEY = "trials";
const MOST_OF_A_FIGHT = 12;
const MOST = 120;

const stored = kept(KEY);
/** @type {Trial[]} */
let trials = Array.isArray(stored)
  ? stored.filter((each) => each?.line?.fr && each.line.en && Array.isArray(each.changes))
  : [];

export const trialsOf = (/** @type {string} */ fight) => trials.filter((each) => each.fight === fight);

/** Add one, in place of any of the same changes to the same fight. */
export function addTrial(/** @type {Trial} */ trial) {
  const what = (/** @type {Trial} */ each) => [each.stamp, each.settings, each.changes];
  const others = trialsOf(trial.fight).filter((each) => !same(what(each), what(trial)));
  store(trial.fight, [trial, ...others].slice(0, MOST_OF_A_FIGHT));
}

export const clearTrials = (/** @type {string} */ fight) => store(fight, []);

function store(/** @type {string} */ fight, /** @type {Trial[]} */ own) {
  trials = [...own, ...trials.filter((each) => each.fight !== fight)].slice(0, MOST);
  keep(KEY, trials);
}
