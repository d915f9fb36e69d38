// Advice for one attack, as the calculator and the tracker both show it.
import { html, nothing } from "lit-html";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { keep, kept } from "../../ui/local.js";
import { adopted, csvButton, pills, ranking, stake } from "./parts.js";

/** @import { Source } from "../../ui/advice-fold.js" */
/** @import { Line } from "./parts.js" */

/** Typing goes on undisturbed: advice waits for a pause. */
const PAUSE_MS = 150;

const aims = () => ({
  out: tr("Hors de combat", "Put out"),
  damage: tr("Dommages", "Most damage"),
  unhurt: tr("Rester indemne", "Stay unhurt"),
});

let aim = Object.hasOwn(aims(), kept("advice.aim")) ? kept("advice.aim") : "out";
/** @type {Record<string, Job>} */
const jobs = {};

export const suspend = (/** @type {string} */ id) => jobs[id]?.suspend();

export function render(/** @type {string} */ id, /** @type {Source} */ source) {
  jobs[id] ??= new Job(id);
  const job = jobs[id];
  const { task, request, context, send } = source;
  if (request)
    job.want(task, { ...request, aim, against: "present" }, { context, send, delay: job.answer ? PAUSE_MS : 0 });
  else job.suspend();
  const choose = (/** @type {string} */ chosen) => {
    aim = chosen;
    keep("advice.aim", aim);
  };
  // A line about an earlier attack must not be adopted for this one.
  const adopt = (/** @type {Line} */ line) =>
    (!job.stale || !context) && source.adopt(line, (document) => adopted(document, line.changes));
  return html`<div class="advice">
    ${pills(`${id}-aim`, tr("Objectif", "Aim"), aims(), aim, choose)}
    ${job.show((answer) => lists(id, answer, adopt))}
  </div>`;
}

function lists(/** @type {string} */ id, /** @type {any} */ answer, /** @type {(line: Line) => void} */ adopt) {
  const { labels } = answer;
  const short = { ...labels, damage: tr("Dommages", "Damage") };
  const figures = (/** @type {string[]} */ keys) => (/** @type {Line} */ line) =>
    keys.filter((key) => key !== "backlash" || line.backlash).map((key) => stake(short[key], line.texts[key]));
  const list = (/** @type {string} */ part, /** @type {string} */ title, /** @type {string[]} */ keys) =>
    answer[part].length
      ? html`<div><h3>${title}</h3>${ranking(`${id}-${part}`, answer[part], { few: 3, adopt, figures: figures(keys), remark: (line) => line.remark })}</div>`
      : nothing;
  return html`${answer.note ? html`<p class="notice">${answer.note}</p>` : nothing}<div class="lists">${list("attacks", tr(`Attaques, face à « ${answer.against} »`, `Attacks, against “${answer.against}”`), ["wound", "out", "damage", "unhurt"])}
    ${answer.defences.length > 1 ? list("defences", tr("Défenses, face à cette attaque", "Defences, against this attack"), ["unhurt", "out", "damage", "backlash"]) : nothing}
    </div>${effects(answer, short)}
    <p><small>${tr(
      "« Indemne » : la chance, pour celui qui choisit, de ne pas être blessé ; l’attaquant subit ensuite l’attaque la plus dangereuse de sa cible. Une attaque préparée est classée par round dépensé.",
      "“Unhurt” is the chooser’s chance of taking no wound; the attacker then faces the target’s most dangerous attack. A prepared attack is ranked per round spent.",
    )}</small></p>
    ${csvButton("conseils", answer.csv)}`;
}

function effects(/** @type {any} */ { effects: lines, names }, /** @type {Record<string, string>} */ labels) {
  if (!lines.length) return nothing;
  const item = (/** @type {Line} */ line) => html`<li>
    <b>${line.label}</b> <small>${names[line.owner] ?? "situation"}</small>
    <span class="stakes">${
      line.idle
        ? tr("ne change rien ici", "changes nothing here")
        : ["hit", "wound", "out", "damage"].filter((key) => line[key]).map((key) => stake(labels[key], line.texts[key]))
    }</span>
  </li>`;
  return html`<h3>${tr("Ce que change chaque effet", "What each effect changes")}</h3><ul class="worth">${lines.map(item)}</ul>`;
}
