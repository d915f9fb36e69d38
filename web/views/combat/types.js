// What the engine says of a fight. docs/fights.md describes each key.

/** @import { Control, Odds, Prompt, Refusal, Step } from "../../ui/types.js" */

/** @typedef {{id: string, label: string, hint: string, primary: boolean, forbidden: string | null, form: boolean, shortcuts?: {label: string, params: any, hint: string, rare: boolean}[]}} Action */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {boolean} played
 * @property {boolean} hidden
 * @property {boolean} bystander
 * @property {boolean} out
 * @property {number | null} initiative
 * @property {string} line
 * @property {import("../../ui/health.js").HealthRow[]} health
 * @property {{widget: string} | null} picture
 * @property {{label: string, tone: string, left: string, hint: string}[]} badges
 * @property {{label: string, value: number, max: number | null, named?: boolean}[]} counters
 */

/** @typedef {{index: number, round: number, action: string, summary: string, gm: boolean, overruled: boolean, steps: Step[]}} Logged */

/**
 * @typedef {object} FightView
 * @property {string} system
 * @property {string} name
 * @property {number} round
 * @property {{text: string}} clock
 * @property {string | null} acting
 * @property {string | null} next
 * @property {string[]} order
 * @property {string[]} simultaneous
 * @property {string[]} fighters
 * @property {{name: string, standing: boolean}[]} sides
 * @property {boolean} over
 * @property {string | null} winner
 * @property {string[] | null} ending
 * @property {boolean} extras
 * @property {{action: string, params: object}} [proposed] what an automatic fighter would do, other than attack
 * @property {{text: string, before: string | null, round: number}[]} reminders
 * @property {Record<string, Card>} cards
 * @property {Action[]} actions
 * @property {Action[]} fight_actions
 * @property {number} revision
 * @property {number} cursor
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Logged[]} log
 */

/** @typedef {{id: string, path: string, label: string, without: any, pinned: boolean | null}} Chip */
/** @typedef {Action & {chips?: Chip[], verb?: string, draft: any, controls: Control[], errors: Refusal[], effective: any, odds: Odds | null, no_odds: string | null, readings: string[] | null, scenario: any}} ActionPreview */

/** @typedef {{action: string, actor?: string | null, params?: any, [more: string]: any}} Command */
/** @typedef {{index: number, who: string, kind: string, due: number, value: number, command: Command}} Dealt */
/** @typedef {{command: Command, prompts: Prompt[], steps?: Step[], damage?: Dealt[]}} Questions */
/** @typedef {Command & {label: string}} Suggestion */

export {};
