// One worker, from its start to its death, however that comes: an error, a script that never ran, or silence.
import { absolute, embedded } from "./embedded.js";
import { diagnose, summary } from "./faults.js";

/** @typedef {import("./causes.js").Fault} Fault */

/** @typedef {import("./types.js").Message} Message */

/** Seconds that a worker may stay silent while something is expected of it. One killed for memory says nothing. */
const PATIENCE = 45;

export class Session {
  /** @type {Worker | undefined} */
  #worker;
  #listener;
  #watch = 0;
  #heard = false;
  #ready = false;
  #dead = false;

  /**
   * @param {number} attempt how many starts have failed before this one
   * @param {(message: Message) => void} listener hears nothing after "dead"
   */
  constructor(attempt, listener) {
    this.#listener = listener;
    /** @type {import("./types.js").Manifest | null} */
    const manifest = embedded("manifest");
    if (!manifest) this.#die({ code: "page" });
    else if (typeof WebAssembly === "undefined") this.#die({ code: "wasm" });
    else this.#start(manifest, attempt);
  }

  /** The listener hears nothing more. */
  end() {
    this.#dead = true;
    clearInterval(this.#watch);
    this.#worker?.terminate();
  }

  /** @param {unknown} message */
  send(message) {
    this.#worker?.postMessage(message);
    this.#expect();
  }

  /**
   * @param {import("./types.js").Manifest} manifest
   * @param {number} attempt
   */
  #start({ files, wheelName, lockInfo }, attempt) {
    for (const file of Object.values(files)) file.url = absolute(file.url);
    const script = files["worker.js"];
    const onError = async (/** @type {string} */ detail) =>
      this.#die(this.#heard ? { code: "crashed", detail } : await diagnose([script], detail));
    try {
      this.#worker = new Worker(script.url, { type: "module", name: "escarmouche" });
    } catch (error) {
      onError(summary(error));
      return;
    }
    this.#worker.onerror = (event) => {
      event.preventDefault();
      onError(event.message || "Worker");
    };
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.send({ files, wheelName, lockInfo, attempt, touchPoints: navigator.maxTouchPoints });
  }

  /** @param {Message} message */
  #hear(message) {
    if (this.#dead) return;
    this.#heard = true;
    this.#ready ||= message.type === "ready";
    clearInterval(this.#watch);
    if (message.type === "progress") this.#expect();
    if (message.type === "dead") this.#die(message.fault);
    else this.#listener(message);
  }

  /** Counts ticks, not time, so that a phone that slept does not wake up to a verdict of silence. */
  #expect() {
    clearInterval(this.#watch);
    let ticks = 0;
    this.#watch = window.setInterval(() => {
      if (++ticks >= PATIENCE) this.#die({ code: this.#ready ? "silent" : "stalled" });
    }, 1000);
  }

  /** @param {Fault} fault */
  #die(fault) {
    if (this.#dead) return;
    this.end();
    queueMicrotask(() => this.#listener({ type: "dead", fault }));
  }
}
