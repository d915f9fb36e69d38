// Editing the draft, undoing, keeping it, and asking the engine about it.
import { config } from "../../runtime/config.js";
import { call, latest } from "../../runtime/engine.js";
import { report } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { optionsOf, setOption, setOptions } from "../../storage/options.js";
import { onPacks, packsOf } from "../../storage/packs.js";
import { language } from "../../ui/language.js";
import { keep, kept, local } from "../../ui/local.js";
import { same, valueAt, withValue } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { shelf } from "../../ui/shelf.js";
import { markAddress, restartAddress, updateAddressSoon } from "./address.js";
import { calculator, progress, restoredAs, stored } from "./record.js";
import { loadRoster } from "./roster.js";

/** @import { Mode } from "./record.js" */

const MOST_UNDOS = 50;
/** After the start, the round's code is fetched behind the prerendered example, once the first calls are served. */
const WARM_UP_MS = 200;

/** By game. @type {Map<string, boolean>} */
const sent = new Map();
/** The engine's changes that are under way, one after the other. */
let changes = Promise.resolve();
let changing = 0;
/** The fields edited while the engine makes a change, which its answer knows nothing of. @type {[string, unknown][]} */
let meanwhile = [];

/** Whether the answer on screen is about the form on screen. A ready engine catches up faster than the eye. */
export const isCurrent = () => app.engineReady || calculator.draft === calculator.drawn;

/** Whether nothing is on its way. A second tap before the engine answers must not apply the same blow twice. */
export const isSettled = () => !changing && calculator.draft === calculator.drawn;

/**
 * Replace the draft, in a way that can be undone. Consecutive edits of one `path` undo together.
 * @param {any} draft
 * @param {string} [path]
 */
export function change(draft, path, ownOptions = calculator.ownOptions) {
  if (!path || calculator.past.at(-1)?.path !== path)
    calculator.past = [...calculator.past, { draft: calculator.draft, ownOptions: calculator.ownOptions, path }].slice(
      -MOST_UNDOS,
    );
  if (path) meanwhile.push([path, valueAt(draft, path)]);
  if (!calculator.ownOptions && isOption(path)) setOption(draft.system, path, valueAt(draft, path));
  adopt(draft, ownOptions);
}

/** @returns {path is string} */
const isOption = (/** @type {string | undefined} */ path) => path?.split(".")[0] === "options";

/** Take up a whole set-up, with its options if they are not the table's. */
export async function replace(/** @type {any} */ draft) {
  change(draft, undefined, await differs(draft));
}

export async function differs(/** @type {any} */ { system, options }) {
  const before = optionsOf(system);
  if (same(before, options ?? {})) return false;
  return (await call("reference.differences", { system, before, after: options })).length > 0;
}

export function followTable() {
  change(calculator.draft, undefined, false);
}

function withTableOptions(/** @type {any} */ draft) {
  const options = optionsOf(draft.system);
  return same(options, draft.options ?? {})
    ? draft
    : withValue(draft, "options", Object.keys(options).length ? options : undefined);
}

/**
 * Change one field. Decisions were about the old blow, so this clears them.
 * @param {string} path
 * @param {unknown} value
 */
export function edit(path, value) {
  change(withValue(withValue(calculator.draft, "choices", undefined), path, value), path);
}

/**
 * Have the engine change the draft: see engine/escarmouche/screens/changes.py.
 * @param {"next" | "apply" | "swap" | "load" | "heal" | "adopt"} name
 * @param {object} [payload]
 */
export function transform(name, payload) {
  const { system } = app;
  if (!changing++) meanwhile = [];
  const from = meanwhile.length;
  changes = changes
    .then(async () => {
      const reply = await call(`pair.${name}`, { ...payload, draft: calculator.draft });
      if (system !== app.system) return;
      change(meanwhile.slice(from).reduce((draft, [path, value]) => withValue(draft, path, value), reply.draft));
      calculator.note = reply.note ?? "";
      if (name === "load" || name === "heal") takeCorrections();
    })
    .catch(report)
    .finally(() => changing--);
}

/** The table's options for the current game, less any that the engine refuses. */
export function tableOptions() {
  return call("pair.options", { draft: { system: app.system, options: optionsOf(app.system) } });
}

/** The draft as a valid scenario without its dice; null while the engine is behind, or refuses it. */
export function settledScenario() {
  const { preview, draft, drawn } = calculator;
  if (draft !== drawn) return null;
  if (calculator.mode === "round") return preview?.scenario ?? null;
  if (!(preview?.odds || preview?.no_odds)) return null;
  const { rolls: _rolls, choices: _choices, seed: _seed, ...scenario } = preview.effective;
  return scenario;
}

