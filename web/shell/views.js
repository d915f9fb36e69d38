// The views. All but the calculator load on first use.
import { tr } from "../ui/language.js";
import * as calculator from "../views/calculator/view.js";

/**
 * @typedef {object} View
 * @property {() => unknown} render
 * @property {() => void} refresh asks the engine again: the view is being shown, or the game, the language or the worker changed
 * @property {(link: string) => Promise<void>} [openLink] receives the value of the view's `link` key in the address
 */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {() => string} label
 * @property {() => Promise<View>} load
 * @property {string} [link] the key of its share links in the address's fragment
 * @property {View} [loaded]
 */

/** @type {Entry[]} */
export const VIEWS = [
  { id: "attack", label: () => tr("Attaque", "Attack"), link: "s", load: async () => calculator, loaded: calculator },
  { id: "combat", label: () => tr("Combat", "Fight"), link: "f", load: () => import("../views/combat/view.js") },
  { id: "analysis", label: () => tr("Analyse", "Analysis"), load: () => import("../views/analysis/view.js") },
  { id: "rules", label: () => tr("Règles", "Rules"), load: () => import("../views/rules/view.js") },
];
