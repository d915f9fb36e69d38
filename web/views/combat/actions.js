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

/**
 * Buttons for the actions in view, and a menu for the others. A closed action is in the menu, with its reason.
 * @param {Action[]} actions
 * @param {{slot: "turn" | "aside", actor?: string | null, open: Draft | null, inView: (action: Action) => boolean, more: string}} how
 */
export function actionBar(actions, { slot, actor, open, inView, more }) {
  const pick = (/** @type {Action} */ action) => choose(slot, { action: action.id, actor }, action.form);
  const isOpen = (/** @type {Action} */ action) =>
    open?.action === action.id && (open.actor ?? null) === (actor ?? null);
  const shown = actions.filter((action) => !action.forbidden && (inView(action) || isOpen(action)));
  const others = actions.filter((action) => !shown.includes(action));
  const options = [
    { id: null, label: more },
    ...others.map(({ id, label, hint, forbidden }) => ({ id, label, hint, forbidden: forbidden ?? undefined })),
  ];
  const onChange = (/** @type {Event} */ event) => {
    const action = others.find(({ id }) => id === chosenIn(options, event)?.id);
    if (action) pick(action);
  };
  const button = (
    /** @type {Action} */ action,
  ) => html`<button type="button" data-action=${action.id} title=${action.hint || nothing}
    aria-pressed=${action.form ? isOpen(action) : nothing} @click=${() => pick(action)}>${action.label}</button>`;
  const shortcuts = (/** @type {Action} */ action) =>
    (action.forbidden ? [] : (action.shortcuts ?? [])).map(
      ({ label, params, hint }) => html`<button type="button" data-shortcut=${action.id} title=${hint || nothing}
        @click=${() => choose(slot, { action: action.id, actor, params })}>${label}</button>`,
    );
  return html`<div class="actions action-bar">
    ${shown.map(button)}${actions.map(shortcuts)}
    ${others.length ? html`<select name="more-${slot}" aria-label=${more} @change=${onChange}>${menuOptions(options, null)}</select>` : nothing}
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
  const { controls, hint } = draft.preview;
  const titles = {
    sheet: tr("Fiche et santé", "Sheet and health"),
    status: tr("État dans ce combat", "State in this fight"),
  };
  return actionForm(
    draft,
    html`${hint ? html`<p><small>${hint}</small></p>` : nothing}${draft.action === "modifier" ? effectFields(draft) : foldedFields(controls, draft, titles)}${confirmation(draft, tr("Valider", "Confirm"))}`,
  );
}
