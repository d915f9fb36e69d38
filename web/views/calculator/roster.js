// The roster's fighters, as presets. Someone who has no roster pays nothing for it.
import { report } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { tr } from "../../ui/language.js";
import { kept, local } from "../../ui/local.js";
import { redraw } from "../../ui/redraw.js";

/** @type {import("../../storage/database.js").Stored[]} */
let records = [];
let listening = false;

export async function loadRoster() {
  // Without localStorage nothing says whether there is one.
  if (!kept("roster") && !local.failed) return;
  const [{ listRoster }, { onElsewhere }] = await Promise.all([
    import("../../storage/roster.js"),
    import("../../storage/database.js"),
  ]);
  if (!listening) onElsewhere("roster", () => loadRoster().catch(report));
  listening = true;
  records = await listRoster();
  redraw();
}

/** The first of the party, if there is one. */
export async function playedPreset(/** @type {string} */ system) {
  await loadRoster().catch(report);
  return records.find(
    ({ fighter, calculator }) => fighter?.played && fighter.system === system && calculator?.combatant,
  )?.calculator;
}

/** @returns {(import("../../ui/types.js").Preset & {family: string})[]} */
export const rosterPresets = () =>
  records
    .filter((record) => record.calculator?.combatant && record.fighter?.system === app.system)
    .map((record) => ({
      ...record.calculator,
      id: `roster-${record.id}`,
      label: String(record.fighter.sheet?.name || tr("Sans nom", "Unnamed")),
      family: tr("Fiches", "Roster"),
    }));
