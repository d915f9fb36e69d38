// Several choices from a long list, found by typing. The matches open in the flow, so a frame never clips them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { report } from "../../shell/navigation.js";
import { packOutcome } from "../../views/packs/own.js";
import { describedBy, idOf, messages } from "../field.js";
import { matches, tr } from "../language.js";
import { redraw } from "../redraw.js";
import { optionsOf } from "../shelf.js";
import { chosenIds, otherNames, toggle } from "./choices.js";

/** @import { Control, Form, Kit, Option } from "../types.js" */

const CLOSED = { id: "", typed: "", active: 0 };
/** The one search that is open. */
let search = CLOSED;

/** The form of a new row, once someone has asked for one. @type {typeof import("../../views/packs/editor.js") | undefined} */
let editor;
/** The last that were drawn, by id: a form is only good until its next edit. @type {Map<string, [Control, Form]>} */
const drawn = new Map();

async function create(/** @type {string} */ at, /** @type {string} */ table, /** @type {string} */ name) {
  editor ??= await import("../../views/packs/editor.js");
  const onSaved = (/** @type {any} */ sets) => {
    const [control, form] = drawn.get(at) ?? [];
    if (control && form) toggle(control, form, { id: null, sets }, true);
  };
  await editor.openRow({ at, table, row: name ? { name } : {}, onSaved });
}

function show(/** @type {typeof search} */ next) {
  search = next;
  redraw();
}

export function searchable(/** @type {Control} */ control, /** @type {Form} */ form, /** @type {Kit} */ kit) {
  const id = idOf(control, form);
  const open = search.id === id;
  const options = optionsOf(control);
  drawn.set(id, [control, form]);
  const chosen = chosenIds(control, form);
  const others = open ? options.filter((option) => !chosen.includes(option.id)) : [];
  const byName = others.filter((option) => matches([option.label, option.names].join(), search.typed));
  const found = [
    ...new Set([
      ...byName,
      ...others.filter((option) => matches(`${option.label} ${option.hint} ${option.family}`, search.typed)),
    ]),
  ];

  const add = (/** @type {Option | undefined} */ option) => {
    if (!option || option.forbidden) return;
    toggle(control, form, option, true);
    show(CLOSED);
  };
  const remove = (/** @type {Option} */ option) => {
    toggle(control, form, option, false);
    document.getElementById(id)?.focus();
  };
  const onCreate = () => {
    create(id, control.table, open ? search.typed.trim() : "").catch(report);
    show(CLOSED);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      const active = open && found.length ? (search.active + move + found.length) % found.length : 0;
      show({ id, typed: open ? search.typed : "", active });
      document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") add(found[search.active]);
    else if (event.key === "Escape") show(CLOSED);
    else return;
    event.preventDefault();
  };
  const onInput = (/** @type {Event} */ event) =>
    show({ id, typed: /** @type {HTMLInputElement} */ (event.target).value, active: 0 });

  const chip = (/** @type {Option} */ option) => html`<li>
    <span><b>${option.label}</b> <small>${option.hint}</small></span>
    <button type="button" class="icon" aria-label="${tr("Retirer", "Remove")} ${option.label}" @click=${() => remove(option)}>×</button>
  </li>`;
  const match = (
    /** @type {Option} */ option,
    /** @type {number} */ index,
  ) => html`<li id="${id}-${index}" role="option"
    aria-selected=${index === search.active} aria-disabled=${Boolean(option.forbidden)} @click=${() => add(option)}>
    <b>${option.label}</b> <small>${[otherNames(option), option.family, option.forbidden ?? option.hint].filter(Boolean).join(" · ")}</small>
  </li>`;

  return html`<div class="field wide field-search">
    <label for=${id}>${control.label}</label>
    ${chosen.length ? html`<ul class="chips">${options.filter((option) => chosen.includes(option.id)).map(chip)}</ul>` : nothing}
    <input id=${id} name=${control.path} type="text" role="combobox" autocomplete="off" spellcheck="false"
      placeholder=${tr("Chercher et ajouter…", "Search and add…")} .value=${live(open ? search.typed : "")}
      aria-expanded=${found.length > 0} aria-autocomplete="list" aria-controls="${id}-matches"
      aria-activedescendant=${found.length ? `${id}-${search.active}` : nothing} aria-describedby=${describedBy(control, form)}
      @click=${onInput} @input=${onInput} @keydown=${onKey} @blur=${() => open && closeSoon(id)}>
    <ul id="${id}-matches" class="matches" role="listbox" aria-label=${control.label} ?hidden=${!found.length}
      @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>${found.map(match)}</ul>
    ${messages(control, form, open && !found.length ? tr("Rien ne correspond.", "Nothing matches.") : "")}
    ${
      open && control.table
        ? html`<button type="button" class="keeping" data-create=${control.table} @click=${onCreate}
          @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
          @blur=${() => closeSoon(id)}>+ ${search.typed.trim() ? tr(`Créer « ${search.typed.trim()} »…`, `Make “${search.typed.trim()}”…`) : tr("Créer le mien…", "Make my own…")}</button>`
        : nothing
    }
    ${editor?.rowEditor(id, kit)}${packOutcome(id)}
  </div>`;
}

/** Closing moves what is below, so it waits for the tap that took the focus to land. */
function closeSoon(/** @type {string} */ id) {
  const within = () => document.activeElement?.id === id || document.activeElement?.hasAttribute("data-create");
  setTimeout(() => search.id === id && !within() && show(CLOSED), 200);
}
