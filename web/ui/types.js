// The shapes that the engine sends. See engine/escarmouche/core/fields.py and calculator/preview.py.

/**
 * @typedef {object} Option
 * @property {string | number | null} id
 * @property {string} label
 * @property {string} [hint]
 * @property {string} [family]
 * @property {string} [forbidden] why it cannot be chosen
 * @property {any} [sets] the value that choosing it writes, when that is not its id
 * @property {string[]} [names] the other names that people use for it
 * @property {string} [corrects] the id of the built-in row whose place it takes
 */

/**
 * A field to draw. Beyond these, each widget reads the keys that its field adds.
 * @typedef {{
 *   path: string, widget: string, label: string, place: string, active: number, value?: any, help?: string,
 *   error?: string, set_aside?: any, options?: Option[], children?: Control[], [more: string]: any
 * }} Control
 */

/**
 * @typedef {object} Form
 * @property {string} id unique in the page: it prefixes the ids of the form's controls
 * @property {any} draft what the user has entered
 * @property {any} drawn the draft that the controls describe; until the engine answers, it is behind `draft`
 * @property {(path: string, value: any) => void} edit undefined clears the field
 * @property {(path: string) => void} [heal] heals the fighter whose wounds are at `path`, with all that follows from them
 */

/** @typedef {(control: Control, form: Form) => unknown} Widget */

/** What a module that the widgets use is handed, since it cannot import them back. @typedef {{fields: (controls: Control[], form: Form) => unknown, refusals: (errors: Refusal[], form: Form) => unknown}} Kit */

/** @typedef {{field: string, code: string, message: string, shown?: boolean, label?: string, cause?: string}} Refusal */

/**
 * A die or a decision that the rules ask for.
 * @typedef {{
 *   part: "rolls" | "choices", key: string, index: number, label: string, owner: string, value: any, given: boolean,
 *   min?: number, max?: number, options?: Option[], error?: string, [more: string]: any
 * }} Prompt
 */

/** @typedef {{rule: string, text: string, standing: string, section: string, kind: string}} Step */

/** @typedef {{text: string, share: number}} Share */
/** @typedef {{label: string, mean: string, bars: {amount: number, label: string, exactly: Share, at_least: Share}[]}} Chart */
/** @typedef {{label?: string, chances: (Share & {id: string, label: string})[], charts: Chart[], others: Odds[]}} Odds */

/** @typedef {{id: string, label: string, combatant: any, attack: any, defence: any}} Preset */

/**
 * @typedef {object} Catalogue
 * @property {string} system
 * @property {string} name
 * @property {string} article
 * @property {string} credit
 * @property {any} example
 * @property {Preset[]} presets
 * @property {Record<string, {label: string, hint: string}>} standings
 */

export {};
