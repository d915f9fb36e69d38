// A saved fight, played thousands of times from where it stands, or tuned.
import { html, nothing } from "lit-html";
import { call, latest } from "../../runtime/engine.js";
import { report, showView } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { listFights, loadFight } from "../../storage/fights.js";
import { fields, fold, refusals } from "../../ui/controls.js";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { same, withValue } from "../../ui/paths.js";
import { newSeed } from "../../ui/prompts.js";
import { redraw } from "../../ui/redraw.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { takeUp } from "./bench.js";
import { poorHabits, unkept } from "./conduct.js";
import { details, summary } from "./outcome.js";
import { csvButton, pills } from "./parts.js";
import * as tuning from "./tuning.js";

/** @import { Control, Refusal } from "../../ui/types.js" */

const job = new Job("simulation");

const state = {
  /** The saved fights of the current game; null until they are known. @type {{id: string, label: string}[] | null} */
  fights: null,
  chosen: String(kept("analysis.fight") ?? ""),
  question: kept("analysis.question") === "tune" ? "tune" : "who",
  /** What the job is about. @type {{id: string, draft: object, request: object, revision?: number} | null} */
  asked: null,
  /** That of the simulated fight, as it is stored now. */
  revision: /** @type {number | undefined} */ (0),
  side: "",
  draft: /** @type {{sides?: {side: string}[]}} */ ({}),
  drawn: {},
  form: /** @type {{controls: Control[], errors: Refusal[], effective: object, sides?: string[], keep?: object | null} | null} */ (
    null
  ),
  /** The fight that the form is about. @type {{id: string, fight: any}} */
  about: { id: "", fight: null },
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
  const id = state.chosen;
  const fight = id ? await loadFight(id) : null;
  const form = await latest("simulation-settings", "analysis.settings", { settings: draft, fight }).catch(report);
  if (!form) return;
  Object.assign(state, { form, drawn: draft, about: { id, fight } });
  redraw();
  if (state.question === "tune" && state.chosen) await takeUp(state.chosen, { ...form.effective, side: state.side });
}

function withoutSides() {
  const { sides, ...rest } = state.draft;
  return rest;
}

/** The fight has just taken the settings, or a better habit. */
async function changed(/** @type {boolean} */ again) {
  await refresh();
  if (again) await simulate();
}

function pose(/** @type {string} */ question, id = state.chosen) {
  if (id !== state.chosen) Object.assign(state, { side: "", draft: withoutSides() });
  Object.assign(state, { question, chosen: id });
  keep("analysis.question", question);
  keep("analysis.fight", id);
  if (question !== "tune") tuning.stop();
  else if (job.running) {
    job.cancel();
    job.suspend();
  }
}

function turnTo(/** @type {string} */ question, id = state.chosen) {
  pose(question, id);
  describe().catch(report);
}

/** Simulate a fight: by default the one that is chosen. */
export async function simulate(id = state.chosen) {
  pose("who", id);
  const { draft } = state;
  const fight = await loadFight(id);
  const form = await call("analysis.settings", { settings: draft, fight });
  Object.assign(state, { form, drawn: draft, about: { id, fight } });
  if (form.errors.length) return;
  // The seed is drawn here, so that every worker, and a change of language, plays the same fights.
  const request = { seed: newSeed() % 1e9, ...form.effective, side: state.side, fight };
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
    const sides = form.sides?.map((side) => state.draft.sides?.find((each) => each.side === side) ?? { side });
    state.draft = withValue({ ...state.draft, sides }, path, value);
    describe().catch(report);
  };
  const settings = { id: "simulation", draft: state.draft, drawn: state.drawn, edit };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (state.question === "who") simulate().catch(report);
  };
  const onChoose = (/** @type {Event} */ event) => turnTo(state.question, String(chosenIn(fights, event)?.id));
  const questions = { who: tr("Qui gagne ?", "Who wins?"), tune: tr("Régler la difficulté", "Tune the difficulty") };
  const heading = html`${title()}
    <div class="field">
      <label for="simulated-fight">${tr("Combat", "Fight")}</label>
      <select id="simulated-fight" @change=${onChoose}>${menuOptions(fights, state.chosen)}</select>
    </div>
    ${pills("fight-question", tr("Question", "Question"), questions, state.question, turnTo)}`;
  const { id, fight } = state.about;
  const subject = {
    id,
    revision: fight?.revision,
    request: { ...form.effective, seed: 0, fights: null, balance: false, fight },
    keep: form.keep ?? null,
    changed: () => changed(state.question === "who" && state.asked?.id === id),
  };
  const habits = id === state.chosen && !form.errors.length ? poorHabits(subject, state.question === "who") : nothing;
  if (state.question === "tune") {
    const controls = form.controls.filter((control) => !["fights", "balance"].includes(control.path));
    return html`<div class="panels"><form class="card tuned-fight" aria-labelledby="groups-title" novalidate @submit=${onSubmit}>
      ${heading}${fold(tr("Tactique et moral", "Tactics and morale"), controls, fields(controls, settings), false)}${unkept(subject)}${habits}
    </form></div>${tuning.render()}`;
  }
  const { asked } = state;
  const shown = asked?.id === state.chosen;
  if (shown) job.want("simulate", asked.request, { about: null });
  else job.cancel();
  const old = shown && (asked.revision !== state.revision || !same(asked.draft, state.draft));
  return html`<div class="panels narrow-first">
    <form class="card" aria-labelledby="groups-title" novalidate @submit=${onSubmit}>${heading}
      ${fields(form.controls, settings)}${refusals(form.errors, settings)}${unkept(subject)}
      <button type="submit" class="primary" id="simulate">${tr("Simuler", "Simulate")}</button>${habits}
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
  const study = (/** @type {string} */ side) => {
    state.side = side;
    simulate().catch(report);
  };
  const sides = Object.fromEntries(answer.sides.map((/** @type {any} */ side) => [side.name, side.name]));
  return html`${summary(answer, "victory")}
    ${pills("studied-side", tr("Camp étudié", "Side to study"), sides, answer.side, study)}
    ${details(answer)}${csvButton("simulation", answer.csv)}`;
}
