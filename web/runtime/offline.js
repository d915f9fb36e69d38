// The page's side of the service worker: registering it, and knowing when it holds this version or a newer one.
import { absolute, embedded } from "./embedded.js";

/** @typedef {"unknown" | "ready" | "incomplete" | "update" | "unavailable"} Offline */

/** @type {ServiceWorkerRegistration[]} */
let registrations = [];

/**
 * Keep the site for offline use, and tell `listener` how that stands. The single file has nothing to keep.
 * @param {(state: Offline) => void} listener
 */
export async function keepOffline(listener) {
  /** @type {import("./types.js").Manifest | null} */
  const manifest = embedded("manifest");
  if (!manifest?.offline) return;
  const scopes = manifest.offline.scopes.map(absolute);
  // A host that drops ".html" has moved the wiki's page out of its scope.
  const here = location.origin + location.pathname;
  if (scopes.includes(`${here}.html`)) scopes.push(here);
  registrations = [];
  try {
    // One worker cannot cover both pages without covering their neighbours too. The second finds its files cached.
    for (const scope of scopes) registrations.push(await register(absolute(manifest.offline.script), scope));
  } catch (error) {
    // The page works all the same, online.
    if (!(error instanceof NotInstalled)) return listener("unavailable");
    window.addEventListener("online", () => keepOffline(listener), { once: true });
    return listener("incomplete");
  }
  let superseded = false;
  /** @type {Offline} */
  let kept = "unknown";
  const own = registrations.find(({ scope }) => here.startsWith(scope)) ?? registrations[0];
  const tell = () => listener(superseded || own.waiting ? "update" : kept);
  const follow = () => own.installing?.addEventListener("statechange", tell);
  own.addEventListener("updatefound", follow);
  follow();
  // Another tab accepted the new version. This one goes on with its own files until its user wishes otherwise.
  let controller = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    superseded ||= controller !== null;
    controller = navigator.serviceWorker.controller;
    tell();
  });
  const look = () => {
    for (const registration of registrations) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        if (registration === own) kept = data;
        tell();
      };
      registration.active?.postMessage("check", [port2]);
      // It fails when offline, and the next look will do.
      registration.update().catch(() => {});
    }
  };
  tell();
  // An installed application may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  window.addEventListener("online", look);
  look();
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

/** The browser would keep the site, but a file did not arrive or did not fit. */
class NotInstalled extends Error {}

/**
 * @param {string} script
 * @param {string} scope
 */
async function register(script, scope) {
  const existing = await navigator.serviceWorker.getRegistration(scope);
  if (existing?.scope === scope && existing.active) return existing;
  const registration = await navigator.serviceWorker.register(script, { scope }).catch((error) => {
    // A failed download is a TypeError, and a refusal a DOMException.
    throw error instanceof TypeError ? new NotInstalled() : error;
  });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await reaches(worker, "activated"))) throw new NotInstalled();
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
