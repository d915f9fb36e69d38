// Opening a link: a set-up that someone sent, or a creature that a wiki names.
import { call } from "../../runtime/engine.js";
import { CREATURE, rewrite } from "../../shell/address.js";
import { offers, showView, useGame } from "../../shell/navigation.js";
import { app, games } from "../../shell/state.js";
import { packsOf } from "../../storage/packs.js";
import { tr } from "../../ui/language.js";
import { kept } from "../../ui/local.js";
import { same, withValue } from "../../ui/paths.js";
import { readWiki } from "../../ui/shelf.js";
import { takeAddress } from "./address.js";
import { adopt, differs, markSent } from "./editing.js";
import { calculator, progress, restoredAs } from "./record.js";
import { playedPreset } from "./roster.js";

/** A link that is refused leaves the draft as it was. */
export async function openLink(/** @type {string} */ link) {
  if (link.startsWith(CREATURE)) return openVisit(link);
  const reloaded = history.state?.game;
  if (offers(reloaded)) {
    progress.restored = "";
    takeAddress();
    return useGame(reloaded);
  }
  progress.opening = true;
  Object.assign(calculator, { preview: null, mode: app.view });
  try {
    const draft = await call("open_link", { link });
    if (!offers(draft.system)) throw otherGame();
    const ownOptions = await differs(draft);
    useGame(draft.system);
    progress.restored = draft.system;
    const before = kept(`draft.${draft.system}`);
    calculator.past = before ? [restoredAs(before)] : [];
    calculator.visit = null;
    // The address of the reader's own draft is a link too.
    if (!same(withValue(before, "options", undefined), withValue(draft, "options", undefined)))
      markSent(draft.system, true);
    takeAddress();
    adopt(draft, ownOptions);
  } catch (error) {
    takeAddress();
    throw error;
  } finally {
    progress.opening = false;
  }
}

const otherGame = () =>
  new Error(
    tr(
      "Ce lien est pour un autre jeu : ouvrez-le dans l’application complète.",
      "This link is for another game: open it in the full application.",
    ),
  );

/** A creature faces the attacker of the reader's draft; without one, the first of their party, or else the example's. */
async function openVisit(/** @type {string} */ link) {
  const system = new URLSearchParams(link).get("game")?.toLowerCase() || games[0].id;
  const reloaded = history.state?.visit?.link === link ? history.state.visit.draft : null;
  progress.opening = true;
  Object.assign(calculator, { preview: null, mode: app.view });
  try {
    const read = async () => {
      const draft = kept(`draft.${system}`);
      const preset = draft ? undefined : await playedPreset(system);
      return call("packs.visit", { system, packs: packsOf(system), link: link.slice(1), draft, preset });
    };
    // On a first visit, its weapon may be in a pack that has yet to arrive.
    const { draft, fighter, unread } = await read().catch(async () => {
      await readWiki(system);
      return read();
    });
    if (!offers(system)) throw otherGame();
    useGame(system);
    progress.restored = system;
    Object.assign(calculator, { visit: { link, fighter, unread, told: "" }, past: [], link: "" });
    takeAddress();
    adopt(reloaded ?? draft, restoredAs(draft).ownOptions);
  } catch (error) {
    takeAddress();
    throw error;
  } finally {
    progress.opening = false;
  }
}

/** Back to the reader's own draft. */
export function endVisit() {
  progress.restored = "";
  calculator.visit = null;
  rewrite(null, null);
  showView(app.view);
}
