// The open fight: what is stored, what the engine holds, and keeping the two in step.
import { call, EngineError } from "../../runtime/engine.js";
import { offers, useGame } from "../../shell/navigation.js";
import { newId } from "../../storage/database.js";
import { loadFight, storeChange, storeFight } from "../../storage/fights.js";
import { tr } from "../../ui/language.js";
import { keep } from "../../ui/local.js";
import { air, onAir } from "../players/feed.js";
import { fightScreen, showScreen } from "./screens.js";

/** @import { Persist, Saved } from "../../storage/fights.js" */
/** @import { FightView } from "./types.js" */

/** @typedef {{text: string, offer?: {label: string, take: () => unknown} | null}} Notice */
/** @typedef {{id: string, saved: Saved, view: FightView}} Fight */

export const session = {
  /** `saved` is the truth: a fresh worker is restored from it. */
  fight: /** @type {Fight | null} */ (null),
  /** Something that the user should know about the fight, such as a change made in another tab. */
  notice: /** @type {Notice | null} */ (null),
};

/**
 * Call `fight.<name>` (or any dotted call) on the open fight. A worker that does not hold it as stored is given it first.
 * @param {string} name
 * @param {object} [payload]
 */
export async function ask(name, payload) {
  const { id, saved } = /** @type {Fight} */ (session.fight);
  const send = () =>
    call(name.includes(".") ? name : `fight.${name}`, { ...payload, fight: id, revision: saved.revision });
  try {
    return await send();
  } catch (error) {
    if (!(error instanceof EngineError && ["not_open", "stale"].includes(error.code))) throw error;
    await call("fight.open", { fight: id, saved });
    return send();
  }
}

/** Put the open fight on the players' screen. */
export async function showPlayers() {
  const { id } = /** @type {Fight} */ (session.fight);
  air(id, await ask("view", { audience: "players" }));
}

/** Open a stored fight; false if it is gone. Data that the engine refuses is left as it is. */
export async function openFight(/** @type {string} */ id) {
  const saved = await loadFight(id);
  if (!saved) return false;
  const reply = await call("fight.open", { fight: id, saved });
  if (reply.saved) await storeFight(id, reply.saved, reply.view, saved.revision);
  show({ id, saved: reply.saved ?? saved, view: reply.view });
  return true;
}

/**
 * A fight that the engine makes, not stored yet.
 * @param {"new" | "open_link" | "sequel"} how
 * @param {object} payload
 * @returns {Promise<Fight>}
 */
export async function makeFight(how, payload) {
  const id = newId();
  const { saved, view } = await call(`fight.${how}`, { ...payload, fight: id });
  if (!offers(view.system)) {
    throw new Error(
      tr(
        "Ce combat est pour un autre jeu : ouvrez-le dans l’application complète.",
        "This fight is for another game: open it in the full application.",
      ),
    );
  }
  return { id, saved, view };
}

/** Store and open a new fight. */
export async function startFight(/** @type {Fight} */ fight) {
  await storeFight(fight.id, fight.saved, fight.view);
  show(fight);
  // Asks the browser not to clear the site's data when the disk fills up.
  navigator.storage?.persist?.().catch(() => {});
}

function show(/** @type {Fight} */ fight) {
  session.fight = fight;
  session.notice = null;
  useGame(fight.view.system);
  keep(`fight.${fight.view.system}`, fight.id);
}

export function closeFight() {
  if (session.fight) keep(`fight.${session.fight.view.system}`, null);
  session.fight = null;
  session.notice = null;
}

/** Store what a command, an undo or a redo did, then show it. */
export async function record(/** @type {{persist: Persist, view: FightView}} */ { persist, view }) {
  const fight = /** @type {Fight} */ (session.fight);
  const outcome = await storeChange(fight.id, fight.saved, persist, view);
  const cards = Object.fromEntries(view.fighters.map((id) => [id, view.cards[id] ?? fight.view.cards[id]]));
  fight.view = { ...view, cards };
  session.notice = null;
  if (outcome !== "conflict") return;
  const id = newId();
  await storeFight(id, fight.saved, fight.view);
  show({ ...fight, id });
  if (onAir()?.fight === fight.id) await showPlayers();
  showScreen(fightScreen(id), "instead");
  const text = tr(
    "Un autre onglet a modifié ce combat en même temps. Les deux versions sont dans la liste des combats ; celle-ci continue à part.",
    "Another tab changed this fight at the same time. Both versions are in the list of fights; this one goes on separately.",
  );
  session.notice = { text };
}
