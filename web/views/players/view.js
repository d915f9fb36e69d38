// The players' screen. It only draws: either what the game master's window last sent, or a snapshot's link.
import { html, nothing } from "lit-html";
import { call } from "../../runtime/engine.js";
import { app } from "../../shell/state.js";
import { badges, counters, health } from "../../ui/health.js";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { onAir, onChange } from "./feed.js";

/** @typedef {import("../combat/types.js").Card & {own: boolean, look: string, condition: string}} Seen */
/**
 * @typedef {{
 *   round: number, acting: string | null, order: string[], fighters: string[], over: boolean, winner: string | null,
 *   cards: Record<string, Seen>, log: {summary: string}[]
 * }} PlayersView
 */

let live = true;
/** @type {PlayersView | undefined} */
let view;

export function refresh() {
  if (live) view = onAir()?.view;
  redraw();
}

export async function openLink(/** @type {string} */ link) {
  live = false;
  view = undefined;
  view = await call("fight.read_snapshot", { link });
}

export function openScreen() {
  live = true;
}

export const leave = openScreen;

onChange(refresh);

export function render() {
  const reach = live
    ? tr(
        "Écran des joueurs. Il suit le combat mené dans ce navigateur, et seulement dans celui-ci.",
        "Players’ screen. It follows the fight that is run in this browser, and in no other.",
      )
    : tr(
        "Instantané du combat : ce lien ne suit pas la suite.",
        "A snapshot of the fight: this link does not follow what comes next.",
      );
  const none = live
    ? tr("Dans le combat, touchez « Joueurs ».", "In the fight, tap “Players”.")
    : tr("Chargement…", "Loading…");
  return html`<div class="players">
    ${view ? board(view) : html`<h1>Escarmouche</h1>${app.trouble ? nothing : html`<p class="waiting">${none}</p>`}`}
    <p id="reach"><small>${reach}</small></p>
  </div>`;
}

function headline(/** @type {PlayersView} */ { over, winner, acting, cards }) {
  if (!over) return acting ? `▶ ${cards[acting].name}` : "";
  return winner === null ? tr("Fin du combat", "The fight is over") : `${tr("Victoire :", "Victory:")} ${winner}`;
}

function board(/** @type {PlayersView} */ seen) {
  const all = seen.fighters.map((id) => seen.cards[id]);
  const next = seen.over ? [] : seen.order.slice(1).map((id) => seen.cards[id].name);
  const card = (
    /** @type {Seen} */ each,
  ) => html`<li class="fighter ${each.id === seen.acting && !seen.over ? "acting" : ""} ${each.out ? "out" : ""}">
    <div class="face">
      <b class="name">${each.name}</b><span class="look" data-look=${each.look}>${each.condition}</span>
      ${each.own ? html`<div class="vitals">${health(each.health, each.picture)}${badges(each)}${counters(each)}</div>` : nothing}
    </div>
  </li>`;
  const side = (
    /** @type {string} */ name,
    /** @type {number} */ index,
  ) => html`<section class="camp ${index % 2 ? "attacker" : "defender"}">
    <h2>${name}</h2><ul>${all.filter((each) => each.side === name).map(card)}</ul>
  </section>`;
  return html`<header>
      <h1><small>${seen.round ? `Round ${seen.round}` : tr("Préparation", "Setting up")}</small> ${headline(seen)}</h1>
      ${next.length ? html`<p id="players-order">${tr("Ensuite :", "Next:")} ${next.join(" · ")}</p>` : nothing}
    </header>
    <p class="verdict" id="players-last" role="status" ?hidden=${!seen.log.length}>${seen.log.at(-1)?.summary}</p>
    <div class="camps">${[...new Set(all.map((each) => each.side))].map(side)}</div>`;
}
