// What surrounds every view: the header, the notices and the footer.
import { html, nothing } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { config } from "../runtime/config.js";
import { language, tr } from "../ui/language.js";
import { local } from "../ui/local.js";
import { menuOptions } from "../ui/widgets/choices.js";
import { calculator, LINK_KEYS } from "../views/calculator/state.js";
import { movingNotice } from "./beside.js";
import { chooseGame, chooseLanguage, report, showView } from "./navigation.js";
import { app, games } from "./state.js";
import { VIEWS } from "./views.js";

const trouble = movingNotice();

export function layout() {
  const view = VIEWS.find((entry) => entry.id === app.view)?.loaded;
  // The players' screen leads nowhere.
  const bare = app.view === "players";
  return html`${bare ? nothing : header()}
    <main>
      <div id="status"></div>
      ${notices()}
      ${cache(view && (bare || app.catalogue) ? view.render() : html`<p class="waiting">${tr("Chargement…", "Loading…")}</p>`)}
    </main>
    ${bare ? nothing : footer()}`;
}

function header() {
  const current = VIEWS.find((entry) => entry.id === app.view);
  const other = language() === "fr" ? "en" : "fr";
  const tab = (/** @type {import("./navigation.js").Entry} */ entry) =>
    html`<button type="button" data-view=${entry.id} aria-current=${entry.id === (current?.under ?? app.view) ? "page" : nothing} @click=${() => showView(entry.id)}>${entry.label?.()}</button>`;
  return html`<header class="top">
    <h1>Escarmouche</h1>
    ${games.length > 1 ? gameChooser() : html`<p class="game">${games[0][language()]}</p>`}
    <nav aria-label=${tr("Vues", "Views")}>${VIEWS.filter((entry) => entry.label).map(tab)}</nav>
    <button type="button" id="language" class="quiet" lang=${other} aria-label=${other === "en" ? "EN, English" : "FR, Français"}
      @click=${() => chooseLanguage(other)}>${other === "en" ? "EN" : "FR"}</button>
  </header>`;
}

function gameChooser() {
  const options = games.map((game) => ({ id: game.id, label: game[language()] }));
  return html`<select class="game" name="system" aria-label=${tr("Jeu", "Game")}
    @change=${(/** @type {Event} */ event) => chooseGame(/** @type {HTMLSelectElement} */ (event.target).value)}>
    ${menuOptions(options, app.system)}
  </select>`;
}

function notices() {
  const failure = html`<p class="notice error" role="alert"><span>${app.trouble}</span>
    <button type="button" @click=${() => report("")}>${tr("Fermer", "Close")}</button></p>`;
  return html`${trouble(app.trouble ? failure : nothing, app.troubles)}${
    local.failed && app.view === calculator.mode
      ? html`<p class="notice" role="status">${tr(
          "Le stockage du navigateur est bloqué ou plein : rien n’est enregistré. Copiez le lien pour garder vos réglages.",
          "The browser’s storage is blocked or full: nothing is being saved. Copy the link to keep your set-up.",
        )}</p>`
      : nothing
  }`;
}

function footer() {
  const link = (/** @type {string | null} */ href, /** @type {string} */ label) =>
    href ? html`<a href=${href} target="_blank" rel="noopener">${label}</a>` : nothing;
  const sameSetUp =
    app.view === calculator.mode && calculator.link
      ? `#${LINK_KEYS[calculator.mode]}=${calculator.link}`
      : app.view === VIEWS[0].id
        ? ""
        : `#view=${app.view}&game=${app.system}`;
  return html`<footer class="bottom">
    <p class="links">
      ${config.framed ? link(config.fullAppUrl + sameSetUp, tr("Ouvrir en grand ↗", "Open full size ↗")) : nothing}
      ${link(config.guideUrl, tr("Guide du MJ", "GM’s guide (in French)"))}
      ${config.downloadUrl ? html`<a href=${config.downloadUrl} download>${tr("Télécharger en un seul fichier", "Download as one file")}</a>` : nothing}
      ${link(config.noticesUrl, tr("Crédits et licences", "Credits and licences"))}
    </p>
    <p>${app.catalogue?.credit}</p>
  </footer>`;
}
