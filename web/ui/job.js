// A long analysis, run slice by slice, so that the engine serves the rest of the page in between.
import { html, nothing } from "lit-html";
import { call } from "../runtime/engine.js";
import { hire } from "../runtime/helpers.js";
import { causeOf } from "../shell/navigation.js";
import { language, tr } from "./language.js";
import { redraw } from "./redraw.js";

/** When the answer so far is first asked for and drawn, then how often. */
const FIRST_PEEK_MS = 60;
const PEEK_MS = 200;
/** A further worker takes over a second to start, so only a job that has lasted this long, and is not half done, gets any. */
const HIRING_MS = 700;

export class Job {
  /** The latest answer, whole or partial. It stays on screen while the next one is worked out. @type {any} */
  answer = null;
  /** Whether `answer` is about an earlier request. */
  stale = false;
  running = false;
  /** Whether the user stopped it before its end. */
  stopped = false;
  share = 0;
  /** @type {{field?: string, message: string} | null} */
  error = null;
  #key = "";
  #runs = 0;

  /** @param {string} name unique in the page */
  constructor(name) {
    this.name = name;
  }

  /**
   * Run `task`, unless this very request was the last. A template may call this each time it is drawn.
   * @param {string} task
   * @param {object} request
   * @param {{delay?: number, context?: unknown, about?: unknown, send?: typeof call}} [how] `context` is what else the
   *   answer depends on, and `about` stands for a request that is too large to compare at each drawing
   */
  want(task, request, { context, about = request, ...how } = {}) {
    const key = JSON.stringify([language(), task, about, context]);
    if (key === this.#key) return;
    this.#run(task, request, how);
    this.#key = key;
  }

  /**
   * @param {string} task
   * @param {object} request
   * @param {{delay?: number, send?: typeof call}} [how] `send` makes the first call
   */
  async #run(task, request, { delay = 0, send = call } = {}) {
    const run = ++this.#runs;
    Object.assign(this, { running: true, stale: true, stopped: false, share: 0, error: null });
    try {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      if (run !== this.#runs) return;
      let reply = await send("analysis.start", { job: this.name, task, request });
      const started = performance.now();
      let drawn = started;
      let peeked = Number.NEGATIVE_INFINITY;
      while (run === this.#runs) {
        if (reply.answer) Object.assign(this, { answer: reply.answer, stale: false });
        this.share = reply.share;
        if (reply.done) break;
        const elapsed = performance.now() - started;
        if (reply.hiring && elapsed > HIRING_MS && reply.share < 0.5)
          hire({ job: this.name, task, request }, () => run === this.#runs && this.running);
        const peek = !reply.answer && elapsed > FIRST_PEEK_MS && performance.now() - peeked > PEEK_MS;
        if (reply.answer) peeked = performance.now();
        if (reply.answer || performance.now() - drawn > PEEK_MS) {
          drawn = performance.now();
          redraw();
        }
        reply = await call("analysis.resume", { job: this.name, peek });
      }
    } catch (error) {
      if (run === this.#runs) Object.assign(this, { error, answer: null });
    }
    if (run !== this.#runs) return;
    this.running = false;
    redraw();
  }

  /** Stop, and keep the answer so far. */
  cancel() {
    if (!this.running) return;
    this.#runs++;
    Object.assign(this, { running: false, stopped: true });
    if (this.stale) this.answer = null;
    call("analysis.cancel", { job: this.name }).catch(() => {});
    redraw();
  }

  /** Stop quietly, because the request is about to change. The next `want` runs, whatever it asks. */
  suspend() {
    this.#runs++;
    this.#key = "";
    this.stale = true;
  }

  /** Have the next `want` run again. */
  retry() {
    this.#key = "";
    redraw();
  }

  /** The answer drawn by `draw`, faded while it is out of date; or why there is none. */
  show(/** @type {(answer: any) => unknown} */ draw) {
    if (this.error) {
      return html`<p class="notice error" role="alert"><span>${causeOf(this.error)}</span>
        ${this.#key ? html`<button type="button" @click=${() => this.retry()}>${tr("Réessayer", "Try again")}</button>` : nothing}</p>`;
    }
    return html`<div class="answer" data-job=${this.name} aria-busy=${this.running} ?data-stale=${this.stale}>
      ${this.answer ? draw(this.answer) : this.running ? html`<p class="waiting">${tr("Calcul en cours…", "Computing…")}</p>` : nothing}
    </div>`;
  }

  /** While it runs, a progress bar and a button that stops it; once stopped, one that starts it again. */
  progress() {
    if (this.stopped) {
      const said = this.answer
        ? tr("Calcul arrêté : ce résultat est partiel.", "Stopped: this result is partial.")
        : tr("Calcul arrêté.", "Stopped.");
      return html`<p class="notice" role="status"><span>${said}</span>
        <button type="button" id="${this.name}-restart" @click=${() => this.retry()}>${tr("Relancer", "Start again")}</button></p>`;
    }
    if (!this.running) return nothing;
    return html`<div class="job-progress">
      <progress max="1" value=${this.share} aria-label=${tr("Avancement", "Progress")}></progress>
      <button type="button" id="${this.name}-cancel" @click=${() => this.cancel()}>${tr("Arrêter", "Stop")}</button>
    </div>`;
  }
}
