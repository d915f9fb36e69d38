// Playing the open fight: the forms that are open, and sending commands one at a time.
import { report } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { redraw } from "../../ui/redraw.js";
import { onAir } from "../players/feed.js";
import { Draft } from "./draft.js";
import { ask, record, session, showPlayers } from "./session.js";

/** @import { Action, Command, FightView, Logged, Questions, Suggestion } from "./types.js" */

/** The actions that let time pass after a victory. */
export const AFTERWARDS = ["rest", "short_rest", "advance", "next_round"];

const IDLE = {
  /** The acting fighter's action. */
  turn: /** @type {Draft | null} */ (null),
  /** An action of the whole fight, or of the inspected fighter. */
  aside: /** @type {Draft | null} */ (null),
  /** The fighter whose card is open. */
  inspected: /** @type {{id: string, actions: Action[], [more: string]: any} | null} */ (null),
  /** A command that waits for a person. */
  waiting: /** @type {Questions | null} */ (null),
  /** The last action, being overruled. */
  review: /** @type {Questions | null} */ (null),
  suggestions: /** @type {Suggestion[]} */ ([]),
  /** How much of the log is wanted beyond the view's own, and those entries. */
  logDepth: 0,
  log: /** @type {Logged[] | null} */ (null),
};

export const play = { ...IDLE };

let queue = Promise.resolve();
let tasks = 0;

/** Run a task after those before it. A failure is shown, and changes nothing. */
export function inOrder(/** @type {() => Promise<unknown>} */ task) {
  tasks++;
  redraw();
  queue = queue
    .then(task)
    .then(() => {}, report)
    .then(() => {
      tasks--;
      redraw();
    });
  return queue;
}

/** Like `inOrder`, for a tap that was about what the screen showed: it is void if the fight has changed meanwhile. */
function onScreen(/** @type {() => Promise<unknown>} */ task) {
  const { view } = session.fight ?? {};
  const { waiting } = play;
  app.trouble = "";
  return inOrder(async () => session.fight?.view === view && play.waiting === waiting && task());
}

export const isBusy = () => tasks > 0;

/** Close every form, then open those that the fight's state calls for. */
export async function restart() {
  Object.assign(play, IDLE);
  await follow();
}

/** Open the acting fighter's usual action, and bring the open card and the log up to date. */
export async function follow() {
  const view = session.fight?.view;
  if (!view) return;
  const usual = view.actions.find((action) => !view.over && action.primary && action.form && !action.forbidden);
  const opened = view.proposed ?? (usual && { action: usual.id });
  const id = play.inspected?.id;
  const [turn, inspected, log] = await Promise.all([
    opened ? Draft.open("turn", { ...opened, actor: view.acting }) : null,
    id && view.fighters.includes(id) ? ask("fighter", { id }) : null,
    play.logDepth ? ask("log", { start: Math.max(0, view.cursor - play.logDepth) }) : null,
  ]);
  Object.assign(play, { turn, inspected, log });
  redraw();
  if (onAir()?.fight === session.fight?.id) await showPlayers();
}

async function settle(/** @type {any} */ reply) {
  if (reply.status === "waiting") {
    Object.assign(play, { waiting: reply, review: null });
    return;
  }
  await record(reply);
  // Whoever adds fighters usually adds more.
  const preparing = play.aside?.action === "join" && !session.fight?.view.round;
  Object.assign(play, {
    waiting: null,
    review: null,
    aside: preparing ? play.aside : null,
    suggestions: reply.suggestions ?? [],
  });
  await follow();
  if (reply.next) await sendNow(reply.next);
}

const sendNow = async (/** @type {Command} */ command) => settle(await ask("do", { command }));

export const send = (/** @type {Command} */ command) => onScreen(() => sendNow(command));

export const submit = (/** @type {Draft} */ draft) =>
  onScreen(async () => {
    const command = await draft.command();
    if (!command || ![play.turn, play.aside].includes(draft)) return;
    draft.forgetTyping();
    await sendNow(command);
  });

/** Each tap on undo or redo counts, however fast. */
export const travel = (/** @type {"undo" | "redo"} */ way) =>
  inOrder(async () => session.fight?.view[`can_${way}`] && settle(await ask(way)));

/**
 * Open an action's form, or send an action that has none.
 * @param {"turn" | "aside"} slot
 * @param {Command} command
 */
export const choose = (slot, command, hasForm = true) =>
  onScreen(async () => {
    if (hasForm) play[slot] = await Draft.open(slot, command);
    else await sendNow(command);
  });

/** Open a fighter's card, or close it. */
export const inspect = (/** @type {string | null} */ id) =>
  inOrder(async () => {
    play.inspected = id ? await ask("fighter", { id }) : null;
    if (play.aside?.actor) play.aside = null;
  });

export const overrule = () =>
  onScreen(async () => {
    play.review = await ask("review");
  });

/** Close a form or a question without doing anything. */
export function dismiss(/** @type {"aside" | "waiting" | "review"} */ slot) {
  play[slot] = null;
  app.trouble = "";
  redraw();
}
