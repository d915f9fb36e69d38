// The draft of two fighters, which the round, the single attack and the analyses share:
// editing it, undoing, keeping it, and asking the engine about it.
import { config } from "../../runtime/config.js";
import { call, latest } from "../../runtime/engine.js";
import { CREATURE, rewrite } from "../../shell/address.js";
import { offers, report, showView, useGame } from "../../shell/navigation.js";
import { app, games } from "../../shell/state.js";
import { optionsOf, setOption, setOptions } from "../../storage/options.js";
import { onPacks, packsOf } from "../../storage/packs.js";
import { language, tr } from "../../ui/language.js";
import { keep, kept, local } from "../../ui/local.js";
import { same, valueAt, withValue } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { readWiki, shelf } from "../../ui/shelf.js";
import { loadRoster, playedPreset } from "./roster.js";

/** @import { Control, Odds, Prompt, Refusal, Step } from "../../ui/types.js" */

/** @typedef {"round" | "attack"} Mode */

/**
 * @typedef {object} Side
 * @property {"attacker" | "defender"} id
 * @property {string} label
 * @property {string} name
 * @property {string} reading
 * @property {Control[]} controls
 * @property {import("../combat/types.js").Card | null} card once it has been through something
 * @property {string} [undefended] why it makes no defence, if its own attack forbids one
 */

/**
 * What the engine says of one attack. A round's is in ../round/types.js.
 * @typedef {object} Preview
 * @property {Side[]} sides
 * @property {{id: string, label: string, controls: Control[]}[]} folds
 * @property {Refusal[]} errors
 * @property {any} effective the draft as a valid scenario, without what is set aside
 * @property {Odds | null} odds
 * @property {string | null} no_odds why a valid scenario has none
 * @property {string} [unable] why the attacker cannot attack
 * @property {Prompt[]} prompts
 * @property {{verdict: string, steps: Step[]} | null} result
 * @property {{among: string, index: number, name: string}[]} others who else may attack next
 */

const MOST_UNDOS = 50;
const ADDRESS_DELAY_MS = 300;
/** After the start, the round's code is fetched behind the prerendered example, once the first calls are served. */
const WARM_UP_MS = 200;

/** The key of each mode's links in the address. */
export const LINK_KEYS = { round: "r", attack: "s" };

const FIRST = config.prebuilt.fr;

export const calculator = {
  /** Everything that the user entered, hidden fields included. */
  draft: FIRST.catalogue.example,
  /** The draft that `preview` describes. */
  drawn: FIRST.catalogue.example,
  mode: /** @type {Mode} */ ("round"),
  /** The engine's answer about the draft, in the shape of the `mode`. */
  preview: /** @type {any} */ (FIRST.preview),
  /** The draft as a share link; empty for the untouched example. */
  link: "",
  /** What the last « Appliquer » did, until the draft changes again. */
  note: "",
  /** Whether the draft's options are its own, as a link's may be, and not the table's. */
  ownOptions: false,
  /** A creature that a link has brought. While it is here, the draft is not the reader's own, and is not kept. */
  visit: /** @type {{link: string, fighter: any, unread: {message: string}[], told: string} | null} */ (null),
  /** Earlier drafts, each with the field whose edit replaced it. */
  past: /** @type {{draft: any, ownOptions: boolean, path?: string}[]} */ ([]),
};

let restored = "";
/** By game. @type {Map<string, boolean>} */
const sent = new Map();
let opening = false;
let addressTimer = 0;
let addressBehind = false;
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

