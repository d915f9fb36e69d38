// What the forms of a sheet start from.
import { call } from "../../runtime/engine.js";

/** @import { Control } from "../../ui/types.js" */
/** @typedef {{id: string, label: string, sheet: any}} Preset */

/**
 * A game's presets, without the keys that must follow what is typed, and the keys that hold a sheet's wounds.
 * @param {string} system
 * @returns {Promise<{presets: Preset[], wounds: string[]}>}
 */
export async function startingPoints(system) {
  const [{ presets, wounds }, { restated }] = await Promise.all([
    call("fight.catalogue", { system }),
    call("catalogue", { system }),
  ]);
  const fresh = (/** @type {Preset} */ preset) => ({
    ...preset,
    sheet: Object.fromEntries(Object.entries(preset.sheet).filter(([key]) => !restated.includes(key))),
  });
  return { presets: presets.map(fresh), wounds };
}

/**
 * Unfold the wounds that a sheet came with. Going by the draft would move a field while it is being typed in.
 * @param {Control[]} controls
 * @param {string[]} wounds
 * @param {object} sheet as it was when the form took it
 */
export function woundsInView(controls, wounds, sheet) {
  const held = wounds.filter((key) => key in sheet);
  return controls.map((control) =>
    control.place === "rare" && held.includes(control.path.split(".")[1]) ? { ...control, place: "last" } : control,
  );
}
