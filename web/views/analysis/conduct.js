// Around a simulation's settings: keeping them in the fight, and the habits that are far worse than they could be.
import { html, nothing } from "lit-html";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { inOrder, restart } from "../combat/play.js";
import { ask, openFight, record, session } from "../combat/session.js";

/** @typedef {{id: string, revision?: number, request: object, keep: object | null, changed: () => Promise<unknown>}} Subject */

/** The first figure of a simulation comes first. */
const DELAY_MS = 600;

const habits = new Job("habits");

/** One step of the stored fight, which its own « Annuler » takes back. */
const play = (/** @type {Subject} */ { id, changed }, /** @type {object} */ command) =>
  inOrder(async () => {
    if (session.fight?.id !== id && !(await openFight(id))) return;
    await record(await ask("do", { command }));
    await restart();
    await changed();
  });

export function unkept(/** @type {Subject} */ subject) {
  const { keep } = subject;
  return keep
    ? html`<p class="notice" id="unkept"><span>${tr("Le combat lui-même se joue autrement.", "The fight itself is played another way.")}</span>
      <button type="button" @click=${() => play(subject, keep)}>${tr("Le jouer ainsi", "Play it this way")}</button></p>`
    : nothing;
}

export function poorHabits(/** @type {Subject} */ subject, /** @type {boolean} */ open) {
  const { id, revision, request } = subject;
  habits.want("habits", request, { about: [id, revision, { ...request, fight: null }], delay: DELAY_MS });
  const lines = habits.stale ? [] : (habits.answer?.habits ?? []);
  const line = (/** @type {any} */ { text, command }) => html`<p class="notice"><span>${text}</span>
    <button type="button" @click=${() => play(subject, command)}>${tr("Adopter", "Adopt")}</button></p>`;
  return lines.length
    ? html`<details class="fold" id="poor-habits" ?open=${open && lines.length < 3}>
      <summary>${tr("Habitudes à revoir", "Habits to reconsider")} <span class="count">${lines.length}</span></summary>${lines.map(line)}</details>`
    : nothing;
}
