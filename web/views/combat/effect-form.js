// The small form in which a game master makes an effect. One that has a name is kept, and offered again.
import { html, nothing } from "lit-html";
import { report } from "../../shell/navigation.js";
import { fields } from "../../ui/controls.js";
import { matches, tr } from "../../ui/language.js";
import { shelf } from "../../ui/shelf.js";
import { isMine, putRow } from "../packs/own.js";
import { play, submit } from "./play.js";

/** @import { Option } from "../../ui/types.js" */
/** @import { Draft } from "./draft.js" */

const TABLE = "effects";
const DURATIONS = ["rounds", "turns"];
const MOST_PILLS = 8;

export function effectFields(/** @type {Draft} */ draft) {
  const saved = (shelf().options[TABLE] ?? []).filter((option) => !option.corrects).reverse();
  const offered = saved.filter((option) =>
    matches([option.label, option.names].join(), String(draft.params.name ?? "")),
  );
  const pill = (/** @type {Option} */ option) =>
    html`<button type="button" data-effect=${option.label} @click=${() => apply(draft, option)}>
      ${option.label} <small>${option.hint}${lasting(option.sets)}</small></button>`;
  const more = tr("Tapez un nom pour trouver les autres.", "Type a name to find the others.");
  const known = saved.find((option) => option.label === draft.params.name && isMine(option.family));
  const update = html`<label class="check"><input type="checkbox" name="update-effect">
    <span>${tr("Remplacer l’effet gardé sous ce nom", "Replace the effect kept under this name")}</span></label>`;
  return html`<div class="effect-form compact">
    ${saved.length ? html`<div class="actions saved-effects">${offered.slice(0, MOST_PILLS).map(pill)}${offered.length > MOST_PILLS ? html`<small>${more}</small>` : nothing}</div>` : nothing}
    ${fields(draft.preview.controls, draft.form)}
    ${known && !draft.params.pack ? update : nothing}
  </div>`;
}

function lasting(/** @type {{rounds?: number, turns?: number}} */ { rounds, turns }) {
  const count = turns ?? rounds;
  return count ? ` · ${count} ${turns ? tr("tour", "turn") : "round"}${count > 1 ? "s" : ""}` : "";
}

/** A duration that was typed first replaces the usual one. */
function apply(/** @type {Draft} */ draft, /** @type {Option} */ { sets }) {
  const typed = DURATIONS.filter((key) => draft.wasTyped(key))
    .map((key) => [key, draft.params[key]])
    .slice(0, 1);
  const { rounds: _rounds, turns: _turns, ...timeless } = sets;
  draft.replace(typed.length ? { ...timeless, ...Object.fromEntries(typed) } : sets);
  submit(draft);
}

async function keepEffect(/** @type {Draft} */ draft, /** @type {boolean} */ replacing) {
  const row = (await draft.command())?.params;
  if (!row?.name?.trim() || row.pack) return;
  await putRow("effect", { table: TABLE, row, replaces: replacing ? row.name : undefined }).catch((error) => {
    // The effect of that name, a pack's or the rules', stays as it is.
    if (error.field !== "row.name") report(error);
  });
}

document.addEventListener("submit", ({ target }) => {
  const form = /** @type {HTMLFormElement} */ (target);
  if (play.aside && form.querySelector(".effect-form")) keepEffect(play.aside, new FormData(form).has("update-effect"));
});