async function differs(/** @type {any} */ { system, options }) {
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

/** The draft as it is kept: it holds options only if they are its own. */
function stored() {
  const { draft, ownOptions } = calculator;
  return withValue(draft, "options", ownOptions ? (draft.options ?? {}) : local.failed ? draft.options : undefined);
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
function markSent(/** @type {string} */ system, /** @type {boolean} */ isSent) {
  sent.set(system, isSent);
  if (isSent || kept(`sent.${system}`)) keep(`sent.${system}`, isSent);
}

/** The reader's own draft follows the packs' corrections. `anyway` is for when the last pack may just have gone. */
async function takeCorrections(anyway = false) {
  const { draft, visit } = calculator;
  const { system } = app;
  const packs = packsOf(system);
  if (opening || restored !== system || !(packs.length || anyway)) return;
  if (!visit && (sent.get(system) ?? kept(`sent.${system}`))) return;
  const corrected = await latest("corrections", "packs.draft", { system, packs, draft }).catch(report);
  if (!corrected || same(corrected, draft) || system !== app.system) return;
  if (draft === calculator.draft) adopt(corrected, calculator.ownOptions);
  else await takeCorrections(anyway);
}

onPacks(() => takeCorrections(JSON.stringify(calculator.draft).includes('"pack":')));

function adopt(/** @type {any} */ given, /** @type {boolean} */ ownOptions) {
  // A kept draft with options must never be taken for one of version 1.0.
  if (ownOptions) setOptions(given.system, optionsOf(given.system));
  const draft = ownOptions ? given : withTableOptions(given);
  Object.assign(calculator, { draft, ownOptions, note: "" });
  // First, so that the engine works while the draft is being stored.
  ask();
  if (calculator.visit) return rewrite(null, { visit: { link: calculator.visit.link, draft } });
  keep(`draft.${draft.system}`, stored());
  // Until the fragment catches up, the history entry tells a reload to take the stored draft, or holds the draft if
  // storage is blocked. Writing it is slow, so a run of edits does it once.
  if (addressBehind && !local.failed) return;
  addressBehind = true;
  rewrite(null, { game: draft.system, draft: local.failed ? stored() : undefined });
}

/** Take up the current game's draft if the calculator holds another's. Any view that reads the draft calls this. */
export function takeUp(/** @type {Mode} */ mode) {
  const { catalogue, system } = app;
  if (mode !== calculator.mode) Object.assign(calculator, { mode, preview: null });
  // It is in the language of its time.
  calculator.note = "";
  if (!catalogue || opening) return;
  loadRoster().catch(report);
  if (restored !== system) {
    restored = system;
    addressBehind = false;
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

function restoredAs(/** @type {any} */ draft) {
  return { draft, ownOptions: Boolean(draft.options) && !same(draft.options, optionsOf(draft.system)) };
}

/** Have the round's code ready before the first edit. */
export function warmUp() {
  const example = FIRST.catalogue.example;
  setTimeout(() => {
    if (calculator.draft === calculator.drawn && calculator.preview === config.prebuilt[language()].preview)
      latest("warm-up", "pair.round", { draft: example }).catch(() => {});
  }, WARM_UP_MS);
}

async function ask() {
  const { draft, mode } = calculator;
  redraw();
  const preview = await latest("preview", `pair.${mode}`, { draft }).catch(report);
  if (!preview || draft.system !== app.system || mode !== calculator.mode) return;
  Object.assign(calculator, { preview, drawn: draft });
  redraw();
  clearTimeout(addressTimer);
  if (draft !== app.catalogue?.example)
    addressTimer = window.setTimeout(updateLink, config.framed ? 0 : ADDRESS_DELAY_MS);
}

async function updateLink() {
  const { draft } = calculator;
  const link = await latest("link", "link", { scenario: draft }).catch(report);
  if (!link || draft !== calculator.draft) return;
  calculator.link = link;
  addressBehind = false;
  if (app.view === calculator.mode && !calculator.visit)
    rewrite({ [LINK_KEYS[calculator.mode]]: link }, { game: draft.system, draft: stored() });
  redraw();
}

/** A link that is refused leaves the draft as it was. */
export async function openLink(/** @type {string} */ link) {
  if (link.startsWith(CREATURE)) return openVisit(link);
  const reloaded = history.state?.game;
  if (offers(reloaded)) {
    restored = "";
    return useGame(reloaded);
  }
  opening = true;
  Object.assign(calculator, { preview: null, mode: app.view });
  try {
    const draft = await call("open_link", { link });
    if (!offers(draft.system)) throw otherGame();
    const ownOptions = await differs(draft);
    useGame(draft.system);
    restored = draft.system;
    const before = kept(`draft.${draft.system}`);
    calculator.past = before ? [restoredAs(before)] : [];
    calculator.visit = null;
    // The address of the reader's own draft is a link too.
    if (!same(withValue(before, "options", undefined), withValue(draft, "options", undefined)))
      markSent(draft.system, true);
    addressBehind = false;
    adopt(draft, ownOptions);
  } finally {
    opening = false;
  }
}

const otherGame = () =>
  new Error(
    tr(
      "Ce lien est pour un autre jeu : ouvrez-le dans l’application complète.",
      "This link is for another game: open it in the full application.",
    ),
  );

/** A creature faces the attacker of the reader's draft; without one, the first of their party, or else the example's. */
async function openVisit(/** @type {string} */ link) {
  const system = new URLSearchParams(link).get("game")?.toLowerCase() || games[0].id;
  const reloaded = history.state?.visit?.link === link ? history.state.visit.draft : null;
  opening = true;
  Object.assign(calculator, { preview: null, mode: app.view });
  try {
    const read = async () => {
      const draft = kept(`draft.${system}`);
      const preset = draft ? undefined : await playedPreset(system);
      return call("packs.visit", { system, packs: packsOf(system), link: link.slice(1), draft, preset });
    };
    // On a first visit, its weapon may be in a pack that has yet to arrive.
    const { draft, fighter, unread } = await read().catch(async () => {
      await readWiki(system);
      return read();
    });
    if (!offers(system)) throw otherGame();
    useGame(system);
    restored = system;
    Object.assign(calculator, { visit: { link, fighter, unread, told: "" }, past: [], link: "" });
    adopt(reloaded ?? draft, restoredAs(draft).ownOptions);
  } finally {
    opening = false;
  }
}

/** Back to the reader's own draft. */
export function endVisit() {
  restored = "";
  calculator.visit = null;
  rewrite(null, null);
  showView(app.view);
}
