// Taking the log away: as Markdown or wikitext, or on paper.
import { html, nothing } from "lit-html";
import { copyButton, saveFile } from "../../ui/export.js";
import { tr } from "../../ui/language.js";
import { printAlone } from "../../ui/print.js";
import { inOrder } from "./play.js";
import { ask } from "./session.js";

/** @import { FightView, Logged } from "./types.js" */

const FORMATS = [
  { id: "markdown", label: () => "Markdown", extension: "md", type: "text/markdown" },
  { id: "wikitext", label: () => tr("Wikitexte", "Wikitext"), extension: "wiki.txt", type: "text/plain" },
];

let format = FORMATS[0];
let steps = true;

async function written() {
  let text = "";
  await inOrder(async () => {
    text = await ask("export_log", { format: format.id, steps });
  });
  return text;
}

function paper(/** @type {string} */ name, /** @type {Logged[]} */ log) {
  const entry = (/** @type {Logged} */ { round, summary, overruled, steps: lines }, /** @type {number} */ index) =>
    html`${round === log[index - 1]?.round ? nothing : html`<h2>${round ? `Round ${round}` : tr("Préparation", "Preparation")}</h2>`}
    <div class="entry"><p>${overruled ? html`<s>${summary}</s>` : summary}</p>
      ${steps && lines.length ? html`<small>${lines.map((step) => step.text).join(" · ")}</small>` : nothing}</div>`;
  return html`<h1>${name}</h1>${log.map(entry)}`;
}

export function logExport(/** @type {FightView} */ view) {
  const download = async () => {
    const { extension, type } = format;
    const text = await written();
    if (text) saveFile(`${view.name || "journal"}.${extension}`, text, type);
  };
  const print = () => inOrder(async () => printAlone(paper(view.name, await ask("log"))));
  const pill = (/** @type {typeof format} */ each) => {
    const choose = () => {
      format = each;
    };
    return html`<label class="pill"><input type="radio" name="log-format" value=${each.id} .checked=${each === format} @change=${choose}><span>${each.label()}</span></label>`;
  };
  const onSteps = (/** @type {Event} */ event) => {
    steps = /** @type {HTMLInputElement} */ (event.target).checked;
  };
  return html`<details class="fold" id="log-export">
    <summary>${tr("Exporter le journal", "Export the log")}</summary>
    <div class="actions">
      <div class="pills" role="radiogroup" aria-label="Format">${FORMATS.map(pill)}</div>
      <label class="tick"><input type="checkbox" id="log-steps" .checked=${steps} @change=${onSteps}> ${tr("Avec les explications", "With the explanations")}</label>
    </div>
    <div class="actions">
      ${copyButton("copy-log", tr("Copier", "Copy"), written)}
      <button type="button" id="save-log" @click=${download}>${tr("Télécharger", "Download")}</button>
      <button type="button" id="print-log" @click=${print}>${tr("Imprimer", "Print")}</button>
    </div>
  </details>`;
}