export function undo() {
  const last = calculator.past.pop();
  if (!last) return;
  if (!last.ownOptions && isOption(last.path)) setOption(last.draft.system, last.path, valueAt(last.draft, last.path));
  adopt(last.draft, last.ownOptions);
}

/** Back to the worked example, with the table's options. */
export function reset() {
  if (!calculator.visit) markSent(app.system, false);
  change(shelf().example ?? app.catalogue?.example, undefined, false);
}

/** A set-up that someone sent stays as they made it, whatever the packs say, until the reader starts afresh. */
export function markSent(/** @type {string} */ system, /** @type {boolean} */ isSent) {
  sent.set(system, isSent);
  if (isSent || kept(`sent.${system}`)) keep(`sent.${system}`, isSent);
}

/** The reader's own draft follows the packs' corrections. `anyway` is for when the last pack may just have gone. */
async function takeCorrections(anyway = false) {
  const { draft, visit } = calculator;
  const { system } = app;
  const packs = packsOf(system);
  if (progress.opening || progress.restored !== system || !(packs.length || anyway)) return;
  if (!visit && (sent.get(system) ?? kept(`sent.${system}`))) return;
  const corrected = await latest("corrections", "packs.draft", { system, packs, draft }).catch(report);
  if (!corrected || same(corrected, draft) || system !== app.system) return;
  if (draft === calculator.draft) adopt(corrected, calculator.ownOptions);
  else await takeCorrections(anyway);
}

onPacks(() => takeCorrections(JSON.stringify(calculator.draft).includes('"pack":')));

export function adopt(/** @type {any} */ given, /** @type {boolean} */ ownOptions) {
  // A kept draft with options must never be taken for one of version 1.0.
  if (ownOptions) setOptions(given.system, optionsOf(given.system));
  const draft = ownOptions ? given : withTableOptions(given);
  Object.assign(calculator, { draft, ownOptions, note: "" });
  // First, so that the engine works while the draft is being stored.
  ask();
  if (!calculator.visit) keep(`draft.${draft.system}`, stored());
  markAddress();
}

/** Take up the current game's draft if the calculator holds another's. Any view that reads the draft calls this. */
export function takeUp(/** @type {Mode} */ mode) {
  const { catalogue, system } = app;
  if (mode !== calculator.mode) Object.assign(calculator, { mode, preview: null });
  // It is in the language of its time.
  calculator.note = "";
  if (!catalogue || progress.opening) return;
  loadRoster().catch(report);
  if (progress.restored !== system) {
    progress.restored = system;
    restartAddress();
    const draft =
      [history.state?.draft, kept(`draft.${system}`)].find((saved) => saved?.system === system) ?? catalogue.example;
    if (local.failed && draft.options) setOptions(system, draft.options);
    Object.assign(calculator, { ...restoredAs(draft), link: "", past: [], visit: null });
    if (calculator.drawn.system !== system) calculator.preview = null;
  }
  if (!calculator.ownOptions) calculator.draft = withTableOptions(calculator.draft);
  // After the preview, which must not wait for the packs.
  queueMicrotask(() => takeCorrections());
  const prebuilt = config.prebuilt[language()];
  const { example } = prebuilt.catalogue;
  if (mode === "round" && prebuilt.catalogue.system === system) {
    const untouched = same(calculator.draft, example);
    if (untouched) calculator.draft = example;
    if (untouched || !app.engineReady) Object.assign(calculator, { preview: prebuilt.preview, drawn: example });
    if (untouched) return redraw();
  }
  ask();
}

/** Have the round's code ready before the first edit. */
export function warmUp() {
  const { example } = config.prebuilt.fr.catalogue;
  setTimeout(() => {
    if (calculator.draft === calculator.drawn && calculator.preview === config.prebuilt[language()].preview)
      latest("warm-up", "pair.round", { draft: example }).catch(() => {});
  }, WARM_UP_MS);
}

async function ask() {
  const { draft, mode } = calculator;
  redraw();
  const preview = await latest("preview", `pair.${mode}`, { draft }).catch(report);
  if (!preview || progress.opening || draft.system !== app.system || mode !== calculator.mode) return;
  Object.assign(calculator, { preview, drawn: draft });
  redraw();
  updateAddressSoon();
}
