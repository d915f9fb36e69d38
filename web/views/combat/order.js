// The whole order of the round: who acts, who is yet to, the reminders among them, then those who are done.
import { html, nothing } from "lit-html";
import { tr } from "../../ui/language.js";
import { caption } from "../../ui/widgets/fighter.js";
import { inspect } from "./play.js";

/** @import { FightView } from "./types.js" */

const MOST_NAMES = 40;

async function goTo(/** @type {string} */ id) {
  await inspect(id);
  document.querySelector(`[data-fighter="${id}"]`)?.scrollIntoView({ block: "nearest" });
}

export function orderStrip(/** @type {FightView} */ view) {
  if (!view.round || view.over) return nothing;
  const { cards, order } = view;
  const waiting = new Set(order);
  const done = view.fighters
    .filter((id) => !(waiting.has(id) || cards[id].out || cards[id].bystander))
    .sort((one, other) => (cards[other].initiative ?? 0) - (cards[one].initiative ?? 0));
  const ids = [...order, ...done];
  const flag = (/** @type {FightView["reminders"][0]} */ { text, round }) =>
    html`<li class="reminder">⚑ ${text}${round > view.round ? html` <small>R${round}</small>` : nothing}</li>`;
  const ahead = view.reminders.filter(({ round, before }) => round === view.round && waiting.has(before ?? ""));
  const name = (/** @type {string} */ id, /** @type {number} */ index) => {
    const place = id === view.acting ? "acting" : waiting.has(id) ? "" : "done";
    const flags = ahead.filter(({ before }) => before === id);
    const follows = index > 1 && index !== order.length && !flags.length;
    const sign = place === "acting" ? "▶ " : index === order.length ? "✓ " : view.simultaneous.includes(id) ? "= " : "";
    const tint = view.sides.findIndex((side) => side.name === cards[id].side) % 2 ? "attacker" : "defender";
    return html`${flags.map(flag)}<li class="${place} ${tint}" aria-current=${place === "acting" ? "step" : nothing}>
      <button type="button" @click=${() => goTo(id)}>${sign}${caption(cards[id].name, follows ? cards[ids[index - 1]].name : "")}</button></li>`;
  };
  return html`<ol class="order" id="order" aria-label=${tr("Ordre du round", "Order of the round")}>
    ${ids.slice(0, MOST_NAMES).map(name)}${ids.length > MOST_NAMES ? html`<li>+${ids.length - MOST_NAMES}</li>` : nothing}
    ${view.reminders.filter((each) => !ahead.includes(each)).map(flag)}
  </ol>`;
}
