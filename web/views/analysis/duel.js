// The calculator's two fighters to the end: who wins, how long it takes, and which tactic is best.
import { html, nothing } from "lit-html";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { calculator, transform } from "../calculator/state.js";
import { bar, csvButton, lengthChart, pills, ranking, stake } from "./parts.js";

/** @import { Line } from "./parts.js" */

const menus = new Job("duel-menus");
const duel = new Job("duel");
const tactics = new Job("tactics");
let ranked = "attacker";

export function suspend() {
  for (const job of [menus, duel, tactics]) if (job.running) job.suspend();
}

/** @param {any} scenario null while the calculator is behind its draft */
export function render(scenario) {
  if (scenario) menus.want("duel_menus", { scenario });
  if (menus.answer && !menus.stale) {
    duel.want("duel", { scenario: menus.answer.scenario, lengths: true });
    // The ranking takes far longer, so the duel's first figure comes first.
    if (duel.running && duel.stale) tactics.suspend();
    else tactics.want("rank_tactics", { scenario: menus.answer.scenario, side: ranked });
  }
  const sides = Object.fromEntries(
    (menus.answer ?? calculator.preview).sides.map((/** @type {any} */ side) => [side.id, side.name]),
  );
  return html`<div class="panels">
    <section class="card" aria-labelledby="duel-title">
      <h2 id="duel-title">${tr("Qui gagne le duel ?", "Who wins the duel?")}</h2>
      ${menus.show((answer) => html`<div class="tactics">${answer.sides.map(tactic)}</div>`)}
      ${menus.error ? nothing : html`${duel.show(outcome)}${duel.progress()}`}
    </section>
    <section class="card" aria-labelledby="tactics-title">
      <h2 id="tactics-title">${tr("Quelle tactique ?", "Which tactic?")}</h2>
      <p><small>${tr("Classées par la chance de gagner tout le duel, face à la tactique de l’autre.", "Ranked by the chance of winning the whole duel, against the other’s tactic.")}</small></p>
      ${pills("ranked-side", tr("Camp", "Side"), sides, ranked, (id) => (ranked = id))}
      ${menus.error ? nothing : html`${tactics.progress()}${tactics.show(ranks)}`}
    </section>
  </div>`;
}

/** Write a choice where the draft keeps that part of the tactic. */
function choose(/** @type {string} */ role, /** @type {Record<string, unknown>} */ changes) {
  transform("adopt", { side: role, changes });
}

function tactic(/** @type {any} */ side) {
  const menu = (/** @type {string} */ action, /** @type {string} */ label) => {
    /** @type {Line[] | null} */
    const lines = side[action];
    const options = (lines ?? [{ label: tr("Aucune, avec cette attaque", "None, with this attack") }]).map(
      (line, id) => ({ id, label: line.label }),
    );
    const onChange = (/** @type {Event} */ event) =>
      lines && choose(side.id, lines[Number(chosenIn(options, event)?.id)].changes);
    return html`<div class="field">
      <label for="tactic-${side.id}-${action}">${label}</label>
      <select id="tactic-${side.id}-${action}" ?disabled=${options.length < 2} @change=${onChange}>
        ${menuOptions(options, lines?.findIndex((line) => line.current) ?? 0)}
      </select>
    </div>`;
  };
  return html`<fieldset class="field ${side.id}">
    <legend>${side.name}</legend>${menu("attack", tr("Attaque", "Attack"))}${menu("defence", tr("Défense", "Defence"))}
  </fieldset>`;
}

function outcome(/** @type {any} */ answer) {
  const ends = Object.keys(answer.labels).filter((key, index) => index < 2 || answer[key]);
  const row = (/** @type {string} */ key) => html`<tr data-end=${key} class=${key.replace("_wins", "")}>
    <th scope="row">${answer.labels[key]}</th><td>${bar(answer[key])}</td><td>${answer.texts[key]}</td>
  </tr>`;
  return html`<table class="shares large"><tbody>${ends.map(row)}</tbody></table>
    <p class="method"><small>${answer.method}</small></p>
    ${lengthChart("duel-length", answer)}${csvButton("duel", answer.csv)}`;
}

function ranks(/** @type {any} */ answer) {
  const prefix = `${answer.side}.tactic.`;
  const adopt = (/** @type {Line} */ line) =>
    choose(
      answer.side,
      Object.fromEntries(Object.entries(line.changes).map(([path, value]) => [path.slice(prefix.length), value])),
    );
  const figures = (/** @type {Line} */ line) => [
    stake(tr("Victoire", "Wins"), line.exact ? line.texts.wins : `${line.texts.wins} (± ${line.texts.margin})`),
    stake(tr("Défaite", "Loses"), line.texts.loses),
    line.texts.rounds ? stake("Rounds", line.texts.rounds) : nothing,
  ];
  return html`${ranking("tactics", answer.tactics, { few: 6, adopt, figures })}
    ${csvButton("tactiques", answer.csv)}`;
}
