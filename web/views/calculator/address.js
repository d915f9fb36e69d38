// Keeping the address and its history entry in step with the draft.
import { config } from "../../runtime/config.js";
import { latest } from "../../runtime/engine.js";
import { fragment, rewrite } from "../../shell/address.js";
import { report } from "../../shell/navigation.js";
import { app } from "../../shell/state.js";
import { local } from "../../ui/local.js";
import { redraw } from "../../ui/redraw.js";
import { calculator, stored } from "./record.js";

const DELAY_MS = 300;

/** The key of each mode's links in the address. */
export const LINK_KEYS = { round: "r", attack: "s" };

let timer = 0;
let behind = false;
/** The link in the address that the draft came from, or gave. @type {string | null} */
let own = null;

const linkHere = () => fragment().get(LINK_KEYS.round) ?? fragment().get(LINK_KEYS.attack);

/** A link that has yet to be opened must keep its entry: once marked, it would pass for a reload of the old draft. */
const isAwaited = () => ![null, own].includes(linkHere());

/** From now on, the history entry is the draft's. */
export function takeAddress() {
  own = linkHere();
  behind = false;
}

/** The draft is another game's, which the history entry knows nothing of. */
export function restartAddress() {
  behind = false;
}

/**
 * Until the fragment catches up, the history entry tells a reload to take the stored draft, or holds the draft if
 * storage is blocked. Writing it is slow, so a run of edits does it once.
 */
export function markAddress() {
  const { draft, visit } = calculator;
  if (isAwaited()) return;
  if (visit) return rewrite(null, { visit: { link: visit.link, draft } });
  if (behind && !local.failed) return;
  behind = true;
  rewrite(null, { game: draft.system, draft: local.failed ? stored() : undefined });
}

export function updateAddressSoon() {
  clearTimeout(timer);
  if (calculator.drawn !== app.catalogue?.example) timer = window.setTimeout(update, config.framed ? 0 : DELAY_MS);
}

async function update() {
  const { draft } = calculator;
  const link = await latest("link", "link", { scenario: draft }).catch(report);
  if (!link || draft !== calculator.draft || isAwaited()) return;
  calculator.link = link;
  if (app.view === calculator.mode && !calculator.visit)
    rewrite({ [LINK_KEYS[calculator.mode]]: link }, { game: draft.system, draft: stored() });
  takeAddress();
  redraw();
}
