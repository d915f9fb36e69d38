// The wiki's packs: the pages that the administrator lists. Whatever goes wrong with one, its last good copy stays.
import { config } from "../../runtime/config.js";
import { embedded } from "../../runtime/embedded.js";
import { call } from "../../runtime/engine.js";
import { causeOf } from "../../shell/navigation.js";
import { games } from "../../shell/state.js";
import { keepPacks, keptPacks, MOST_PACKS } from "../../storage/packs.js";
import { language, tr } from "../../ui/language.js";
import { same } from "../../ui/paths.js";
import { fetchHere } from "./fetching.js";

/** @import { Kept } from "../../storage/packs.js" */

const MOST_BYTES = 500_000;
/** Ten such copies leave the browser's storage room for the reader's own things. */
const MOST_KEPT = 200_000;
const LONGEST_NAME = 80;

/** Each line of the list is `address | name | game`, of which only the first is needed. */
function pagesIn(/** @type {string} */ list, /** @type {string} */ system) {
  return list
    .split("\n")
    .map((line) => line.split("|").map((part) => part.trim()))
    .filter(([address, , game]) => address && !address.startsWith("#") && (game || games[0].id) === system)
    .slice(0, MOST_PACKS)
    .map(([address, name]) => ({ source: address, name: (name || titleIn(address)).slice(0, LONGEST_NAME) }));
}

function titleIn(/** @type {string} */ address) {
  const [path, query] = address.split("#")[0].split("?");
  const title = new URLSearchParams(query).get("title") ?? new URLSearchParams(`=${path.split("/").at(-1)}`).get("");
  return title?.replaceAll("_", " ") || "Wiki";
}

export async function readPages(/** @type {string} */ system, /** @type {string} */ list) {
  const pages = pagesIn(list, system);
  const present = () =>
    pages.map(
      (page) => keptPacks("wiki", system).find(({ source }) => source === page.source) ?? { ...page, pack: null },
    );
  const store = (/** @type {Kept[]} */ next) =>
    same(next, keptPacks("wiki", system)) || keepPacks("wiki", system, next);
  store(present());
  await Promise.all(
    pages.map(async (page, index) => {
      const now = await updated(system, { ...present()[index], ...page });
      store(present().map((each, at) => (at === index ? now : each)));
    }),
  );
}

/** @returns {Promise<Kept>} */
async function updated(/** @type {string} */ system, /** @type {Kept} */ { failure: _, ...before }) {
  const { source = "", name } = before;
  let digest = "";
  try {
    const text = await download(source);
    // The engine is not given the same text twice, even one that it could not finish.
    digest = digestOf([embedded("manifest")?.version, language(), name, text].join());
    if (digest === before.digest) return before;
    const { pack, unread, problems } = await call("read_pack", { system, name, text });
    const remarks = [...problems, ...unread].map(({ message }) => message);
    const after = { source, name, digest, pack, unread: remarks, date: Date.now() };
    if (!Object.values(pack).some(Array.isArray)) return { ...before, digest, refusal: remarks[0] };
    if (JSON.stringify(after).length > MOST_KEPT) return { ...before, digest, refusal: tooLarge() };
    return after;
  } catch (error) {
    const { field, code } = Object(error);
    const final = field || ["silent", "crashed"].includes(code);
    return final ? { ...before, digest, refusal: causeOf(error) } : { ...before, failure: causeOf(error) };
  }
}

const tooLarge = () => tr("La page est trop longue : découpez-la.", "The page is too long: split it.");

async function download(/** @type {string} */ address) {
  const unreachable = () => {
    throw new Error(
      tr(
        "La page ne répond pas, ou n’est pas sur ce site : vérifiez la connexion, ou prévenez son administrateur.",
        "The page does not answer, or is not on this site: check the connection, or tell its administrator.",
      ),
    );
  };
  const response = await fetchHere(new URL(address, config.packListUrl).href).catch(unreachable);
  if (!response.ok || !response.body) {
    throw new Error(
      tr(
        `La page est introuvable ou refusée (${response.status}) : prévenez l’administrateur du site.`,
        `The page is missing or refused (${response.status}): tell the site’s administrator.`,
      ),
    );
  }
  const reader = response.body.getReader();
  const pieces = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { value } = await reader.read().catch(unreachable);
    if (!value) return new Blob(pieces).text();
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Error(tooLarge());
}

/** FNV-1a: `crypto.subtle` is missing on plain HTTP. */
function digestOf(/** @type {string} */ text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}
