// The page's side of the service worker: registering it, and knowing when it holds this version or a newer one.
import { absolute, embedded } from "./embedded.js";

/** @typedef {"unknown" | "ready" | "update" | "unavailable"} Offline */

/** @type {ServiceWorkerRegistration[]} */
const registrations = [];

/**
 * Keep the site for offline use, and tell `listener` how that stands. The single file has nothing to keep.
 * @param {(state: Offline) => void} listener
 */
export async function keepOffline(listener) {
  /** @type {import("./types.js").Manifest | null} */
  const manifest = embedded("manifest");
  if (!manifest?.offline) return;
  const { script, scopes } = manifest.offline;
  try {
    // One worker cannot cover both pages without covering their neighbours too. The second finds its files cached.
    for (const scope of scopes) registrations.push(await register(absolute(script), absolute(scope)));
  } catch {
    // Plain HTTP, blocked storage, a full disk, a file that is missing: the page works all the same, online.
    return listener("unavailable");
  }
  let superseded = false;
  const own = registrations.find(({ scope }) => location.href.startsWith(scope));
  const tell = () => listener(superseded || own?.waiting ? "update" : "ready");
  const follow = () => own?.installing?.addEventListener("statechange", tell);
  own?.addEventListener("updatefound", follow);
  follow();
  // Another tab accepted the new version. This one goes on with its own files until its user wishes otherwise.
  let controller = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    superseded ||= controller !== null;
    controller = navigator.serviceWorker.controller;
    tell();
  });
  tell();
  // An installed application may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  window.addEventListener("online", lookForUpdate);
  lookForUpdate();
}

/** Whether this page came from the service worker. */
export function isKept() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Switch to the version that is waiting, and reload. */
export async function acceptUpdate() {
  await Promise.all(
    registrations.map(async (registration) => {
      if (registration.installing) await reaches(registration.installing, "installed");
      const worker = registration.waiting;
      worker?.postMessage("activate");
      if (worker) await reaches(worker, "activated");
    }),
  );
  location.reload();
}

function lookForUpdate() {
  // It fails when offline, and the next look will do.
  for (const registration of registrations) registration.update().catch(() => {});
}

/**
 * @param {string} script
 * @param {string} scope
 */
async function register(script, scope) {
  const existing = await navigator.serviceWorker.getRegistration(scope);
  if (existing?.scope === scope && existing.active) return existing;
  const registration = await navigator.serviceWorker.register(script, { scope });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, "activated"))) throw new Error("The service worker was not installed.");
  return registration;
}

/**
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState} state
 * @returns {Promise<boolean>} false if the worker is discarded first
 */
function reaches(worker, state) {
  return new Promise((resolve) => {
    const check = () => [state, "redundant"].includes(worker.state) && resolve(worker.state === state);
    worker.addEventListener("statechange", check);
    check();
  });
}
