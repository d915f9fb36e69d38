// Run in the page by bench/latency.py. It defines `changeField` and `longTasks`.
(() => {
  const FIELDS = ["skill", "weapon", "armour", "manoeuvre"];
  const PAUSE_MS = 30;

  /** @type {number[]} */
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });

  /** @type {(payload: unknown) => void} */
  let onPreview = () => {};
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {string} */ text) {
    const { call, payload } = JSON.parse(text);
    if (call === "pair.round") this.addEventListener("message", () => onPreview(payload), { once: true });
    post.call(this, text);
  };

  /** @param {HTMLInputElement | HTMLSelectElement} input */
  function otherValues(input) {
    const values =
      input instanceof HTMLSelectElement
        ? [...input.options].filter((option) => !option.disabled).map((option) => option.value)
        : Array.from({ length: 10 }, (_, index) => String(index + 1));
    return values.filter((value) => value !== input.value);
  }

  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  function oddsPending() {
    const cell = document.querySelector("[data-chance=defender_out]");
    return Boolean(cell && (cell.hasAttribute("data-stale") || cell.textContent === "…"));
  }

  /** Give one field another value, and time it until the page holds the answer, then until it is drawn. */
  async function changeField(/** @type {[number, number]} */ [whichField, whichValue]) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const found = document.querySelectorAll(FIELDS.map((name) => `:is(input, select)[name$=".${name}"]`).join());
    const inputs = /** @type {HTMLInputElement[]} */ ([...found]).filter((input) => otherValues(input).length);
    const input = inputs[Math.floor(whichField * inputs.length)];
    const values = otherValues(input);
    const answered = new Promise((resolve) => {
      onPreview = resolve;
    });
    const started = performance.now();
    input.value = values[Math.floor(whichValue * values.length)];
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    const payload = await answered;
    let updated = performance.now() - started;
    await frame();
    // Odds that take long are not in the answer: they follow from a job.
    const late = oddsPending();
    for (; oddsPending(); await frame()) updated = performance.now() - started;
    return { updated, drawn: performance.now() - started, late, payload };
  }

  Object.assign(window, { changeField, longTasks });
})();
