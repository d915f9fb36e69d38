// The views. All but the first two load on first use.
import { tr } from "../ui/language.js";
import * as attack from "../views/calculator/view.js";
import * as round from "../views/round/view.js";

/** @type {import("./navigation.js").Entry[]} */
export const VIEWS = [
  { id: "round", label: () => "Round", link: "r", load: async () => round, loaded: round },
  { id: "attack", under: "round", link: "s", load: async () => attack, loaded: attack },
  { id: "combat", label: () => tr("Combat", "Fight"), link: "f", load: () => import("../views/combat/view.js") },
  { id: "players", link: "p", load: () => import("../views/players/view.js") },
  { id: "analysis", label: () => tr("Analyse", "Analysis"), load: () => import("../views/analysis/view.js") },
  { id: "rules", label: () => tr("Règles", "Rules"), load: () => import("../views/rules/view.js") },
];
