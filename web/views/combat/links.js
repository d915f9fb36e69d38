// A fight's link becomes a fight of this browser's own, once: opened again, it leads to that one.
import { app } from "../../shell/state.js";
import { fightsFrom } from "../../storage/fights.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { same } from "../../ui/paths.js";
import { calculator, tableOptions } from "../calculator/state.js";
import { inOrder, restart } from "./play.js";
import { fightScreen, showScreen } from "./screens.js";
import { makeFight, openFight, session, startFight } from "./session.js";

/** « Continuer dans Combat » may roll initiative, so the same draft would give a new link each time. */
export async function firstLinkOfDraft(/** @type {string} */ link) {
  const key = `handed.${app.system}`;
  const from = { draft: calculator.draft, options: (await tableOptions()) ?? null };
  const last = kept(key);
  if (same(last?.from, from)) return String(last.link);
  keep(key, { from, link });
  return link;
}

export async function openLinked(/** @type {string} */ link) {
  const fight = await makeFight("open_link", { link });
  const twins = await fightsFrom(fight.saved.base);
  if (!twins.length || !(await openFight(twins[0].id))) return startFight(fight);
  const afresh = () =>
    inOrder(async () => {
      const unplayed = twins.find((twin) => !twin.revision);
      if (!unplayed || !(await openFight(unplayed.id))) await startFight(fight);
      showScreen(fightScreen(session.fight?.id ?? ""), "forward");
      await restart();
    });
  session.notice = {
    text: tr(
      "Ce combat était déjà ici : le voici, où vous l’aviez laissé.",
      "This fight was already here: here it is, where you left it.",
    ),
    offer: twins[0].cursor
      ? { label: tr("Repartir du début, à part", "Start afresh, separately"), take: afresh }
      : null,
  };
}
