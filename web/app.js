// The page's entry: it takes over from the form rendered at build time, and starts the engine.
import { render } from "lit-html";
import { onRestart, onStatus, start } from "./runtime/engine.js";
import { watchFrame } from "./runtime/frame.js";
import { mountStatus } from "./runtime/status.js";
import { ignoreDoubleTaps } from "./shell/double-tap.js";
import { keepEarlyEdits } from "./shell/early-edits.js";
import { keepingFocus } from "./shell/focus.js";
import { layout } from "./shell/layout.js";
import { followAddress, navigateAmong, refresh, restoreSettings } from "./shell/navigation.js";
import { app } from "./shell/state.js";
import { VIEWS } from "./shell/views.js";
import { language } from "./ui/language.js";
import { drawWith, redraw } from "./ui/redraw.js";
import { warmUp } from "./views/calculator/state.js";

start();

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const draw = () => keepingFocus(() => render(layout(), root));

navigateAmong(VIEWS);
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
ignoreDoubleTaps();
onRestart(refresh);
onStatus((status) => {
  if (app.engineReady === (status.state === "ready")) return;
  app.engineReady = status.state === "ready";
  if (app.engineReady) warmUp();
  redraw();
});
window.addEventListener("hashchange", followAddress);
window.addEventListener("storage", ({ key }) => key?.startsWith("escarmouche.options.") && refresh());
