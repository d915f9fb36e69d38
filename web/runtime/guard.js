// A small classic script that runs before the page is drawn, and speaks if the application's own script cannot.
import { explain, RETRY } from "./causes.js";
import { absolute, embedded } from "./embedded.js";
import { diagnose } from "./faults.js";
import { watchFrame } from "./frame.js";
import { giveHeadStart } from "./head-start.js";

const root = document.documentElement;
root.dataset.engine = "loading";
root.toggleAttribute("data-framed", window.parent !== window);
// A frame waits for its reader, and the single file's manifest is still to come.
if (window.parent === window && embedded("manifest")) giveHeadStart();

let lastError = "JavaScript";
window.addEventListener("error", (event) => {
  lastError = event.message;
});

// From the first edit, the answer that was rendered at build time is about another form.
document.addEventListener("input", () => root.toggleAttribute("data-edited", true), { once: true, capture: true });

// "interactive" comes once the form is parsed, and before the application reads it.
document.addEventListener("readystatechange", () => document.readyState === "interactive" && restoreForm());

window.addEventListener("load", async () => {
  if ("escarmouche" in window) return;
  /** @type {import("./types.js").Manifest | null} */
  const manifest = embedded("manifest");
  const scripts = manifest?.app?.map((script) => ({ ...script, url: absolute(script.url) }));
  showFailure(explain(scripts && embedded("config") ? await diagnose(scripts, lastError) : { code: "page" }));
});

/** @param {import("./causes.js").Words} cause */
function showFailure(cause) {
  const lang = navigator.language.startsWith("fr") || root.dataset.delivery === "wiki" ? "fr" : "en";
  const notice = Object.assign(document.createElement("p"), { className: "notice error", role: "alert", lang });
  const button = Object.assign(document.createElement("button"), { textContent: RETRY[lang], onclick: reloadWithForm });
  notice.append(`${cause[lang]} `, button);
  const app = document.getElementById("app") ?? document.body;
  app.prepend(notice);
  watchFrame(app);
  root.dataset.engine = "failed";
}

function controls() {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("input[name], select[name]")]);
}

/** A module that failed to load stays failed until the page reloads. The history entry carries the form across. */
function reloadWithForm() {
  history.replaceState({ form: controls().map(({ name, value, checked }) => ({ name, value, checked })) }, "");
  location.reload();
}

function restoreForm() {
  const saved = history.state?.form;
  if (!saved) return;
  history.replaceState(null, "");
  controls().forEach((control, index) => {
    const { name, value, checked } = saved[index] ?? {};
    if (name !== control.name || (value === control.value && checked === control.checked)) return;
    Object.assign(control, { value, checked });
    control.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
