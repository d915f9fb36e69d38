// Keeps one whole version of the site, and answers for its files alone: the folder also holds other people's.
// It is registered twice, for the wiki's page and for the application's folder, and both share one cache.

/** @type {{version: string, wikiPage: string, appFolder: string, appPage: string, assetsFolder: string, assets: Record<string, string>}} */
// @ts-expect-error The build defines it above this script. `assets` maps each path to its integrity hash.
const release = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const at = (/** @type {string} */ path) => new URL(path, worker.location.href).href;
const CACHE = `escarmouche:${at(".")}`;
/** The pages keep their names from one version to the next, so each version's copy has a key of its own. */
const pageKey = (/** @type {string} */ page) => at(`${page}?version=${release.version}`);
const PAGES = [release.wikiPage, release.appPage];
/** The key in the cache for each address of this version. Some hosts redirect to a name without its ".html". */
const KEYS = new Map([[at(release.appFolder), pageKey(release.appPage)]]);
/** How to download each file, by its key. @type {Map<string, () => Promise<Response>>} */
const FILES = new Map();
for (const path of [...PAGES, ...Object.keys(release.assets)]) {
  const key = PAGES.includes(path) ? pageKey(path) : at(path);
  KEYS.set(at(path), key).set(at(path.replace(/\.html$/, "")), key);
  FILES.set(key, () => (path.endsWith(".html") ? fetchPage(path) : fetchAsset(path, release.assets[path])));
}
/** Lists of the files in use: for each registration, by its waiting version, its active one and the one before. */
const LISTS = at(`${release.appFolder}in-use/`);
const listKey = (/** @type {"waiting" | "active" | "previous"} */ role) =>
  `${LISTS}${role}?${encodeURIComponent(worker.registration.scope)}`;

worker.addEventListener("install", (event) => event.waitUntil(exclusively((cache) => store(cache, "waiting"))));
worker.addEventListener("activate", (event) => event.waitUntil(exclusively(tidy).then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(check(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const url = event.request.url.split(/[?#]/)[0];
  if (KEYS.has(url) || url.startsWith(at(release.assetsFolder)))
    event.respondWith(answer(event.request, KEYS.get(url) ?? url));
});

/**
 * @param {Request} request
 * @param {string} key
 */
async function answer(request, key) {
  const kept = await caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  // A response that was redirected may not answer a navigation, but its copy may.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

/** Any script of the origin may delete the cache. Refill it, and tell the page how that stands: see offline.js. */
async function check(/** @type {MessagePort} */ page) {
  const isWhole = async () => (await lacking().catch(() => null))?.length === 0;
  if (!(await isWhole())) page.postMessage("unknown");
  // Whatever stopped it, what the cache holds afterwards is the answer.
  await exclusively((cache) => store(cache, "active")).catch(() => {});
  page.postMessage((await isWhole()) ? "ready" : "incomplete");
}

async function lacking() {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return [...FILES].filter(([key]) => !stored.has(key));
}

/** The two registrations take turns, so that neither downloads or deletes what the other is storing. */
function exclusively(/** @type {(cache: Cache) => Promise<void>} */ task) {
  return worker.navigator.locks.request(CACHE, async () => task(await caches.open(CACHE)));
}

/**
 * Download what the cache lacks. It fails on any file that is missing or not this version's.
 * @param {Cache} cache
 * @param {"waiting" | "active"} role
 */
async function store(cache, role) {
  await Promise.all((await lacking()).map(async ([key, download]) => cache.put(key, await download())));
  await cache.put(listKey(role), new Response(JSON.stringify([...FILES.keys()])));
}

/**
 * The page has just downloaded most of them: take the browser's copy, whatever its age, if it is sound.
 * @param {string} path
 * @param {string} integrity
 */
async function fetchAsset(path, integrity) {
  const response = await fetch(at(path), { integrity, cache: "force-cache" }).catch(() =>
    // No hash can match a .gz file that the browser inflates because the server declares it as an encoding.
    path.endsWith(".gz") ? fetchInflated(path, integrity) : fetch(at(path), { integrity, cache: "reload" }),
  );
  if (!path.endsWith(".js")) return response;
  // A wrong type kept here would outlive its correction on the server.
  const headers = new Headers(response.headers);
  headers.set("Content-Type", "text/javascript");
  return new Response(response.body, { headers });
}

/**
 * @param {string} path
 * @param {string} integrity
 */
async function fetchInflated(path, integrity) {
  const response = await fetch(at(path), { cache: "reload" });
  return response.ok && response.headers.has("Content-Encoding") ? response : fetch(at(path), { integrity });
}

/** Some hosts add to the HTML that they serve. So a page is known by its version, and a document by its title. */
async function fetchPage(/** @type {string} */ path) {
  const response = await fetch(at(path), { cache: "no-cache" });
  const text = await response.clone().text();
  const mark = PAGES.includes(path) ? release.version : "<title>Escarmouche";
  if (!text.includes(mark) || !text.includes("</html>")) throw new Error(`${path} is not this version’s.`);
  return response;
}

/** Delete the files that no version uses. The previous version stays, for the tabs that are still running it. */
async function tidy(/** @type {Cache} */ cache) {
  const [active, waiting] = await Promise.all([cache.match(listKey("active")), cache.match(listKey("waiting"))]);
  if (active) await cache.put(listKey("previous"), active);
  if (waiting) await cache.put(listKey("active"), waiting);
  const stored = (await cache.keys()).map((request) => request.url);
  const lists = stored.filter((url) => url.startsWith(LISTS));
  const listed = await Promise.all(lists.map(async (url) => (await cache.match(url))?.json()));
  const used = new Set([...lists, ...listed.flat()]);
  await Promise.all(stored.filter((url) => !used.has(url)).map((url) => cache.delete(url, { ignoreVary: true })));
}
