// An action being filled in: what the user entered, and the engine's form for it.
import { causeOf } from "../../shell/navigation.js";
import { valueAt, withValue } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { ask } from "./session.js";

/** @import { Control, Form, Refusal } from "../../ui/types.js" */
/** @import { ActionPreview, Chip, Command } from "./types.js" */

const NAME = "sheet.name";
/** The parameters that a shortcut is named after. */
const NAMING = ["spell", "weapon"];

/** @returns {Control[]} */
const flattened = (/** @type {Control[]} */ controls) =>
  controls.flatMap((control) => [control, ...flattened(control.children ?? [])]);

export class Draft {
  /** @type {any} */
  #drawn;
  /** @type {Promise<void> | undefined} */
  #asking;
  /** @type {Refusal[]} */
  #failure = [];
  #describe;
  /** The words and figures typed since the form was last sent, by path. @type {Map<string, {label: string, value: unknown}>} */
  #typed = new Map();
  /** The chips that were pinned or unpinned in this form. @type {Map<string, boolean>} */
  #pins = new Map();
  /** The preset last chosen, and the paths at which typed figures replace its own. */
  #preset = { params: {}, overridden: /** @type {string[]} */ ([]) };

  /**
   * @param {string} id prefixes its controls' ids
   * @param {Command} command
   * @param {ActionPreview} preview
   * @param {(params: any) => Promise<ActionPreview>} describe for a form that is not an action of the open fight
   */
  constructor(
    id,
    { action, actor, shortcut },
    preview,
    describe = (params) => ask("preview", { action, actor, params }),
  ) {
    this.#describe = describe;
    this.id = id;
    this.action = action;
    this.actor = actor;
    /** The rank of the shortcut that opened it, while it is still that one. @type {number | undefined} */
    this.shortcut = shortcut;
    this.preview = preview;
    this.params = preview.draft;
    this.#drawn = preview.draft;
  }

  /** Without `params`, it starts from the actor's usual choices. */
  static async open(/** @type {string} */ id, /** @type {Command} */ { action, actor, params, shortcut }) {
    return new Draft(id, { action, actor, shortcut }, await ask("preview", { action, actor, params }));
  }

  /** @returns {Form} */
  get form() {
    return {
      id: this.id,
      draft: this.params,
      drawn: this.#drawn,
      edit: (path, value) => this.#edit(path, value),
    };
  }

  get errors() {
    return [...this.#failure, ...this.preview.errors].map((error) => ({ ...error, message: causeOf(error) }));
  }

  #edit(/** @type {string} */ path, /** @type {unknown} */ value) {
    const control = flattened(this.preview.controls).find((each) => each.path === path);
    const typed = control && ["text", "number"].includes(control.widget) && value !== undefined;
    if (typed) this.#typed.set(path, { label: control.label, value });
    else this.#typed.delete(path);
    if (NAMING.includes(path)) this.shortcut = undefined;
    this.replace(withValue(this.params, path, value));
  }

  /** Take a preset's parameters, under what was typed. A figure of a list's item, or of a part that it lacks, has no place there. */
  startFrom(/** @type {any} */ params) {
    const fits = (/** @type {string} */ path) =>
      !path.includes(".") || (!/\.\d/.test(path) && valueAt(params, path.replace(/\.[^.]*$/, "")) instanceof Object);
    const kept = [...this.#typed].filter(([path, { value }]) => fits(path) && value !== valueAt(params, path));
    const overridden = kept.map(([path]) => path).filter((path) => path.startsWith("sheet.") && path !== NAME);
    this.#preset = { params, overridden };
    this.replace(kept.reduce((whole, [path, { value }]) => withValue(whole, path, value), params));
  }

  wasTyped(/** @type {string} */ path) {
    return this.#typed.has(path);
  }

  /** The labels of the figures that were kept against the preset's. */
  get overriding() {
    return this.#preset.overridden.flatMap((path) => this.#typed.get(path)?.label ?? []);
  }

  dropOverrides() {
    const { params, overridden } = this.#preset;
    for (const path of overridden.splice(0)) {
      this.#typed.delete(path);
      this.replace(withValue(this.params, path, valueAt(params, path)));
    }
  }

  isPinned(/** @type {Chip} */ chip) {
    return this.#pins.get(chip.id) ?? Boolean(chip.pinned);
  }

  pin(/** @type {Chip} */ chip, /** @type {boolean} */ pinned) {
    this.#pins.set(chip.id, pinned);
    redraw();
  }

  /** What was typed was for the fighter just added. */
  forgetTyping() {
    this.#typed.clear();
    this.#preset.overridden = [];
  }

  /** Have the form worded again, in the current language. */
  reword() {
    this.replace(this.params);
  }

  replace(/** @type {any} */ params) {
    this.params = params;
    redraw();
    this.#asking ??= this.#catchUp();
  }

  /** The command to send, once the form has caught up with the typing; null while something is refused. */
  async command() {
    await this.#asking;
    const { effective, chips, odds, no_odds } = this.preview;
    const pins = odds || no_odds ? chips?.filter((chip) => this.isPinned(chip)).map((chip) => chip.id) : undefined;
    return this.errors.length ? null : { action: this.action, actor: this.actor, params: effective, pins };
  }

  async #catchUp() {
    try {
      do {
        const { params } = this;
        this.preview = await this.#describe(params);
        this.#drawn = params;
        this.#failure = [];
      } while (this.#drawn !== this.params);
    } catch (error) {
      this.#failure = [{ field: "", code: "", message: causeOf(error) }];
    }
    this.#asking = undefined;
    redraw();
  }
}
