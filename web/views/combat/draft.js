// An action being filled in: what the user entered, and the engine's form for it.
import { withValue } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { ask } from "./session.js";

/** @import { Form, Refusal } from "../../ui/types.js" */
/** @import { ActionPreview, Command } from "./types.js" */

export class Draft {
  /** @type {any} */
  #drawn;
  /** @type {Promise<void> | undefined} */
  #asking;
  /** @type {Refusal[]} */
  #failure = [];
  #describe;

  /**
   * @param {string} id prefixes its controls' ids
   * @param {Command} command
   * @param {ActionPreview} preview
   * @param {(params: any) => Promise<ActionPreview>} describe for a form that is not an action of the open fight
   */
  constructor(id, { action, actor }, preview, describe = (params) => ask("preview", { action, actor, params })) {
    this.#describe = describe;
    this.id = id;
    this.action = action;
    this.actor = actor;
    this.preview = preview;
    this.params = preview.draft;
    this.#drawn = preview.draft;
  }

  /** Without `params`, it starts from the actor's usual choices. */
  static async open(/** @type {string} */ id, /** @type {Command} */ { action, actor, params }) {
    return new Draft(id, { action, actor }, await ask("preview", { action, actor, params }));
  }

  /** @returns {Form} */
  get form() {
    return {
      id: this.id,
      draft: this.params,
      drawn: this.#drawn,
      edit: (path, value) => this.replace(withValue(this.params, path, value)),
    };
  }

  get errors() {
    return [...this.#failure, ...this.preview.errors];
  }

  replace(/** @type {any} */ params) {
    this.params = params;
    redraw();
    this.#asking ??= this.#catchUp();
  }

  /** The command to send, once the form has caught up with the typing; null while something is refused. */
  async command() {
    await this.#asking;
    return this.errors.length ? null : { action: this.action, actor: this.actor, params: this.preview.effective };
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
      this.#failure = [{ field: "", code: "", message: /** @type {Error} */ (error).message }];
    }
    this.#asking = undefined;
    redraw();
  }
}
