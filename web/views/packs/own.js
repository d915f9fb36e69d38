// Changes to the packs that are kept here. Each is told, and can be taken back.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { causeOf } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { keepPacks, keptPacks, MOST_PACKS, packsOf } from "../../storage/packs.js";
import { fold, tr } from "../../ui/language.js";
import { local } from "../../ui/local.js";
import { redraw } from "../../ui/redraw.js";

/** @import { Kept } from "../../storage/packs.js" */

const MINE = /** @type {const} */ (["Mon pack", "My pack"]);

/** The outcome of the last change, shown in the place named `at`. @type {{at: string, text: string, failed?: boolean, undo?: () => void} | null} */
let told = null;
let queue = Promise.resolve();

/** The game master's own pack keeps the name that it was given, in either language. */
export const myName = () => tr(...MINE);
export const isMine = (/** @type {unknown} */ name) => MINE.some((each) => each === name);

const named = (/** @type {string} */ system, /** @type {string} */ name) =>
  keptPacks("own", system).find(({ pack }) => pack?.name === name || (isMine(name) && isMine(pack?.name)));

/**
 * One change at a time, so that each starts from the one before.
 * @template Result
 * @param {() => Promise<Result>} change
 */
function inTurn(change) {
  const done = queue.then(change);
  queue = done.then(
    () => {},
    () => {},
  );
  return done;
}

/** Put `after` in the place of the pack of this name; null removes it. Gives the way back. */
function store(/** @type {string} */ system, /** @type {string} */ name, /** @type {Kept | null} */ after) {
  const before = named(system, name) ?? null;
  const own = keptPacks("own", system);
  const list = (before ? own.map((each) => (each === before ? after : each)) : [...own, after]).flatMap(
    (each) => each ?? [],
  );
  const others = list.filter(({ pack }) => !isMine(pack?.name));
  if (others.length >= MOST_PACKS) {
    throw new Error(
      tr(
        `Ce jeu a déjà ${MOST_PACKS - 1} packs importés : supprimez-en un dans Règles.`,
        `This game already has ${MOST_PACKS - 1} imported packs: delete one in Rules.`,
      ),
    );
  }
  keepPacks("own", system, [...others, ...list.filter((each) => !others.includes(each))]);
  const stored = keptPacks("own", system);
  return () => {
    if (keptPacks("own", system) === stored) return void store(system, name, before);
    throw new Error(
      tr(
        "Vos packs ont changé depuis : rien n’est annulé, pour ne rien perdre.",
        "Your packs have changed since: nothing is undone, so that nothing is lost.",
      ),
    );
  };
}

/**
 * Add a row to a pack, by default the game master's. Gives the row as a sheet holds it.
 * @param {string} at where to tell the outcome
 * @param {{table: string, row: any, name?: string, replaces?: string, corrects?: boolean}} change
 */
export function putRow(at, { name = myName(), ...change }, system = app.system) {
  return inTurn(async () => {
    const before = named(system, name);
    const payload = { ...change, system, packs: packsOf(system), pack: before?.pack, name };
    const { pack, row } = await call("packs.put", payload);
    const undo = store(system, name, { ...before, pack, date: Date.now() });
    const text = tr(`« ${change.row.name} » est dans « ${pack.name} ».`, `“${change.row.name}” is in “${pack.name}”.`);
    tell({ at, text, undo });
    return row;
  });
}

/**
 * Add a pack's rows to the pack of the same name, or else keep it as a new one.
 * @param {string} system
 * @param {Kept} arrival
 * @param {boolean} replacing whether its rows replace those of the same name
 * @returns {Promise<{added: number, differ: string[], undo: () => void}>}
 */
export function mergePack(system, arrival, replacing) {
  return inTurn(async () => {
    const { name } = arrival.pack;
    const before = named(system, name);
    const { pack, added, differ } = await call("packs.merge", {
      system,
      pack: before?.pack,
      name,
      other: arrival.pack,
      replacing,
    });
    const after = before && !replacing ? { ...before, pack } : { ...arrival, pack };
    return { added, differ, undo: store(system, name, after) };
  });
}

/** Delete the rows of this name from one table of a pack. */
export function removeRow(
  /** @type {string} */ at,
  /** @type {string} */ name,
  /** @type {{table: string, name: string}} */ row,
) {
  const before = named(app.system, name);
  if (!before) return;
  const rows = before.pack[row.table].filter(
    (/** @type {any} */ each) => fold(String(each?.name || each?.id || "")) !== fold(row.name),
  );
  const undo = store(app.system, name, { ...before, pack: { ...before.pack, [row.table]: rows }, date: Date.now() });
  tell({ at, text: tr(`Supprimé : ${row.name}.`, `Deleted: ${row.name}.`), undo });
}

export function removePack(/** @type {string} */ at, /** @type {string} */ name) {
  tell({ at, text: tr(`Supprimé : ${name}.`, `Deleted: ${name}.`), undo: store(app.system, name, null) });
}

export function tell(/** @type {typeof told} */ outcome) {
  told = outcome;
  redraw();
}

export const failAt = (/** @type {string} */ at) => (/** @type {unknown} */ error) =>
  tell({ at, text: causeOf(error), failed: true });

/** The outcome of the last change, if it is to be told here. */
export function packOutcome(/** @type {string} */ at) {
  if (told?.at !== at) return nothing;
  const { text, failed, undo } = told;
  const onUndo = () => {
    tell(null);
    inTurn(async () => undo?.()).catch(failAt(at));
  };
  const unsaved = tr(
    "Le stockage du navigateur est bloqué ou plein : exportez le pack pour le garder.",
    "The browser’s storage is blocked or full: export the pack to keep it.",
  );
  return html`<p class="notice wide pack-told ${failed ? "error" : ""}" role=${failed ? "alert" : "status"}>
    <span>${text} ${undo && local.failed ? unsaved : ""}</span>
    ${undo ? html`<button type="button" id="pack-undo" @click=${onUndo}>${tr("Annuler", "Undo")}</button>` : nothing}</p>`;
}

/** The button that keeps what a form holds. `then` is given the row as a sheet holds it. */
export function keepButton(
  /** @type {string} */ at,
  /** @type {string} */ table,
  /** @type {() => any} */ row,
  /** @type {(written: any) => void} */ then = () => {},
) {
  const onClick = () => putRow(at, { table, row: row() }).then(then, failAt(at));
  return html`<button type="button" data-keep=${table} @click=${onClick}>${tr("Garder dans mon pack", "Keep in my pack")}</button>`;
}
