// Changing the view, the game and the language.
import { config } from "../runtime/config.js";
import { EngineError, latest, setLanguage } from "../runtime/engine.js";
import { language, speak, tr } from "../ui/language.js";
import { keep, kept } from "../ui/local.js";
import { redraw } from "../ui/redraw.js";
import { fragment, rewrite } from "./address.js";
import { app, games } from "./state.js";

/**
 * @typedef {object} View
 * @property {() => unknown} render
 * @property {() => void} refresh asks the engine again: the view is being shown, or the game, the language or the worker changed
 * @property {() => void} [leave] another view is being shown
 * @property {(link: string) => Promise<void>} [openLink] receives the value of the view's `link` key in the address
 */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {() => string} [label] that of its tab
 * @property {string} [under] for a view with no tab, the one whose tab it is shown under
 * @property {() => Promise<View>} load
 * @property {string} [link] the key of its share links in the address's fragment
 * @property {View} [loaded]
 */

/** @type {Entry[]} */
let views = [];

/** The views call the navigation, so it is handed them rather than importing them. The first is the default one. */
export function navigateAmong(/** @type {Entry[]} */ entries) {
  views = entries;
}

/** Show a failure that no form can. */
export function report(/** @type {unknown} */ error) {
  if (error instanceof EngineError && error.shown) return;
  app.trouble = error instanceof Error ? error.message : String(error);
  redraw();
}

export function restoreSettings() {
  const lang = new URLSearchParams(location.search).get("lang") ?? kept("language");
  applyLanguage(lang === "en" ? "en" : "fr");
  const system = kept("game");
  if (offers(system)) app.system = system;
  loadCatalogue();
}

/** Show what the fragment asks for. After a reload, a view's own link is not opened again over later changes. */
export function followAddress() {
  const parts = fragment();
  const game = parts.get("game");
  if (game && offers(game)) useGame(game);
  const linked = views.find((entry) => entry.link && parts.has(entry.link));
  showView(linked?.id ?? parts.get("view") ?? views[0].id, linked?.link ? (parts.get(linked.link) ?? "") : undefined);
}

/**
 * @param {string} id
 * @param {string} [link]
 */
export async function showView(id, link) {
  const entry = views.find((candidate) => candidate.id === id) ?? views[0];
  if (app.view !== entry.id) views.find((candidate) => candidate.id === app.view)?.loaded?.leave?.();
  app.view = entry.id;
  app.trouble = "";
  if (link === undefined) rewrite(entry === views[0] ? {} : { view: entry.id }, history.state);
  redraw();
  try {
    entry.loaded ??= await entry.load();
  } catch {
    return report(
      tr(
        "Cette vue n’a pas pu être téléchargée : vérifiez la connexion, puis rechargez la page.",
        "This view could not be downloaded: check the connection, then reload the page.",
      ),
    );
  }
  if (link !== undefined) await entry.loaded.openLink?.(link).catch(report);
  refresh();
}

/** Have the current view ask the engine again. */
export function refresh() {
  if (!app.catalogue) loadCatalogue();
  views.find((entry) => entry.id === app.view)?.loaded?.refresh();
  redraw();
}

export const offers = (/** @type {unknown} */ system) => games.some((game) => game.id === system);

/** Change the game, without refreshing the view. */
export function useGame(/** @type {string} */ system) {
  if (system === app.system) return;
  app.system = system;
  app.catalogue = null;
  keep("game", system);
  loadCatalogue();
}

export function chooseGame(/** @type {string} */ system) {
  useGame(system);
  showView(app.view);
}

export function chooseLanguage(/** @type {"fr" | "en"} */ lang) {
  applyLanguage(lang);
  keep("language", lang);
  loadCatalogue();
  refresh();
}

function applyLanguage(/** @type {"fr" | "en"} */ lang) {
  speak(lang);
  setLanguage(lang);
  document.documentElement.lang = lang;
  document.title = tr("Escarmouche — calculateur de combat", "Escarmouche — combat calculator");
}

async function loadCatalogue() {
  const { system } = app;
  const prebuilt = config.prebuilt[language()].catalogue;
  if (prebuilt.system === system) {
    app.catalogue = prebuilt;
    return;
  }
  if (app.catalogue?.system !== system) app.catalogue = null;
  const catalogue = await latest("catalogue", "catalogue", { system }).catch(report);
  if (!catalogue || system !== app.system) return;
  app.catalogue = catalogue;
  refresh();
}
