// A saved fight, played thousands of times from where it stands.
import { html, nothing } from "lit-html";
import { latest } from "../../runtime/engine.js";
import { report, showView } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { listFights, loadFight } from "../../storage/fights.js";
import { fields, refusals } from "../../ui/controls.js";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { same, withValue } from "../../ui/paths.js";
import { newSeed } from "../../ui/prompts.js";
import { redraw } from "../../ui/redraw.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { bar, csvButton, lengthChart, pills } from "./parts.js";

/** @import { Control, Refusal } from "../../ui/types.js" */

const job = new Job("simulation");

const state = {
  /** The saved fights of the current game; null until they are known. @type {{id: string, label: string}[] | null} */
  fights: null,
  chosen: "",
  /** What the job is about. @type {{id: string, draft: object, request: object, revision?: number} | null} */
  asked: null,
  /** That of the simulated fight, as it is stored now. */
  revision: /** @type {number | undefined} */ (0),
  side: "",
  draft: {},
  drawn: {},
  form: /** @type {{controls: Control[], errors: Refusal[], effective: object} | null} */ (null),
};

export async function refresh() {
  const stored = (await listFights()).filter((fight) => fight.system === app.system);
  state.fights = stored.map(({ id, name, fighters, round }) => ({
    id,
    label: `${name || tr("Sans nom", "Unnamed")} — ${fighters} ${tr("combattants", "fighters")}${round ? `, round ${round}` : ""}`,
  }));
  if (!stored.some((fight) => fight.id === state.chosen)) state.chosen = stored[0]?.id ?? "";
  const { id } = state.asked ?? {};
  if (id && stored.some((fight) => fight.id === id)) state.revision = (await loadFight(id))?.revision;
  await describe();
}

async function describe() {
  const { draft } = state;
  redraw();
  const form = await latest("simulation-settings", "analysis.settings", { settings: draft }).catch(report);
  if (form) Object.assign(state, { form, drawn: draft });
  redraw();
}

/** Simulate a fight: by default the one that is chosen. */
export async function simulate(id = state.chosen) {
  if (id !== state.asked?.id) state.side = "";
  state.chosen = id;
  const { draft } = state;
  const [fight] = await Promise.all([loadFight(id), describe()]);
  if (state.form?.errors.length) return;
  // The seed is drawn here, so that every worker, and a change of language, plays the same fights.
  const request = { seed: newSeed() % 1e9, ...state.form?.effective, side: state.side, fight };
  const revision = fight?.revision;
  Object.assign(state, { asked: { id, draft, request, revision }, revision });
  job.answer = null;
  job.retry();
}

export function render() {
  const { fights, form } = state;
  if (!fights || !form) return html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`;
  if (!fights.length) {
    return html`<section class="card" aria-labelledby="groups-title">${title()}
      <p class="waiting">${tr("Préparez d’abord un combat, avec ses deux camps.", "First set up a fight, with its two sides.")}</p>
      <button type="button" class="primary" @click=${() => showView("combat")}>${tr("Préparer un combat", "Set up a fight")}</button>
    </section>`;
  }
  const edit = (/** @type {string} */ path, /** @type {unknown} */ value) => {
    state.draft = withValue(state.draft, path, value);
    describe();
  };
  const settings = { id: "simulation", draft: state.draft, drawn: state.drawn, edit };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    simulate().catch(report);
  };
  const onChoose = (/** @type {Event} */ event) => {
    state.chosen = String(chosenIn(fights, event)?.id);
    redraw();
  };
  const { asked } = state;
  const shown = asked?.id === state.chosen;
  if (shown) job.want("simulate", asked.request, { about: null });
  else job.cancel();
  const old = shown && (asked.revision !== state.revision || !same(asked.draft, state.draft));
  return html`<div class="panels narrow-first">
    <form class="card" aria-labelledby="groups-title" novalidate @submit=${onSubmit}>${title()}
      <div class="field">
        <label for="simulated-fight">${tr("Combat", "Fight")}</label>
        <select id="simulated-fight" @change=${onChoose}>${menuOptions(fights, state.chosen)}</select>
      </div>
      ${fields(form.controls, settings)}${refusals(form.errors, settings)}
      <button type="submit" class="primary" id="simulate">${tr("Simuler", "Simulate")}</button>
    </form>
    ${
      shown
        ? html`<section class="card" ?data-old=${old} aria-label=${tr("Résultat de la simulation", "Result of the simulation")}>
          ${old ? outdated() : job.progress()}${job.show(result)}</section>`
        : nothing
    }
  </div>`;
}

function outdated() {
  return html`<p class="notice" role="status" id="outdated"><span>${tr(
    "Ancien résultat : le combat ou les réglages ont changé depuis.",
    "Old result: the fight or the settings have changed since.",
  )}</span>
    <button type="button" @click=${() => simulate().catch(report)}>${tr("Recalculer", "Simulate again")}</button></p>`;
}

const title = () => html`<h2 id="groups-title">${tr("Groupe contre groupe", "Group against group")}</h2>`;

function result(/** @type {any} */ answer) {
  const table = (/** @type {string} */ id, /** @type {string} */ heading, /** @type {any[]} */ lines) => {
    const row = (
      /** @type {any} */ line,
    ) => html`<tr class=${(line.side ?? line.name ?? answer.side) === answer.side ? "defender" : "attacker"}>
      <th scope="row">${line.name ?? line.label}</th><td>${bar(line.chance)}</td>
      <td>${line.text}<small>${line.interval_text}</small></td>
    </tr>`;
    return lines.length
      ? html`<h3>${heading}</h3><table class="shares" id=${id}><tbody>${lines.map(row)}</tbody></table>`
      : nothing;
  };
  const study = (/** @type {string} */ side) => {
    state.side = side;
    simulate().catch(report);
  };
  const sides = Object.fromEntries(answer.sides.map((/** @type {any} */ side) => [side.name, side.name]));
  const others = [answer.all_out, answer.stalemate]
    .filter((end) => end.chance)
    .map((end) => ({ ...end, side: null, name: end.label }));
  return html`<p class="verdict" id="victory">${tr("Victoire", "Victory")} — ${answer.side}${tr(" :", ":")} ${answer.victory.text}
      <small>${answer.victory.interval_text}</small></p>
    ${pills("studied-side", tr("Camp étudié", "Side to study"), sides, answer.side, study)}
    ${table("ends", tr("Issue du combat", "How it ends"), [...answer.sides, ...others])}
    ${table("balance", tr("Victoire, avec un adversaire de plus ou de moins", "Victory, with one opponent more or fewer"), answer.balance)}
    ${table("falls", tr("Risque de tomber", "Risk of falling"), answer.fighters)}
    ${lengthChart("fight-length", answer)}
    <p class="method"><small>${answer.texts.method} ${tr("Hypothèses :", "Assumed:")} ${answer.texts.assumptions.join(tr(" ; ", "; "))}.</small></p>
    ${csvButton("simulation", answer.csv)}`;
}
