// What the packs add to the current game's menus. The engine is asked once for each game, language and change of the
// packs; with no pack, never.
import { config } from "../runtime/config.js";
import { call, latest, onRestart } from "../runtime/engine.js";
import { report } from "../shell/navigation.js";
import { app } from "../shell/state.js";
import { keepPacks, keptPacks, onPacks, packsOf } from "../storage/packs.js";
import { fetchHere } from "../views/packs/fetching.js";
import { language } from "./language.js";
import { redraw } from "./redraw.js";

/** @import { Control, Option, Preset } from "./types.js" */

/**
 * @typedef {object} Shelf
 * @property {Record<string, Option[]>} options by table
 * @property {(Preset & {sheet: any})[]} creatures
 * @property {Record<string, any>} presets the combatant of each, corrected
 * @property {any} [example] corrected
 */

/** @type {Shelf} */
const EMPTY = { options: {}, creatures: [], presets: {} };
let answer = { system: "", shelf: EMPTY };
let asked = "";
/** @type {Promise<string | null> | undefined} */
let wikiList;
/** By game. @type {Map<string, Promise<unknown>>} */
const readings = new Map();

function askAgain() {
  asked = "";
  redraw();
}
onPacks(askAgain);
onRestart(askAgain);

/** The last answer for this game. A newer one redraws the page. */
export function shelf() {
  const { system } = app;
  if (app.engineReady && asked !== `${system} ${language()}`) {
    asked = `${system} ${language()}`;
    ask(system).catch(report);
  }
  return answer.system === system ? answer.shelf : EMPTY;
}

async function ask(/** @type {string} */ system) {
  const packs = packsOf(system);
  if (!packs.length) answer = { system, shelf: EMPTY };
  readWiki(system);
  const found = packs.length && (await latest("shelf", "packs.offer", { system, packs }));
  if (!found || !packsOf(system).length) return;
  answer = { system, shelf: found };
  redraw();
}

/** Bring the wiki's packs up to date, once in a visit. It never fails: the last good copies stay. */
export function readWiki(/** @type {string} */ system) {
  const read = async () => {
    wikiList ??= fetchList();
    const list = await wikiList;
    if (list) await (await import("../views/packs/wiki.js")).readPages(system, list);
    else if (list === "" && keptPacks("wiki", system).length) keepPacks("wiki", system, []);
  };
  if (!readings.has(system))
    readings.set(
      system,
      read().catch(() => {}),
    );
  return readings.get(system);
}

/** The administrator's list: "" if there is none, and null if that is not known. */
async function fetchList() {
  if (!config.packListUrl) return null;
  const response = await fetchHere(config.packListUrl);
  const text = await response.text();
  // Some hosts answer any missing file with a page.
  if (response.status === 404 || (response.ok && text.trimStart().startsWith("<"))) return "";
  return response.ok ? text : null;
}

/** A sheet, with the packs' corrections. */
export async function correctedSheet(/** @type {any} */ sheet, system = app.system) {
  const packs = packsOf(system);
  return packs.length ? call("packs.sheet", { system, packs, sheet }) : sheet;
}

/** A control's options, with the packs' own. A correction takes the place of its row, unless that row is chosen. */
export function optionsOf(/** @type {Control} */ control) {
  const own = control.options ?? [];
  /** @type {Option[] | undefined} */
  const added = control.table && shelf().options[control.table];
  if (!added) return own;
  const chosen = [control.value].flat();
  const offered = new Set(added.map((option) => option.id));
  const listed = own.flatMap((option) => {
    const correction = added.find(({ corrects }) => corrects && corrects === option.id);
    if (!correction) return option.id === "*" || offered.has(option.id) ? [] : [option];
    const corrected = {
      ...option,
      ...correction,
      family: option.family,
      label: `${option.label} · ${correction.family}`,
    };
    return chosen.includes(option.id) ? [option, corrected] : [corrected];
  });
  // A menu of figures, such as Shadowrun's armour ratings, has no row for a correction to replace.
  const more = added.filter(({ id }) => !listed.some((option) => option.id === id));
  return [...listed, ...more, ...own.filter((option) => option.id === "*")];
}
