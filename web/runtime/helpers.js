// Further workers, which run a long analysis's errands on the device's other cores. The analysis never waits for them,
// so one that fails is simply dropped.
import { call } from "./engine.js";
import { Session } from "./session.js";

const MOST_HELPERS = 3;
/** Each holds a whole Python, of about 50 MB. */
const GIGABYTES_EACH = 2;
const IDLE_MS = 60_000;
const TRIP_MS = 150;
const MOST_ERRANDS = 100;

/** @type {Set<Helper>} */
const helpers = new Set();
let failures = 0;

class Helper {
  busy = false;
  #idle = 0;
  /** @type {(message: import("./types.js").Message) => void} */
  #hear = () => {};
  #session = new Session(0, (message) => {
    if (message.type === "dead") helpers.delete(this);
    if (message.type !== "progress") this.#hear(message);
  });
  #ready = this.#next();

  /** @returns {Promise<any>} */
  #next() {
    return new Promise((resolve, reject) => {
      this.#hear = (message) => {
        const reply = message.type === "reply" ? JSON.parse(message.text) : message.type === "ready" && { ok: null };
        if (reply && "ok" in reply) resolve(reply.ok);
        else reject(new Error(message.type));
      };
    });
  }

  async #call(/** @type {string} */ name, /** @type {unknown} */ payload) {
    await this.#ready;
    this.#session.send(JSON.stringify({ call: `analysis.${name}`, payload }));
    return this.#next();
  }

  #dismiss() {
    helpers.delete(this);
    this.#session.end();
  }

  /**
   * @param {{job: string, task: string, request: object}} work
   * @param {() => boolean} going
   */
  async assist({ job, task, request }, going) {
    this.busy = true;
    clearTimeout(this.#idle);
    try {
      await this.#call("enlist", { task, request });
      let results = [];
      for (let count = 1; going(); ) {
        const keys = await call("analysis.trade", { job, results, count });
        const started = performance.now();
        results = keys.length ? await this.#call("errands", keys) : [];
        if (!keys.length) await new Promise((resolve) => setTimeout(resolve, TRIP_MS));
        else count = performance.now() - started < TRIP_MS ? Math.min(MOST_ERRANDS, 2 * count) : Math.ceil(count / 2);
      }
      this.busy = false;
      this.#idle = window.setTimeout(() => this.#dismiss(), IDLE_MS);
    } catch {
      failures++;
      this.#dismiss();
    }
  }
}

/**
 * Put every free helper on a job, for as long as it is `going`. It may be called again and again.
 * @param {{job: string, task: string, request: object}} work
 * @param {() => boolean} going
 */
export function hire(work, going) {
  const memory = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 4;
  const most = Math.min(MOST_HELPERS, navigator.hardwareConcurrency - 1, Math.floor(memory / GIGABYTES_EACH));
  while (helpers.size < most && failures < most) helpers.add(new Helper());
  for (const helper of helpers) if (!helper.busy) helper.assist(work, going);
}
