// Adding fighters: a preset, how many, and on which side.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { packsOf } from "../../storage/packs.js";
import { grid } from "../../ui/controls.js";
import { language, tr } from "../../ui/language.js";
import { correctedSheet, shelf } from "../../ui/shelf.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { partyButton, rosterChoices } from "../roster/fighting.js";
import { usualSides, withSide } from "../roster/sheets.js";
import { startingPoints, woundsInView } from "../roster/starting.js";
import { refreshRoster } from "../roster/state.js";
import { actionForm, confirmation, foldedFields, typingKept } from "./actions.js";
import { Draft } from "./draft.js";
import { inOrder, play } from "./play.js";
import { ask } from "./session.js";

/** @import { FightView } from "./types.js" */
/** @typedef {{id: string, label: string, family?: string, sheet: any, usual?: object}} Choice */

/** @type {{key: string, presets: Choice[], wounds: string[]}} */
let known = { key: "", presets: [], wounds: [] };
/** @type {string | null} */
let chosen = null;
/** The side is typed, not picked. */
let ownSide = false;

/** A form that is `open` already keeps what it holds. */
export async function openJoining(/** @type {FightView} */ view, open = play.aside) {
  const key = `${view.system} ${language()}`;
  if (known.key !== key) known = { key, ...(await startingPoints(view.system)) };
  await refreshRoster();
  if (open?.action === "join") {
    play.aside = open;
    return open.reword();
  }
  const [first] = known.presets;
  chosen = first.id;
  ownSide = false;
  const sheet = await correctedSheet(first.sheet, view.system);
  const describe = async (/** @type {any} */ draft) => ({
    ...(await ask("preview", { action: "join", params: withSide(draft) })),
    draft,
  });
  play.aside = new Draft("aside", { action: "join" }, await describe({ count: 1, sheet }), describe);
}

export function joiningForm(/** @type {Draft} */ draft, /** @type {FightView} */ view) {
  const own = [...rosterChoices(), ...shelf().creatures];
  /** @type {Choice[]} */
  const choices = [
    ...own,
    ...known.presets.map((preset) => (own.length ? { ...preset, family: tr("Profils", "Presets") } : preset)),
  ];
  const onChoice = (/** @type {Event} */ event) => {
    const choice = choices.find((candidate) => candidate === chosenIn(choices, event));
    if (!choice) return;
    // How a stored sheet joins is its own, and is not left for the next choice.
    const { side, played } = own.some(({ id }) => id === chosen) ? /** @type {any} */ ({}) : draft.params;
    chosen = choice.id;
    const start = (/** @type {any} */ sheet) => draft.startFrom({ ...draft.params, sheet, count: 1, side, played, state: undefined, ...choice.usual });
    // In order, so that a quick « Ajouter » waits for it.
    if (packsOf(view.system).length) inOrder(async () => start(await correctedSheet(choice.sheet)));
    else start(choice.sheet);
  };
  const current = withSide(draft.params).side;
  const sides = [
    ...new Set([...usualSides(), ...view.sides.map((side) => side.name), ...(ownSide ? [] : [current])]),
  ].filter(Boolean);
  const onSide = (/** @type {string} */ name) => {
    ownSide = !name;
    draft.form.edit("side", name || current);
  };
  const side = (/** @type {string} */ name) => html`<label class="pill">
    <input type="radio" name="usual-side" value=${name} .checked=${live(name ? current === name && !ownSide : ownSide)} @click=${() => onSide(name)}>
    <span>${name || tr("Autre…", "Other…")}</span>
  </label>`;
  const sheet = choices.find(({ id }) => id === chosen)?.sheet ?? {};
  const controls = woundsInView(draft.preview.controls, known.wounds, sheet);
  const first = ["sheet.name", "count"].flatMap((path) => controls.filter((control) => control.path === path));
  return actionForm(
    draft,
    html`${partyButton(view)}
      <div class="field">
        <label for="join-preset">${tr("Profil", "Preset")}</label>
        <select id="join-preset" @change=${onChoice}>${menuOptions(choices, chosen)}</select>
        ${typingKept(draft)}
      </div>
      ${grid(first, draft.form)}
      <div class="pills" role="radiogroup" aria-label=${tr("Camp", "Side")}>${sides.map(side)}${side("")}</div>
      ${foldedFields(
        controls.filter((control) => !first.includes(control) && (ownSide || control.path !== "side")),
        draft,
        { sheet: tr("Fiche", "Sheet") },
      )}
      ${confirmation(draft, tr("Ajouter", "Add"))}`,
  );
}
