// Reading a pack from a file or from pasted text.
import { html } from "lit-html";
import { call } from "../../runtime/engine.js";
import { app } from "../../shell/state.js";
import { tr } from "../../ui/language.js";
import { contentOf, fileButton } from "../roster/files.js";
import { failAt, mergePack, myName, packOutcome, tell } from "./own.js";

const AT = "pack-import";
const LONGEST_NAME = 80;

/** A pack's own JSON keeps its name. Anything else takes that of its file, and pasted tables go to the game master's. */
async function take(/** @type {object} */ content, /** @type {string} */ file = "") {
  const { system } = app;
  tell({ at: AT, text: tr("Lecture…", "Reading…") });
  const name = file.replace(/\.\w+$/, "").slice(0, LONGEST_NAME) || myName();
  const { pack, unread, problems } = await call("read_pack", { ...content, system, name });
  const remarks = [...problems, ...unread].map(({ message }) => message);
  if (!Object.values(pack).some(Array.isArray))
    throw new Error(`${tr("Rien n’a été importé.", "Nothing was imported.")} ${remarks.slice(0, 3).join(" ")}`);
  const arrival = { pack, source: file || undefined, date: Date.now(), unread: remarks };
  const { added, differ, undo } = await mergePack(system, arrival, true);
  const text = [
    tr(`Lignes ajoutées à « ${pack.name} » : ${added}.`, `Rows added to “${pack.name}”: ${added}.`),
    differ.length && tr(`Remplacé : ${differ.join(", ")}.`, `Replaced: ${differ.join(", ")}.`),
    problems.length &&
      tr(`Écartées : ${problems.length}, voir « Non lu ».`, `Set aside: ${problems.length}, see “Not read”.`),
  ];
  tell({ at: AT, text: text.filter(Boolean).join(" "), undo });
  return !problems.length;
}

async function takeFiles(/** @type {File[]} */ files) {
  for (const file of files) await take(await contentOf(file), file.name);
}

export function importPanel() {
  const onPaste = async () => {
    const area = /** @type {HTMLTextAreaElement} */ (document.getElementById("pack-text"));
    if (await take({ text: area.value }).catch(failAt(AT))) area.value = "";
  };
  return html`<details class="fold" id="pack-import"><summary>${tr("Importer un pack", "Import a pack")}</summary>
    <div class="field">
      <label for="pack-text">${tr("Des cellules de tableur, ou un tableau du wiki", "A spreadsheet’s cells, or a wiki’s table")}</label>
      <textarea id="pack-text" rows="4" spellcheck="false"></textarea>
    </div>
    <div class="actions">
      <button type="button" id="read-pack" @click=${onPaste}>${tr("Lire ce texte", "Read this text")}</button>
      ${fileButton("pack-files", tr("Choisir un fichier…", "Choose a file…"), (files) => takeFiles(files).catch(failAt(AT)))}
    </div>
    ${packOutcome(AT)}
  </details>`;
}
