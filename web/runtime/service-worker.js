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
const PAGES = new Map([
  [at(release.wikiPage), release.wikiPage],
  [at(release.appPage), release.appPage],
  [at(release.appFolder), release.appPage],
]);
/** Lists of the files in use: for each registration, by its waiting version, its active one and the one before. */
const LISTS = at(`${release.appFolder}in-use/`);
const listKey = (/** @type {"waiting" | "active" | "previous"} */ role) =>
  `${LISTS}${role}?${encodeURIComponent(worker.registration.scope)}`;

worker.addEventListener("install", (event) => event.waitUntil(exclusively(store)));
worker.addEventListener("activate", (event) => event.waitUntil(exclusively(tidy).then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.data === "activate" && worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const url = event.request.url.split(/[?#]/)[0];
  const page = PAGES.get(url);
  if (page) event.respondWith(answer(event.request, pageKey(page)));
  else if (url.startsWith(at(release.assetsFolder))) event.respondWith(answer(event.request, url));
});

/**
 * @param {Request} request
 * @param {string} key
 */
async function answer(request, key) {
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => null)) ?? fetch(request);
}

/** The two registrations take turns, so that neither downloads or deletes what the other is storing. */
function exclusively(/** @type {(cache: Cache) => Promise<void>} */ task) {
  return worker.navigator.locks.request(CACHE, async () => task(await caches.open(CACHE)));
}

/** Download what the cache lacks. Any file that is missing or not this version's fails the installation. */
async function store(/** @type {Cache} */ cache) {
  /** @type {Map<string, () => Promise<Response>>} */
  const files = new Map();
  for (const [path, integrity] of Object.entries(release.assets))
    files.set(at(path), () => fetchAsset(path, integrity));
  for (const page of PAGES.values()) files.set(pageKey(page), () => fetchPage(page));
  await Promise.all(
    [...files].map(async ([key, download]) => {
      if (!(await cache.match(key, { ignoreVary: true }))) await cache.put(key, await download());
    }),
  );
  await cache.put(listKey("waiting"), new Response(JSON.stringify([...files.keys()])));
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

/** A page is known by the version written in it, not by a hash, since some hosts add to the HTML that they serve. */
async function fetchPage(/** @type {string} */ page) {
  const response = await fetch(at(page), { cache: "no-cache" });
  const text = await response.clone().text();
  if (!text.includes(release.version) || !text.includes("</html>")) throw new Error(`${page} is of another version.`);
  // A redirected response, as from a host that drops ".html", may not answer a navigation.
  return new Response(response.body, { headers: response.headers });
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
