// What can be done with a creature that a link brings. This module loads when one of its buttons is used.
import { showView } from "../../shell/navigation.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { correctedSheet } from "../../ui/shelf.js";
import { tableOptions } from "../calculator/state.js";
import { inOrder, restart, send } from "../combat/play.js";
import { fightScreen, showScreen } from "../combat/screens.js";
import { makeFight, session, startFight } from "../combat/session.js";
import { sideOf } from "../roster/sheets.js";
import { refreshRoster, saveMember, usable } from "../roster/state.js";

/** It joins the fight that is open, or else a new one. */
export async function addToFight(/** @type {any} */ fighter) {
  const { system, count, played } = fighter;
  const sheet = await correctedSheet(fighter.sheet, system);
  await showView("combat");
  await inOrder(async () => {
    if (session.fight?.view.system === system) return;
    await startFight(await makeFight("new", { system, name: sheet.name, options: await tableOptions() }));
    showScreen(fightScreen(session.fight?.id ?? ""), "instead");
    await restart();
  });
  if (session.fight?.view.system === system)
    await send({ action: "join", params: { sheet, side: sideOf(fighter), count, played } });
}

/** It becomes a sheet of its own, beside any of the same name. Gives the outcome in words. */
export async function keepInRoster(/** @type {any} */ fighter) {
  await refreshRoster();
  if (usable().some((member) => same(member.fighter.sheet, fighter.sheet)))
    return tr("Déjà dans vos fiches.", "Already in your roster.");
  await saveMember("visitor", fighter);
  return tr("Gardé dans vos fiches, sous Combat.", "Kept in your roster, under Fight.");
}
