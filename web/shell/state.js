// What every view shares.
import { config } from "../runtime/config.js";

export const app = {
  /** The id of the game in use. */
  system: /** @type {string} */ (config.prebuilt.games[0].id),
  view: "round",
  /** The catalogue of `system`; null while it loads. */
  catalogue: /** @type {import("../ui/types.js").Catalogue | null} */ (config.prebuilt.fr.catalogue),
  /** False in the markup rendered at build time. */
  live: false,
  engineReady: false,
  /** A failure that belongs to no form, such as a damaged link. */
  trouble: "",
  /** Counts the failures, since the same one may come again from elsewhere on the page. */
  troubles: 0,
};

/** The games that this delivery offers. @type {{id: string, fr: string, en: string}[]} */
export const games = config.delivery === "wiki" ? config.prebuilt.games.slice(0, 1) : config.prebuilt.games;
