// The draft's dice. A typed die stays, an emptied one stays empty, and « Lancer » rolls all but the typed ones.
import { withValue } from "../../ui/paths.js";
import { newSeed, pathOf } from "../../ui/prompts.js";
import { calculator, change } from "./state.js";

/** @import { Prompt } from "../../ui/types.js" */

/** What the engine takes for a box that was emptied. */
const BLANK = "";

/** Decisions that come after a die were about what it used to show. */
function decidedAgain(/** @type {Prompt[]} */ prompts, /** @type {number} */ from) {
  const stale = prompts.slice(from).filter((prompt) => prompt.part === "choices" && prompt.given);
  return stale.reduce((draft, prompt) => withValue(draft, pathOf(prompt), undefined), calculator.draft);
}

/** @returns {any} */
function unblanked(/** @type {any} */ rolls) {
  if (Array.isArray(rolls)) return rolls.map((face) => (face === BLANK ? null : face));
  if (!rolls || typeof rolls !== "object") return rolls;
  return Object.fromEntries(Object.entries(rolls).map(([key, value]) => [key, unblanked(value)]));
}

/** `prompts` are all those on screen, in order. */
export function roll(/** @type {Prompt[]} */ prompts) {
  const first = prompts.findIndex((prompt) => prompt.part === "rolls" && !prompt.given);
  const draft = first < 0 ? calculator.draft : decidedAgain(prompts, first);
  change({ ...withValue(draft, "rolls", unblanked(draft.rolls)), seed: newSeed() });
}

/** @returns {import("../../ui/prompts.js").Answer} */
export const answerAmong = (/** @type {Prompt[]} */ prompts) => (prompt, value) => {
  const draft = decidedAgain(prompts, prompts.findIndex((each) => pathOf(each) === pathOf(prompt)) + 1);
  change(withValue(draft, pathOf(prompt), prompt.part === "rolls" ? (value ?? BLANK) : value), pathOf(prompt));
};

export function clearDice() {
  const { rolls: _rolls, choices: _choices, seed: _seed, ...draft } = calculator.draft;
  change(draft);
}

/** Whether « Lancer » has nothing left to roll. */
export function allTyped(/** @type {Prompt[]} */ prompts) {
  const dice = prompts.filter((prompt) => prompt.part === "rolls");
  return dice.length > 0 && dice.every((prompt) => prompt.given);
}
