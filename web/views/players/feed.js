// What passes from the game master's window to the players': the engine's view for them, and nothing else.
import { keep, kept } from "../../ui/local.js";

/** @import { PlayersView } from "./view.js" */

const KEY = "players";

/** The fight that is on the screen, and what it shows. @returns {{fight: string, view: PlayersView} | undefined} */
export const onAir = () => kept(KEY) ?? undefined;

export const air = (/** @type {string} */ fight, /** @type {PlayersView} */ view) => keep(KEY, { fight, view });

export function onChange(/** @type {() => void} */ listener) {
  window.addEventListener("storage", ({ key }) => (key === null || key === `escarmouche.${KEY}`) && listener());
}
