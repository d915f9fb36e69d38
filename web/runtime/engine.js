// The page's door to the Python engine: a queue of calls, served by a worker that is replaced if it dies.
import { explain } from "./causes.js";
import { config } from "./config.js";
import { summary } from "./faults.js";
import { whenNearViewport } from "./frame.js";
import { takeHeadStart } from "./head-start.js";
import { Session } from "./session.js";

/** @typedef {import("./causes.js").Fault} Fault */

/**
 * @typedef {object} Status
 * @property {"waiting" | "loading" | "ready" | "failed"} state
 * @property {number} progress from 0 to 1
 * @property {import("./causes.js").Words} [cause] why it failed; when ready, why the last call could not be served
 */

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {string} [key]
 * @property {(value: any) => void} resolve
 * @property {(error: EngineError) => void} reject
 */

/** A worker that dies this many times without answering in between is not replaced until the user asks. */
const MOST_CRASHES = 2;

export class EngineError extends Error {
  /** @param {{field: string, code: string, message: string}} error */
  constructor({ field, code, message }) {
    super(message);
    this.name = "EngineError";
    this.field = field;
    this.code = code;
    /** True if the status says this already, with a way to try again. */
    this.shown = false;
  }
}

/** @type {Status} */
let status = { state: "waiting", progress: 0 };
/** @type {"fr" | "en"} */
let language = "fr";
/** @type {Session | undefined} */
let session;
/** @type {Job[]} */
let queue = [];
/** @type {Job | undefined} */
let running;
let failedStarts = 0;
let crashes = 0;
let needsReload = false;
let wasReady = false;
let memory = 0;
/** @type {Set<(status: Status) => void>} */
const statusListeners = new Set();
/** @type {Set<() => void>} */
const restartListeners = new Set();

/** Load the engine: at once, or in a frame, when the reader nears it. */
export function start() {
  if (config.framed) whenNearViewport(startNow);
  else startNow();
}

/**
 * Calls are served in order, and each once. Those made before the engine is ready wait for it.
 * @param {string} name
 * @param {unknown} [payload]
 * @returns {Promise<any>} rejects with an EngineError
 */
export function call(name, payload) {
  return enqueue(name, payload);
}

/**
 * Like `call`, for an answer that a newer call with the same key makes useless: it then resolves to null.
 * @param {string} key
 * @param {string} name
 * @param {unknown} [payload]
 * @returns {Promise<any>}
 */
export function latest(key, name, payload) {
  for (const job of [running, ...queue]) if (job?.key === key) job.resolve(null);
  queue = queue.filter((job) => job.key !== key);
  return enqueue(name, payload, key);
}

/** The language of the calls made from now on. */
export function setLanguage(/** @type {"fr" | "en"} */ lang) {
  language = lang;
  setStatus(status);
}

/** The listener is called at once, then at each change of status or language. Returns the way to stop listening. */
export function onStatus(/** @type {(status: Status) => void} */ listener) {
  statusListeners.add(listener);
  listener(status);
  return () => statusListeners.delete(listener);
}

/** The listener is called when the engine can serve again what it could not. Its calls pass those that are waiting. */
export function onRestart(/** @type {() => void} */ listener) {
  restartListeners.add(listener);
  return () => restartListeners.delete(listener);
}

/** Try again after the failure that the status shows. It may reload the page, which the views' state must outlive. */
export function retry() {
  if (needsReload) location.reload();
  else if (status.state === "failed") launch();
  else if (status.cause) resume();
}

function startNow() {
  if (status.state === "waiting") launch();
}

function launch() {
  setStatus({ state: "loading", progress: 0 });
  session = takeHeadStart(hear) ?? new Session(failedStarts, hear);
}

/** @param {Status} next */
function setStatus(next) {
  status = next;
  document.documentElement.dataset.engine = next.state === "waiting" ? "loading" : next.state;
  for (const listener of statusListeners) listener(status);
}

/**
 * @param {string} name
 * @param {unknown} payload
 * @param {string} [key]
 */
function enqueue(name, payload, key) {
  return new Promise((resolve, reject) => {
    try {
      const request = JSON.stringify({ call: name, payload: payload ?? null, lang: language });
      queue.push({ request, key, resolve, reject });
    } catch (error) {
      reject(errorFor({ code: "not_json", detail: summary(error) }));
    }
    serveNext();
  });
}

function serveNext() {
  if (running || status.state !== "ready") return;
  running = queue.shift();
  if (running) session?.send(running.request);
}

/** @param {import("./types.js").Message} message */
function hear(message) {
  if (message.type === "progress") {
    const moved = status.state === "loading" && message.progress >= status.progress + 0.01;
    if (moved) setStatus({ state: "loading", progress: message.progress });
    return;
  }
  const job = running;
  running = undefined;
  if (message.type === "ready") resume();
  else if (message.type === "reply") settle(job, message);
  else {
    if (message.type === "dead") replaceWorker(message.fault);
    else if (message.fault.code !== "internal") setStatus({ ...status, cause: explain(message.fault) });
    // Whatever killed the worker may be in the request, so it is never sent again.
    job?.reject(Object.assign(errorFor(message.fault), { shown: Boolean(status.cause) }));
  }
  serveNext();
}

function resume() {
  const waiting = queue;
  queue = [];
  if (wasReady) for (const listener of restartListeners) listener();
  const renewed = new Set(queue.map((job) => job.key).filter(Boolean));
  for (const job of waiting) {
    if (renewed.has(job.key)) job.resolve(null);
    else queue.push(job);
  }
  wasReady = true;
  setStatus({ state: "ready", progress: 1 });
  serveNext();
}

/**
 * @param {Job | undefined} job
 * @param {{text: string, memory: number}} message
 */
function settle(job, message) {
  const reply = JSON.parse(message.text);
  memory = message.memory;
  if (queue.length === 0) crashes = 0;
  if ("error" in reply) job?.reject(new EngineError(reply.error));
  else job?.resolve(reply.ok);
}

/** @param {Fault} fault */
function replaceWorker(fault) {
  const started = status.state === "ready";
  if (started && ++crashes < MOST_CRASHES) return launch();
  if (!started) failedStarts++;
  crashes = 0;
  // A page keeps its policy and its list of files until it reloads, and the server may have moved on from both.
  needsReload = ["csp", "wasm", "page"].includes(fault.code) || (fault.code === "missing" && failedStarts > 1);
  setStatus({ state: "failed", progress: 0, cause: explain(fault) });
}

/** @param {Fault} fault */
function errorFor(fault) {
  return new EngineError({ field: "", code: fault.code, message: explain(fault)[language] });
}

// The views import this module at build time too, where there is no window.
if (typeof window !== "undefined") {
  /** @type {typeof call} */
  const callNow = (name, payload) => {
    startNow();
    return call(name, payload);
  };
  Object.assign(window, { escarmouche: { call: callNow, memory: () => memory } });
}
