// The copy of a fight that is being tuned: its changes, and applying them to the real one.
import { latest } from "../../runtime/engine.js";
import { causeOf } from "../../shell/navigation.js";
import { loadFight } from "../../storage/fights.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { newSeed } from "../../ui/prompts.js";
import { redraw } from "../../ui/redraw.js";
import { inOrder, restart } from "../combat/play.js";
import { ask, openFight, record, session } from "../combat/session.js";
import { trialsOf } from "./trials.js";

/** @import { Change } from "./trials.js" */

/** Drawn here, so that every worker, and a change of language, plays the same fights. */
const SEED = newSeed() % 1e9;

export const bench = {
  id: "",
  /** That of the stored fight when it was copied. */
  revision: /** @type {number | undefined} */ (0),
  fight: /** @type {unknown} */ (null),
  settings: {},
  changes: /** @type {Change[]} */ ([]),
  /** What the engine says of the copy with its changes. @type {any} */
  view: null,
  /** Why there is no `view`. */
  refusal: "",
  /** What came of the last « Appliquer ». `revision` is the fight's just after, if it can be undone. */
  notice: /** @type {{text: string, revision?: number} | null} */ (null),
};

/** What every analysis of the copy asks, and a short stand-in for it. */
export function subject() {
  const settings = { seed: SEED, ...bench.settings };
  return { request: { ...settings, fight: bench.view.fight }, about: [bench.id, bench.view.stamp, settings] };
}

/**
 * Copy a fight as it is stored now. Changes follow a fight that has moved on, and come back after a reload.
 * @param {string} id
 * @param {Record<string, unknown>} chosen the settings of a simulation
 */
export async function takeUp(id, { fights, balance, ...settings }) {
  const fight = await loadFight(id);
  const fresh = id !== bench.id;
  if (fresh) Object.assign(bench, { changes: [], view: null, notice: null });
  if (bench.notice?.revision !== undefined && bench.notice.revision !== fight?.revision) bench.notice = null;
  Object.assign(bench, { id, fight, revision: fight?.revision, settings });
  await describe();
  const [last] = trialsOf(id);
  if (fresh && last && last.stamp === bench.view?.stamp) await tryOut(last.changes);
}

async function describe() {
  const { fight, settings, changes } = bench;
  try {
    const view = await latest("workbench", "analysis.workbench", { ...settings, fight, changes });
    if (view) Object.assign(bench, { view, fight: view.fight, changes: view.changes, refusal: "" });
  } catch (error) {
    if (bench.view && changes !== bench.view.changes) {
      Object.assign(bench, { changes: bench.view.changes, notice: { text: causeOf(error) } });
    } else Object.assign(bench, { view: null, changes: [], refusal: causeOf(error) });
  }
  redraw();
}

export function tryOut(/** @type {Change[]} */ changes) {
  Object.assign(bench, { changes, notice: null });
  redraw();
  return describe();
}

export const isTried = (/** @type {Change[]} */ changes) =>
  changes.length === bench.changes.length && changes.every((one) => bench.changes.some((other) => same(one, other)));

/** Make the changes in the real fight, unless it is no longer the one that was copied. */
export const apply = () =>
  onFight(bench.revision, async (view) => {
    await record(await ask("do", { command: view.command }));
    const text = `${tr("Appliqué au combat", "Applied to the fight")} — ${view.label}.`;
    Object.assign(bench, { changes: [], notice: { text, revision: session.fight?.saved.revision } });
  });

export const undo = () =>
  onFight(bench.notice?.revision, async () => {
    await record(await ask("undo"));
    bench.notice = { text: tr("Le réglage est annulé.", "The change is undone.") };
  });

/**
 * @param {number | undefined} revision that the tap was about
 * @param {(view: any) => Promise<void>} change
 */
function onFight(revision, change) {
  const { id, view, settings } = bench;
  return inOrder(async () => {
    if (revision !== bench.revision) return;
    if (session.fight?.id !== id) await openFight(id);
    if (session.fight?.id === id && session.fight.saved.revision === revision) await change(view);
    else {
      const text = tr(
        "Le combat a changé entre-temps : rien n’a été modifié. Vérifiez le nouveau résultat, puis recommencez.",
        "The fight has changed meanwhile: nothing was done. Check the new result, then try again.",
      );
      bench.notice = { text };
    }
    await restart();
    await takeUp(id, settings);
  });
}
