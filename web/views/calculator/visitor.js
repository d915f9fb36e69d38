// The notice above a creature that a wiki's link has brought.
import { html, nothing } from "lit-html";
import { report } from "../../shell/navigation.js";
import { tr } from "../../ui/language.js";
import { redraw } from "../../ui/redraw.js";
import { calculator, endVisit } from "./state.js";

let busy = false;

export function visitorNotice() {
  const { visit } = calculator;
  if (!visit) return nothing;
  const run = (/** @type {"addToFight" | "keepInRoster"} */ name) => async () => {
    if (busy) return;
    busy = true;
    try {
      visit.told = (await (await import("../packs/visitor.js"))[name](visit.fighter)) ?? "";
    } catch (error) {
      report(error);
    }
    busy = false;
    redraw();
  };
  const about = tr(
    "vient d’un lien : votre propre duel reste tel quel.",
    "comes from a link: your own duel stays as it is.",
  );
  return html`<p class="notice" role="status" id="visitor">
    <span><b>${visit.fighter.sheet.name}</b> ${about} ${visit.told}${visit.unread.map(({ message }) => html`<small>${message}</small>`)}</span>
    <button type="button" id="visitor-join" class="primary" @click=${run("addToFight")}>${tr("Ajouter à mon combat", "Add to my fight")}</button>
    <button type="button" id="visitor-keep" @click=${run("keepInRoster")}>${tr("Garder", "Keep")}</button>
    <button type="button" id="visitor-leave" class="quiet" @click=${endVisit}>${tr("Revenir à mon duel", "Back to my duel")}</button>
  </p>`;
}
