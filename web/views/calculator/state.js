// The calculator's draft: editing it, undoing, keeping it, and asking the engine about it.
import { config } from "../../runtime/config.js";
import { call, latest } from "../../runtime/engine.js";
import { rewrite } from "../../shell/address.js";
import { offers, report, useGame } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { language, tr } from "../../ui/language.js";
import { keep, kept, local } from "../../ui/local.js";
import { withValue } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { loadRoster } from "./roster.js";

/** @import { Control, Odds, Prompt, Refusal, Step } from "../../ui/types.js" */

/** @typedef {{id: "attacker" | "defender", action: "attack" | "defence", label: string, reading: string, controls: Control[]}} Side */

/**
 * @typedef {object} Preview
 * @property {Side[]} sides
 * @property {{id: string, label: string, controls: Control[]}[]} folds
 * @property {Refusal[]} errors
 * @property {any} effective the draft as a valid scenario, without what is set aside
 * @property {Odds | null} odds
 * @property {string | null} no_odds why a valid scenario has none
 * @property {Prompt[]} prompts
 * @property {{verdict: string, steps: Step[], changes: Record<string, unknown>} | null} result
 */

const MOST_UNDOS = 50;
const ADDRESS_DELAY_MS = 300;

const FIRST = config.prebuilt.fr;

export const calculator = {
  /** Everything that the user entered, hidden fields included. */
  draft: FIRST.catalogue.example,
  /** The draft that `preview` describes. */
  drawn: FIRST.catalogue.example,
  preview: /** @type {Preview | null} */ (FIRST.preview),
  /** The draft as a share link; empty for the untouched example. */
  link: "",
  /** What each fighter does in the other role, for when the sides swap. */
  benched: /** @type {{attack?: any, defence?: any}} */ ({}),
  /** Earlier drafts, each with the field whose edit replaced it. */
  past: /** @type {{draft: any, benched: object, path?: string}[]} */ ([]),
};

let restored = "";
let opening = false;
let addressTimer = 0;
let addressBehind = false;

/**
 * Replace the draft, in a way that can be undone. Consecutive edits of one `path` undo together.
 * @param {any} draft
 * @param {string} [path]
 */
export function change(draft, path) {
  if (!path || calculator.past.at(-1)?.path !== path)
    calculator.past = [...calculator.past, { draft: calculator.draft, benched: calculator.benched, path }].slice(
      -MOST_UNDOS,
    );
  adopt(draft);
}

/**
 * Change one field. Decisions were about the old blow, so anything else clears them.
 * @param {string} path
 * @param {unknown} value
 */
export function edit(path, value) {
  const draft = path.startsWith("choices.") ? calculator.draft : withValue(calculator.draft, "choices", undefined);
  change(withValue(draft, path, value), path);
}

/** The table options set in the calculator for the current game, less any that the engine refuses. */
export async function tableOptions() {
  const scenario = calculator.draft.system === app.system && restored ? calculator.draft : kept(`draft.${app.system}`);
  return scenario?.options && (await call("preview", { scenario })).effective.options;
}

/** The draft as a valid scenario without its dice; null while the engine is behind, or refuses it. */
export function settledScenario() {
  const { preview, draft, drawn } = calculator;
  if (!(preview?.odds || preview?.no_odds) || draft !== drawn) return null;
  const { rolls: _rolls, choices: _choices, seed: _seed, ...scenario } = preview.effective;
  return scenario;
}

export function undo() {
  const last = calculator.past.pop();
  if (!last) return;
  calculator.benched = last.benched;
  adopt(last.draft);
}

/** Back to the worked example. Table options are the table's own, and stay. */
export function reset() {
  change(withValue(app.catalogue?.example, "options", calculator.draft.options));
  calculator.benched = {};
}

function adopt(/** @type {any} */ draft) {
  calculator.draft = draft;
  // First, so that the engine works while the draft is being stored.
  ask();
  keep(`draft.${draft.system}`, draft);
  // Until the fragment catches up, the history entry tells a reload to take the stored draft, or holds the draft if
  // storage is blocked. Writing it is slow, so a run of edits does it once.
  if (addressBehind && !local.failed) return;
  addressBehind = true;
  rewrite(null, { game: draft.system, draft: local.failed ? draft : undefined });
}

/** Take up the current game's draft if the calculator holds another's. Any view that reads the draft calls this. */
export function refresh() {
  const { catalogue, system } = app;
  if (!catalogue || opening) return;
  loadRoster().catch(report);
  if (restored !== system) {
    restored = system;
    addressBehind = false;
    const draft =
      [history.state?.draft, kept(`draft.${system}`)].find((saved) => saved?.system === system) ?? catalogue.example;
    Object.assign(calculator, { draft, link: "", benched: {}, past: [] });
    if (calculator.drawn.system !== system) calculator.preview = null;
  }
  const prebuilt = config.prebuilt[language()];
  if (!app.engineReady && prebuilt.catalogue.system === system) {
    if (calculator.draft === FIRST.catalogue.example) calculator.draft = prebuilt.catalogue.example;
    Object.assign(calculator, { preview: prebuilt.preview, drawn: prebuilt.catalogue.example });
  }
  ask();
}

async function ask() {
  const { draft } = calculator;
  redraw();
  const preview = await latest("preview", "preview", { scenario: draft }).catch(report);
  if (!preview || draft.system !== app.system) return;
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
  if (app.view === "attack") rewrite({ s: link }, { game: draft.system, draft });
  redraw();
}

/** A link that is refused leaves the draft as it was. */
export async function openLink(/** @type {string} */ link) {
  const reloaded = history.state?.game;
  if (offers(reloaded)) {
    restored = "";
    return useGame(reloaded);
  }
  opening = true;
  calculator.preview = null;
  try {
    const draft = await call("open_link", { link });
    if (!offers(draft.system)) {
      throw new Error(
        tr(
          "Ce lien est pour un autre jeu : ouvrez-le dans l’application complète.",
          "This link is for another game: open it in the full application.",
        ),
      );
    }
    useGame(draft.system);
    restored = draft.system;
    const before = kept(`draft.${draft.system}`);
    calculator.past = before ? [{ draft: before, benched: {} }] : [];
    calculator.benched = {};
    addressBehind = false;
    adopt(draft);
  } finally {
    opening = false;
  }
}
