// The page's entry: it takes over from the form rendered at build time, and starts the engine.
import { render } from "lit-html";
import { onRestart, onStatus, start } from "./runtime/engine.js";
import { watchFrame } from "./runtime/frame.js";
import { mountStatus } from "./runtime/status.js";
import { keepEarlyEdits } from "./shell/early-edits.js";
import { keepingFocus } from "./shell/focus.js";
import { layout } from "./shell/layout.js";
import { followAddress, refresh, restoreSettings } from "./shell/navigation.js";
import { app } from "./shell/state.js";
import { language } from "./ui/language.js";
import { drawWith, redraw } from "./ui/redraw.js";

start();

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const draw = () => keepingFocus(() => render(layout(), root));

restoreSettings();
followAddress();
keepEarlyEdits(root, () => {
  root.replaceChildren();
  app.live = true;
  drawWith(draw);
  draw();
});

mountStatus(/** @type {HTMLElement} */ (document.getElementById("status")), language);
watchFrame(root);
onRestart(refresh);
onStatus((status) => {
  if (app.engineReady === (status.state === "ready")) return;
  app.engineReady = status.state === "ready";
  redraw();
});
window.addEventListener("hashchange", followAddress);
