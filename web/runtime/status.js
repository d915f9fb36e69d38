// What the runtime has to say: its progress, its failures, and whether it is kept offline or has a newer version.
import { html, nothing, render } from "lit-html";
import { RETRY } from "./causes.js";
import { config } from "./config.js";
import { watchDownloadLinks } from "./download-link.js";
import { onStatus, retry } from "./engine.js";
import { acceptUpdate, isKept, keepOffline } from "./offline.js";

const WORDS = {
  loading: { fr: "Chargement du moteur de calcul…", en: "Loading the engine…" },
  offline: { fr: "Prêt pour une utilisation hors ligne.", en: "Ready for offline use." },
  unavailable: {
    fr: "Le mode hors ligne est indisponible ici : il demande HTTPS et le stockage du navigateur.",
    en: "Offline use is unavailable here: it needs HTTPS and the browser’s storage.",
  },
  incomplete: {
    fr: "Pas encore utilisable hors ligne : un fichier n’a pas pu être téléchargé ou enregistré. Vérifiez la connexion et l’espace libre, puis rechargez la page.",
    en: "Not yet usable offline: a file could not be downloaded or saved. Check the connection and the free space, then reload the page.",
  },
  download: { fr: "Télécharger la version en un seul fichier", en: "Download the single-file version" },
  update: { fr: "Une nouvelle version est prête.", en: "A new version is ready." },
  accept: { fr: "Mettre à jour", en: "Update" },
  later: { fr: "Plus tard", en: "Later" },
};

/**
 * Draw the runtime's notices in `element`, which is left to this module, and keep them up to date.
 * `<html data-offline>` holds the state that offline.js last told.
 * @param {HTMLElement} element
 * @param {() => "fr" | "en"} getLang
 */
export function mountStatus(element, getLang) {
  /** @type {import("./engine.js").Status} */
  let status;
  /** @type {import("./offline.js").Offline} */
  let offline = "unknown";
  let registered = false;
  let postponed = false;

  const say = (/** @type {import("./causes.js").Words} */ words) => words[getLang()];
  const postpone = () => {
    postponed = true;
    draw();
  };

  function news() {
    if (offline === "update" && !postponed) {
      return html`<p class="notice">
        <span>${say(WORDS.update)}</span>
        <button type="button" @click=${acceptUpdate}>${say(WORDS.accept)}</button>
        <button type="button" @click=${postpone}>${say(WORDS.later)}</button>
      </p>`;
    }
    if (status.state === "loading") {
      return html`<p class="quiet">
        <span>${say(WORDS.loading)}</span>
        <progress aria-label=${say(WORDS.loading)} value=${status.progress}></progress>
      </p>`;
    }
    // A reader of the wiki did not come for this.
    if (config.framed || status.state !== "ready" || offline === "unknown") return nothing;
    if (offline === "incomplete") return html`<p class="quiet"><span>${say(WORDS.incomplete)}</span></p>`;
    if (offline !== "unavailable") return html`<p class="quiet"><span>✓ ${say(WORDS.offline)}</span></p>`;
    // The keyboard reaches the same link in the footer, where this line is drawn.
    return html`<p class="quiet">
      <span>${say(WORDS.unavailable)} <a href=${config.downloadUrl} download tabindex="-1">${say(WORDS.download)}</a></span>
    </p>`;
  }

  function failure() {
    if (!status.cause) return nothing;
    return html`<p class="notice error" role="alert">
      <span>${say(status.cause)}</span>
      <button type="button" @click=${retry}>${say(RETRY)}</button>
    </p>`;
  }

  function draw() {
    render(html`${failure()}<div aria-live="polite">${news()}</div>`, element);
  }

  element.classList.add("runtime-status");
  watchDownloadLinks(getLang);
  onStatus((next) => {
    status = next;
    draw();
    // Not sooner: the first answer has the connection to itself, and an unseen frame downloads nothing.
    // A kept version that fails is the one most in need of its successor.
    if (registered || !(status.state === "ready" || (status.state === "failed" && isKept()))) return;
    registered = true;
    keepOffline((state) => {
      offline = state;
      document.documentElement.dataset.offline = state;
      draw();
    });
  });
}
