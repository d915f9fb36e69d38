// Set-ups pinned side by side, a chance against a field, and every attack against every defence.
import { html, nothing, svg } from "lit-html";
import { app } from "../../shell/state.js";
import { pinsOf, storePins } from "../../storage/pins.js";
import { Job } from "../../ui/job.js";
import { tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { redraw } from "../../ui/redraw.js";
import { chosenIn, menuOptions } from "../../ui/widgets/choices.js";
import { calculator, change, replace } from "../calculator/state.js";
import { adopted, bar, csvButton, pills } from "./parts.js";

/** @import { Line } from "./parts.js" */

const MOST_PINS = 12;
const TICKS = 6;

const compared = new Job("pins");
const plotted = new Job("plot");
const heat = new Job("heat");
/** @type {string | null} */
let field = null;
let chance = "damage";

const chances = () => ({
  hit: tr("Touche", "Hits"),
  wound: tr("Blesse", "Wounds"),
  out: tr("Hors de combat", "Puts out"),
  damage: tr("Dommages", "Damage"),
});

const pinned = () => pinsOf(app.system);
const setPins = (/** @type {any[]} */ scenarios) => storePins(app.system, scenarios);

export function suspend() {
  for (const job of [compared, plotted, heat]) if (job.running) job.suspend();
}

/** @param {any} scenario null while the calculator is behind its draft */
export function render(scenario) {
  // The plotted field may have gone with the weapon, or with the game.
  if (plotted.error?.field === "field") field = null;
  if (scenario) {
    compared.want("compare", { scenarios: [...pinned(), scenario] });
    plotted.want("plot", { scenario, field });
    heat.want("heat_map", { scenario, chance });
  }
  const full = pinned().length >= MOST_PINS;
  const known = pinned().some((pin) => same(pin, scenario));
  const refused = Number(compared.error?.field?.split(".")[1] ?? -1);
  return html`<section class="card" aria-labelledby="pins-title">
      <h2 id="pins-title">${tr("Côte à côte", "Side by side")}</h2>
      ${compared.show(pinTable)}
      <div class="actions">
        <button type="button" id="pin" ?disabled=${!scenario || known || full} @click=${() => setPins([...pinned(), scenario])}>${tr("Épingler ce réglage", "Pin this set-up")}</button>
        ${pinned()[refused] ? html`<button type="button" @click=${() => unpin(refused)}>${tr("Retirer le réglage refusé", "Remove the refused set-up")}</button>` : nothing}
        ${csvButton("comparaison", compared.answer?.csv)}
        <small>${full ? tr("Retirez-en un pour en épingler un autre.", "Remove one to pin another.") : tr("Puis modifiez les combattants, pour comparer.", "Then change the fighters, to compare.")}</small>
      </div>
    </section>
    ${pills("chance", tr("Mesure", "Figure"), chances(), chance, (id) => (chance = id))}
    <div class="panels">
      <section class="card" aria-labelledby="plot-title">
        <h2 id="plot-title">${tr("Selon un champ", "Against one field")}</h2>${plotted.show(plot)}
      </section>
      <section class="card" aria-labelledby="heat-title">
        <h2 id="heat-title">${tr("Attaque × défense", "Attack × defence")}</h2>${heat.show(heatMap)}
      </section>
    </div>`;
}

const unpin = (/** @type {number} */ index) => setPins(pinned().filter((_, other) => other !== index));

/** A table that may be wider than a phone. */
const scrolling = (/** @type {string} */ label, /** @type {unknown} */ table) =>
  html`<div class="scrolling" role="group" aria-label=${label} tabindex="0">${table}</div>`;

function pinTable(/** @type {any} */ { rows, labels }) {
  const last = rows.length - 1;
  const best = (/** @type {string} */ key) => Math.max(...rows.map((/** @type {Line} */ row) => row[key]));
  const column = (
    /** @type {Line} */ row,
    /** @type {number} */ index,
  ) => html`<li class=${index === last ? "live" : ""}>
    <p class="who"><span class="attacker">${row.attacker}</span> <span class="defender">→ ${row.defender}</span></p>
    <table class="shares"><tbody>${Object.keys(labels).map(
      (key) => html`<tr><th scope="row">${labels[key]}</th>
        <td>${bar(key === "damage" ? row[key] / (best(key) || 1) : row[key])}</td><td>${row.texts[key]}</td></tr>`,
    )}</tbody></table>
    ${
      index === last
        ? html`<small>${tr("Réglage actuel", "Current set-up")}</small>`
        : html`<div class="actions">
          <button type="button" class="quiet" data-pin="load" ?disabled=${compared.stale} @click=${() => replace(pinned()[index])}>${tr("Reprendre", "Load")}</button>
          <button type="button" class="quiet" data-pin="remove" ?disabled=${compared.stale} @click=${() => unpin(index)}>× ${tr("Retirer", "Remove")}</button>
        </div>`
    }
  </li>`;
  return html`<ol class="pins">${rows.map(column)}</ol>`;
}

function plot(/** @type {any} */ answer) {
  /** @type {Line[]} */
  const points = answer.points;
  const top = chance === "damage" ? Math.ceil(Math.max(1, ...points.map((point) => point.damage))) : 1;
  const onChange = (/** @type {Event} */ event) => {
    field = String(chosenIn(answer.fields, event)?.id);
    redraw();
  };
  const row = (/** @type {Line} */ point) => html`<tr class=${point.current ? "current" : ""}>
    <th scope="row">${point.current ? "▸ " : ""}${point.label}${point.set_aside.length ? " *" : ""}</th>
    <td>${bar(point[chance] / top)}</td><td>${point.texts[chance]}</td>
  </tr>`;
  const table = html`<table class="shares" id="plot-table">
    <caption class="unseen">${answer.labels[chance]} — ${answer.label}</caption><tbody>${points.map(row)}</tbody>
  </table>`;
  return html`<div class="field">
      <label for="plot-field">${tr("Champ à faire varier", "Field to vary")}</label>
      <select id="plot-field" @change=${onChange}>${menuOptions(answer.fields, field ?? answer.field)}</select>
    </div>
    <h3 id="plot-axes">${answer.labels[chance]} — ${answer.label}</h3>
    ${
      answer.numeric && points.length > 2
        ? html`${curve(points, top)}<details class="fold slim"><summary>${tr("Tableau", "Table")}</summary>${table}</details>`
        : table
    }
    ${points.some((point) => point.set_aside.length) ? html`<p><small>${tr("* Un autre choix, devenu impossible, a été écarté.", "* Another choice, no longer possible, was set aside.")}</small></p>` : nothing}
    ${csvButton("courbe", answer.csv)}`;
}

function curve(/** @type {Line[]} */ points, /** @type {number} */ top) {
  const [low, high] = [points[0].value, points[points.length - 1].value];
  const x = (/** @type {Line} */ point) => `${(100 * (point.value - low)) / (high - low)}%`;
  const y = (/** @type {Line} */ point) => `${100 - (100 * point[chance]) / top}%`;
  const ticked = new Set([points[0]]);
  for (const point of points)
    if (point.value - ([...ticked].at(-1)?.value ?? 0) >= (high - low) / TICKS) ticked.add(point);
  const level = (/** @type {number} */ share) => {
    const at = `${100 - 100 * share}%`;
    const figure =
      chance === "damage" ? (top * share).toLocaleString(tr("fr", "en")) : tr(`${100 * share} %`, `${100 * share}%`);
    return svg`<line class="rule" x2="100%" y1=${at} y2=${at}></line><text dx="-8" y=${at} dy="4" text-anchor="end">${figure}</text>`;
  };
  const mark = (/** @type {Line} */ point, /** @type {number} */ index) => svg`
    ${index ? svg`<line x1=${x(points[index - 1])} y1=${y(points[index - 1])} x2=${x(point)} y2=${y(point)}></line>` : nothing}
    <circle cx=${x(point)} cy=${y(point)} r=${point.current ? 6 : 3}><title>${point.label} → ${point.texts[chance]}</title></circle>
    ${point.current ? svg`<text class="now" x=${x(point)} y=${y(point)} dy="-11" text-anchor=${index ? "end" : "start"}>${point.texts[chance]}</text>` : nothing}
    ${ticked.has(point) ? svg`<text x=${x(point)} y="100%" dy="20" text-anchor="middle">${point.label}</text>` : nothing}`;
  return html`<div class="curve" aria-hidden="true"><svg>${[0, 0.5, 1].map(level)}${points.map(mark)}</svg></div>`;
}

function heading(/** @type {Line} */ { label }) {
  const [name, ...details] = label.split(" · ");
  return html`${name} <small>${details.join(" · ")}</small>`;
}

function heatMap(/** @type {any} */ { attacks, defences, cells, label, csv }) {
  const values = cells.flat().flatMap((/** @type {any} */ cell) => (cell ? [cell.value] : []));
  const top = Math.max(...values) || 1;
  const cell = (/** @type {Line} */ attack, /** @type {any} */ found, /** @type {Line} */ defence) => {
    if (!found) return html`<td>—</td>`;
    const adopt = () => change(adopted(calculator.draft, { ...attack.changes, ...defence.changes, choices: null }));
    return html`<td style="--heat: ${((45 * found.value) / top).toFixed(0)}%">
      <button type="button" aria-pressed=${attack.current && defence.current} @click=${adopt}>${found.text}</button>
    </td>`;
  };
  const table = html`<table class="heat" id="heat-map">
    <thead><tr><th scope="col">${label}</th>${defences.map((/** @type {Line} */ defence) => html`<th scope="col">${heading(defence)}</th>`)}</tr></thead>
    <tbody>${attacks.map(
      (/** @type {Line} */ attack, /** @type {number} */ row) => html`<tr><th scope="row">${heading(attack)}</th>
        ${defences.map((/** @type {Line} */ defence, /** @type {number} */ column) => cell(attack, cells[row][column], defence))}</tr>`,
    )}</tbody>
  </table>`;
  return html`${scrolling(label, table)}
    <p><small>${tr("Touchez une case pour adopter son attaque et sa défense. Sur un petit écran, le tableau glisse de côté.", "Tap a cell to adopt its attack and its defence. On a small screen, the table slides sideways.")}</small></p>
    ${csvButton("attaques-defenses", csv)}`;
}
