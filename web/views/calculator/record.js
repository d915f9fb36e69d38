// What the calculator holds.
import { config } from "../../runtime/config.js";
import { optionsOf } from "../../storage/options.js";
import { local } from "../../ui/local.js";
import { same, withValue } from "../../ui/paths.js";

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

export const progress = {
  /** The game whose kept draft has been taken up. */
  restored: "",
  /** Whether the engine is reading a link. */
  opening: false,
};

/** The draft as it is kept: it holds options only if they are its own. */
export function stored() {
  const { draft, ownOptions } = calculator;
  return withValue(draft, "options", ownOptions ? (draft.options ?? {}) : local.failed ? draft.options : undefined);
}

export function restoredAs(/** @type {any} */ draft) {
  return { draft, ownOptions: Boolean(draft.options) && !same(draft.options, optionsOf(draft.system)) };
}
