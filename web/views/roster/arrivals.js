// Sheets that come from a file. One that is already here is skipped; if it has changed, the user says which to keep.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { exported, listRoster, nameOf, removeFighter, storeFighter } from "../../storage/roster.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { inOrder } from "../combat/play.js";
import { dated, suffixed, tags } from "./sheets.js";
import { refreshRoster, roster } from "./state.js";

/** @import { Stored } from "../../storage/database.js" */
/** @import { Shown } from "./state.js" */
/** @typedef {{fighter: any, calculator?: any, error?: unknown, id?: string | null, updated?: number | null}} Arrival */
/** @typedef {{at: string, record: Stored, arrival: Arrival, ours: Shown, theirs: Shown}} Clash */
/** @typedef {"ours" | "theirs" | "both"} Choice */

/** @type {Clash[]} */
let clashes = [];

/** How an arrival is known for a stored sheet, the surest first. Spreadsheets and the first backups have no ids. */
const LIKENESSES = /** @type {((arrival: Arrival, record: Stored) => boolean)[]} */ ([
  (arrival, record) => arrival.id === record.id,
  (arrival, record) => same(arrival.fighter, exported(record)),
  (arrival, record) =>
    !arrival.error &&
    arrival.fighter.system === record.fighter?.system &&
    arrival.fighter.sheet.name === nameOf(record),
]);

/** Each stored sheet stands for one arrival at most. */
function paired(/** @type {Arrival[]} */ arrivals, /** @type {Stored[]} */ records) {
  const left = [...records];
  /** @type {Map<Arrival, Stored>} */
  const pairs = new Map();
  for (const alike of LIKENESSES) {
    for (const arrival of arrivals.filter((each) => !pairs.has(each))) {
      const index = left.findIndex((record) => alike(arrival, record));
      if (index >= 0) pairs.set(arrival, left.splice(index, 1)[0]);
    }
  }
  return pairs;
}

/** Store the new ones, and ask about the changed ones in the place named `at`. */
export async function admit(/** @type {string} */ at, /** @type {Arrival[]} */ arrivals) {
  const records = await listRoster();
  const pairs = paired(arrivals, records);
  const fresh = arrivals.filter((arrival) => !pairs.has(arrival));
  const differing = [...pairs].filter(([{ fighter }]) => !records.some((record) => same(fighter, exported(record))));
  /** @type {Shown[]} */
  const shown = await call("roster.show", {
    fighters: differing.flatMap(([arrival, record]) => [record.fighter, arrival.fighter]),
  });
  let asked = 0;
  for (const [index, [arrival, record]] of differing.entries()) {
    const [ours, theirs] = shown.slice(2 * index, 2 * index + 2);
    if (ours.error || theirs.error) fresh.push(arrival);
    else if (!same(ours.fighter, theirs.fighter)) {
      const others = clashes.filter((other) => !same(other.arrival, arrival) || other.record.id !== record.id);
      clashes = [...others, { at, record, arrival, ours, theirs }];
      asked++;
    }
  }
  const added = await Promise.all(fresh.map(async (arrival) => (await storeFighter(arrival)).record));
  const closed = fresh.filter((arrival) => arrival.error).length;
  return { added, closed, known: arrivals.length - fresh.length - asked };
}

/** Gives the way to take it back. */
async function apply(/** @type {Clash} */ { record, arrival }, /** @type {Choice} */ choice) {
  if (choice === "ours") return async () => {};
  const { fighter } = arrival;
  const renamed = () => {
    const name = suffixed(fighter.sheet.name, tr(" (fichier)", " (file)"));
    return call("roster.make", { ...fighter, sheet: { ...fighter.sheet, name } });
  };
  const stored = await (choice === "theirs" ? storeFighter(arrival, record) : storeFighter(await renamed()));
  return () =>
    stored.record.id === record.id
      ? storeFighter(/** @type {any} */ (record), stored.record)
      : removeFighter(stored.record.id);
}

const settle = (/** @type {Clash[]} */ chosen, /** @type {Choice} */ choice) =>
  inOrder(async () => {
    const open = chosen.filter((clash) => clashes.includes(clash));
    if (!open.length) return;
    const undoings = await Promise.all(open.map((clash) => apply(clash, choice)));
    clashes = clashes.filter((clash) => !open.includes(clash));
    const kept = {
      ours: tr("Version d’ici gardée :", "Kept as it is here:"),
      theirs: tr("Version du fichier prise :", "Taken from the file:"),
      both: tr("Les deux versions gardées :", "Both versions kept:"),
    };
    const undo = async () => {
      await Promise.all(undoings.map((undoing) => undoing()));
      const records = await listRoster();
      for (const clash of open) clash.record = records.find(({ id }) => id === clash.record.id) ?? clash.record;
      clashes = [...open, ...clashes];
    };
    roster.told = {
      at: open[0].at,
      text: `${kept[choice]} ${open.map(({ record }) => nameOf(record)).join(", ")}`,
      undo,
    };
    await refreshRoster();
  });

/** What one version has that the other lacks. */
function difference(/** @type {Shown} */ shown, /** @type {Shown} */ other) {
  const name = (/** @type {Shown} */ { fighter }) => fighter.sheet.name;
  const own = shown.lines.filter((line) => !other.lines.some((each) => same(each, line)));
  const words = [
    name(shown) === name(other) ? "" : name(shown),
    tags(shown) === tags(other) ? "" : tags(shown),
    ...own.map(({ label, text }) => `${label}${tr(" :", ":")} ${text}`),
  ];
  return words.filter(Boolean).join(" · ") || "—";
}

export function clashPanel(/** @type {string} */ at) {
  const here = clashes.filter((clash) => clash.at === at);
  if (!here.length) return nothing;
  const button = (/** @type {Clash[]} */ chosen, /** @type {Choice} */ choice, /** @type {unknown} */ label) =>
    html`<button type="button" data-keep=${choice} @click=${() => settle(chosen, choice)}>${label}</button>`;
  const version = (/** @type {string} */ title, /** @type {unknown} */ updated, /** @type {string} */ words) =>
    html`<b>${title}</b> <small>${typeof updated === "number" ? dated(updated) : ""}</small><small class="summary">${words}</small>`;
  const line = (/** @type {Clash} */ clash) => html`<li><h3>${nameOf(clash.record)}</h3>
    ${button([clash], "ours", version(tr("Celle d’ici", "The one here"), clash.record.updated, difference(clash.ours, clash.theirs)))}
    ${button([clash], "theirs", version(tr("Celle du fichier", "The file’s"), clash.arrival.updated, difference(clash.theirs, clash.ours)))}
    ${button([clash], "both", tr("Les deux", "Both"))}</li>`;
  return html`<div class="notice clashes">
    <p role="status">${here.length > 1 ? tr("Ces fiches sont déjà ici, mais diffèrent. Lesquelles garder ?", "These sheets are already here, but differ. Which should be kept?") : tr("Cette fiche est déjà ici, mais diffère. Laquelle garder ?", "This sheet is already here, but differs. Which should be kept?")}</p>
    ${here.length > 1 ? html`<div class="actions">${button(here, "ours", tr("Toutes celles d’ici", "All those here"))}${button(here, "theirs", tr("Toutes celles du fichier", "All the file’s"))}</div>` : nothing}
    <ul>${here.map(line)}</ul>
  </div>`;
}
