// A sheet in words: a summary on screen, and in full on paper.
import { html } from "lit-html";
import { app, games } from "../../shell/state.js";
import { language, tr } from "../../ui/language.js";
import { printAlone } from "../../ui/print.js";

/** @import { Member, Shown } from "./state.js" */

export const gameName = (/** @type {string} */ system) =>
  games.find((game) => game.id === system)?.[language()] ?? system;

export const sheetCount = (/** @type {number} */ count) =>
  tr(`${count} fiche${count > 1 ? "s" : ""}`, `${count} sheet${count === 1 ? "" : "s"}`);

export const dated = (/** @type {number} */ time) =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

const LONGEST_NAME = 80;

export const suffixed = (/** @type {string} */ name, /** @type {string} */ suffix) =>
  [...name].slice(0, LONGEST_NAME - suffix.length).join("") + suffix;

export const usualSides = () => [tr("PJ", "Party"), tr("Adversaires", "Opponents")];

/** The engine's default sides are in French. */
export const sideOf = (/** @type {{side: string}} */ { side }) =>
  usualSides()[["PJ", "Adversaires"].indexOf(side)] ?? side;

/** Until one is chosen, a form's side follows « Joué à la table ». */
export const withSide = (/** @type {any} */ params) => ({
  ...params,
  side: params.side ?? usualSides()[params.played ? 0 : 1],
});

/** How it joins a fight. */
export function tags(/** @type {Shown} */ { fighter, wounded }) {
  return [
    fighter.count > 1 ? `× ${fighter.count}` : "",
    sideOf(fighter),
    fighter.played ? tr("joué", "played") : "",
    wounded ? tr("blessé", "wounded") : "",
  ]
    .filter(Boolean)
    .join(" · ");
}

export const summary = (/** @type {Shown} */ { lines }) =>
  lines.map(({ label, text }) => `${label}${tr(" :", ":")} ${text}`).join(" · ");

export function printRoster(/** @type {Member[]} */ members) {
  const sheet = (/** @type {Member} */ member) => html`<article>
    <h2>${member.name} <small>${tags(member)}</small></h2>
    <dl>${member.lines.map(({ label, text }) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>
  </article>`;
  printAlone(
    html`<h1>${tr("Fiches", "Roster")} — ${gameName(app.system)}</h1><div class="sheets">${members.map(sheet)}</div>`,
  );
}
