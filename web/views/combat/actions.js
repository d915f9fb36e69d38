// Choosing an action, and filling in its form.
import { html, nothing } from "lit-html";
import { fields, fold, refusals } from "../../ui/controls.js";
import { tr } from "../../ui/language.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { effectFields } from "./effect-form.js";
import { choose, dismiss, submit } from "./play.js";

/** @import { Control } from "../../ui/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Action } from "./types.js" */

/** A longer spellbook keeps its first few in view, and the rest in a menu. */
const MOST_SHORTCUTS = 4;
const FIRST_FEW = 2;

/** @typedef {{label: string, hint: string, forbidden?: string | null, pressed: boolean, take: () => unknown}} Entry */

function menu(
  /** @type {string} */ name,
  /** @type {string} */ title,
  /** @type {(Entry & {id: string})[]} */ entries,
) {
  const options = [
    { id: null, label: title },
    ...entries.map(({ id, label, hint, forbidden }) => ({ id, label, hint, forbidden: forbidden ?? undefined })),
  ];
  const onChange = (/** @type {Event} */ event) =>
    entries.find(({ id }) => id === chosenIn(options, event)?.id)?.take();
  return entries.length
    ? html`<select name=${name} aria-label=${title} @change=${onChange}>${menuOptions(options, null)}</select>`
    : nothing;
}

/**
 * Buttons for the actions in view, and a menu for the others. A closed action is in the menu, with its reason.
 * @param {Action[]} actions
 * @param {{slot: "turn" | "aside", actor?: string | null, open: Draft | null, inView: (action: Action) => boolean, more: string}} how
 */
export function actionBar(actions, { slot, actor, open, inView, more }) {
  const isOpen = (/** @type {Action} */ action, /** @type {number | undefined} */ shortcut) =>
    open?.action === action.id && (open.actor ?? null) === (actor ?? null) && open.shortcut === shortcut;
  const whole = actions.map((action) => ({
    ...action,
    pressed: isOpen(action, undefined),
    take: () => choose(slot, { action: action.id, actor }, action.form),
  }));
  const shortcuts = actions.flatMap((action) =>
    (action.forbidden ? [] : (action.shortcuts ?? [])).map((each, shortcut) => ({
      ...each,
      id: `${action.id}.${shortcut}`,
      action: action.id,
      pressed: isOpen(action, shortcut),
      take: () => choose(slot, { action: action.id, actor, params: each.params, shortcut }),
    })),
  );
  const shown = whole.filter((action) => !action.forbidden && (inView(action) || action.pressed));
  const usual = shortcuts.filter((each) => !each.rare);
  const folded = usual.length > MOST_SHORTCUTS ? usual.slice(FIRST_FEW).filter((each) => !each.pressed) : [];
  const rare = shortcuts.filter((each) => each.rare && !each.pressed);
  const button = (/** @type {typeof whole[0]} */ each) => html`<button type="button" data-action=${each.id}
    title=${each.hint || nothing} aria-pressed=${each.form ? each.pressed : nothing} @click=${each.take}>${each.label}</button>`;
  const shortcut = (/** @type {typeof shortcuts[0]} */ each) => html`<button type="button" data-shortcut=${each.action}
    title=${each.hint || nothing} aria-pressed=${each.pressed} @click=${each.take}>${each.label}</button>`;
  return html`<div class="actions action-bar">
    ${shown.map(button)}${shortcuts.filter((each) => !folded.includes(each) && !rare.includes(each)).map(shortcut)}
    ${menu(`spells-${slot}`, tr("Sorts…", "Spells…"), folded)}
    ${menu(`more-${slot}`, more, [...rare, ...whole.filter((action) => !shown.includes(action))])}
  </div>`;
}

/**
 * A form around `content`: Enter sends it.
 * @param {Draft} draft
 * @param {unknown} content
 */
export function actionForm(draft, content) {
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(draft);
  };
  return html`<form class="action-form" id=${draft.id} aria-label=${draft.preview.label} novalidate @submit=${onSubmit}>${content}</form>`;
}

/** Controls with the given top-level keys folded, each under its title. */
export function foldedFields(
  /** @type {Control[]} */ controls,
  /** @type {Draft} */ draft,
  /** @type {Record<string, string>} */ titles,
) {
  const keyOf = (/** @type {Control} */ control) => control.path.split(".")[0];
  const folded = Object.entries(titles).map(([key, title]) => {
    const own = controls.filter((control) => keyOf(control) === key);
    return own.length ? fold(title, own, fields(own, draft.form), false) : nothing;
  });
  return html`${fields(
    controls.filter((control) => !(keyOf(control) in titles)),
    draft.form,
  )}${folded}`;
}

/** Under the menu of presets: the typed figures that stand in place of the preset's. */
export function typingKept(/** @type {Draft} */ draft) {
  if (!draft.overriding.length) return nothing;
  return html`<p class="typing-kept"><small>${tr("Votre saisie est gardée :", "What you typed is kept:")} ${draft.overriding.join(", ")}</small>
    <button type="button" @click=${() => draft.dropOverrides()}>${tr("Prendre les valeurs du profil", "Take the preset’s values")}</button></p>`;
}

/** The foot of a form that is not the acting fighter's. */
export function confirmation(/** @type {Draft} */ draft, /** @type {string} */ label) {
  return html`${refusals(draft.errors, draft.form)}
    <div class="actions">
      <button type="submit" class="primary">${label}</button>
      <button type="button" class="quiet" @click=${() => dismiss("aside")}>${tr("Fermer", "Close")}</button>
    </div>`;
}

export function asideForm(/** @type {Draft} */ draft) {
  const { controls, hint, verb } = draft.preview;
  const titles = {
    sheet: tr("Fiche et santé", "Sheet and health"),
    status: tr("État dans ce combat", "State in this fight"),
  };
  return actionForm(
    draft,
    html`${draft.action === "modifier" ? effectFields(draft) : foldedFields(controls, draft, titles)}${hint ? html`<p><small>${hint}</small></p>` : nothing}${confirmation(draft, verb || tr("Valider", "Confirm"))}`,
  );
}
