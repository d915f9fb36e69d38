// Changing the view, the game and the language.
import { config } from "../runtime/config.js";
import { EngineError, latest, setLanguage } from "../runtime/engine.js";
import { language, speak, tr } from "../ui/language.js";
import { keep, kept } from "../ui/local.js";
import { redraw } from "../ui/redraw.js";
import { advance, fragment, retreat, rewrite, rewriteLanguage, watchHistory } from "./address.js";
import { causedBy, watchCauses } from "./beside.js";
import { app, games } from "./state.js";

/**
 * @typedef {object} View
 * @property {() => unknown} render
 * @property {() => void} refresh asks the engine again: the view is being shown, or the game, the language or the worker changed
 * @property {() => void} [leave] another view is being shown
 * @property {(link: string, handed: boolean) => Promise<void>} [openLink] receives the value of the view's `link` key in
 *   the address, or one `handed` over by another view
 * @property {(screen: string) => void} [openScreen] receives what the view gave to `enterScreen`, after Back or a reload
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
/** The current view's own screen, if it has several. */
let screen = "";

/** The views call the navigation, so it is handed them rather than importing them. The first is the default one. */
export function navigateAmong(/** @type {Entry[]} */ entries) {
  views = entries;
  watchHistory(followAddress);
  watchCauses();
}

/** A failure in the user's words: the engine starts its messages with the field's path, which is for programs. */
export function causeOf(/** @type {unknown} */ error) {
  const { field, message = String(error) } = Object(error);
  return String(field && message.startsWith(field) ? message.slice(field.length).replace(/^\s*:\s*/, "") : message);
}

/** Show a failure that no form can, beside the control last used. */
export function report(/** @type {unknown} */ error) {
  if (error instanceof EngineError && error.shown) return;
  app.trouble = causeOf(error);
  app.troubles++;
  redraw();
}

export function restoreSettings() {
  const asked = new URLSearchParams(location.search).get("lang");
  // A frame's address is the article's choice, and comes back at each reload.
  const lang = config.framed ? (kept("language") ?? asked) : (asked ?? kept("language"));
  applyLanguage(lang === "en" ? "en" : "fr");
  const system = kept("game");
  if (offers(system)) app.system = system;
  loadCatalogue();
}

/** Show what the fragment asks for. After a reload, a view's own link is not opened again over later changes. */
export function followAddress(/** @type {Event | undefined} */ event = undefined) {
  // The browser's own `hashchange` comes after a `popstate`, which was followed already.
  if (event?.isTrusted) return;
  const parts = fragment();
  const game = parts.get("game");
  if (game && offers(game)) useGame(game);
  const linked = views.find((entry) => entry.link && parts.has(entry.link));
  const entry = linked ?? entryOf(parts.get("view"));
  if (!linked?.link) return display(entry, parts.get("screen") ?? "");
  rewrite(null, history.state);
  return display(entry, "", parts.get(linked.link) ?? "");
}

const entryOf = (/** @type {string | null} */ id) => views.find((entry) => entry.id === id) ?? views[0];

/** @returns {Record<string, string>} */
const partsOf = (view = app.view, within = screen) => ({
  ...(view === views[0].id ? {} : { view }),
  ...(within ? { screen: within } : {}),
});

/**
 * Go to a view, in a way that Back undoes.
 * @param {string} id
 * @param {string} [link]
 */
export function showView(id, link) {
  const entry = entryOf(id);
  if (entry.id !== app.view) advance(partsOf(), partsOf(entry.id, ""));
  return display(entry, "", link, true);
}

/**
 * Note which of its screens a view is on, unless the user has left it meanwhile.
 * @param {string} view
 * @param {string} next
 * @param {"forward" | "instead" | "closing"} how Back returns to the screen that is left only when going "forward"
 */
export function enterScreen(view, next, how) {
  if (view !== app.view || next === screen) return;
  const to = partsOf(view, next);
  if (how === "forward" && screen) advance(partsOf(), to);
  else if (how === "closing") retreat(to);
  else rewrite(to);
  screen = next;
}

/**
 * @param {Entry} entry
 * @param {string} within
 * @param {string} [link]
 */
async function display(entry, within, link, handed = false) {
  if (app.view !== entry.id) entryOf(app.view).loaded?.leave?.();
  app.view = entry.id;
  app.trouble = "";
  screen = within;
  if (app.live) causedBy(null);
  if (link === undefined) rewrite(partsOf());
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
  if (link !== undefined) await entry.loaded.openLink?.(link, handed).catch(report);
  else if (within) entry.loaded.openScreen?.(within);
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
  rewriteLanguage(lang);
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
