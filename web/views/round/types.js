// The shapes that the engine sends for the round. See engine/escarmouche/screens/.

/** @import { Control, Prompt, Refusal, Step } from "../../ui/types.js" */

/**
 * @typedef {object} Side
 * @property {string} id
 * @property {string} name
 * @property {import("../combat/types.js").Card} card
 * @property {string} summary its attack and its defence
 * @property {string} undefended why it makes no defence, if its attack forbids one
 * @property {Record<"turn" | "attack" | "defence" | "situation" | "sheet" | "rare", Control[]>} groups
 */

/**
 * A turn or, with no `actor`, what happens between two.
 * @typedef {{
 *   actor: string | null, name: string, label: string, readings: string[], verdict: string, steps: Step[], prompts: Prompt[]
 * }} Moment
 */

/**
 * @typedef {object} Preview
 * @property {Side[]} sides
 * @property {{id: string, label: string, controls: Control[]}[]} folds
 * @property {Refusal[]} errors
 * @property {any} scenario the draft as a valid scenario without its dice; null while a field is refused
 * @property {number} round
 * @property {string | null} over who has won, when the fight ended before this round
 * @property {string} order
 * @property {Moment[]} moments
 * @property {{actor: string, name: string}[]} upcoming
 * @property {string | null} verdict null until the round is resolved
 * @property {any} odds null when they are left to a job
 */

export {};
