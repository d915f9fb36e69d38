// Why the calculator cannot run, in words that name the cause and the way out.

/** @typedef {{fr: string, en: string}} Words */
/** @typedef {{code: keyof typeof CAUSES, file?: string, detail?: string}} Fault */

const ADMIN = {
  fr: "Réessayez, ou rechargez la page ; si cela persiste, l’administrateur du site doit recopier les fichiers du calculateur.",
  en: "Try again, or reload the page; if it persists, the site’s administrator must copy the calculator’s files again.",
};

const CAUSES = {
  unreachable: {
    fr: "Le fichier {file} n’a pas pu être téléchargé : la connexion est coupée, ou le serveur ne répond pas. Vérifiez la connexion, puis réessayez.",
    en: "The file {file} could not be downloaded: the connection is down, or the server does not answer. Check the connection, then try again.",
  },
  missing: {
    fr: `Le fichier {file} manque sur le serveur, ou y est refusé (erreur {detail}). ${ADMIN.fr}`,
    en: `The file {file} is missing from the server, or refused there (error {detail}). ${ADMIN.en}`,
  },
  damaged: {
    fr: `Le fichier {file} est arrivé incomplet ou abîmé. ${ADMIN.fr}`,
    en: `The file {file} arrived incomplete or damaged. ${ADMIN.en}`,
  },
  page: {
    fr: "Cette page est incomplète ou abîmée. Rechargez-la ; si c’est un fichier enregistré, téléchargez-le de nouveau.",
    en: "This page is incomplete or damaged. Reload it; if it is a saved file, download it again.",
  },
  mime: {
    fr: "Le serveur envoie {file} avec le type MIME « {detail} ». L’administrateur du site doit servir les fichiers .js en text/javascript ; réessayez ensuite.",
    en: "The server sends {file} with the MIME type “{detail}”. The site’s administrator must serve .js files as text/javascript; then try again.",
  },
  csp: {
    fr: "La politique de sécurité du site (CSP) bloque le calculateur. Son administrateur doit autoriser {detail} ; réessayez ensuite.",
    en: "The site’s security policy (CSP) blocks the calculator. Its administrator must allow {detail}; then try again.",
  },
  wasm: {
    fr: "WebAssembly est absent ou désactivé dans ce navigateur (mode Isolement, sécurité renforcée). Activez-le pour ce site ou changez de navigateur, puis réessayez.",
    en: "WebAssembly is missing or turned off in this browser (Lockdown Mode, enhanced security). Turn it on for this site or use another browser, then try again.",
  },
  browser: {
    fr: "Ce navigateur n’a pas pu exécuter le calculateur ({detail}). Mettez-le à jour ou désactivez ses bloqueurs pour ce site, puis réessayez.",
    en: "This browser could not run the calculator ({detail}). Update it or turn off its blockers for this site, then try again.",
  },
  stalled: {
    fr: "Le chargement n’avance plus : la connexion est trop lente, ou l’appareil manque de mémoire. Vérifiez la connexion, fermez d’autres onglets, puis réessayez.",
    en: "Loading has stalled: the connection is too slow, or the device is short of memory. Check the connection, close other tabs, then try again.",
  },
  crashed: {
    fr: "Le moteur de calcul s’est arrêté ({detail}). Votre saisie est conservée : fermez d’autres onglets si la mémoire manque, puis réessayez.",
    en: "The engine stopped ({detail}). What you entered is kept: close other tabs if memory is short, then try again.",
  },
  silent: {
    fr: "Le moteur de calcul ne répondait plus. Votre saisie est conservée : simplifiez la demande, puis réessayez.",
    en: "The engine stopped answering. What you entered is kept: simplify the request, then try again.",
  },
  internal: {
    fr: "Ce calcul a rencontré une erreur du calculateur ({detail}). Modifiez la saisie pour continuer, et signalez l’erreur avec le lien de la page.",
    en: "This calculation met a bug in the calculator ({detail}). Change the input to carry on, and report the bug with the page’s link.",
  },
  not_json: {
    fr: "La demande ne s’écrit pas en JSON ({detail}) : n’y mettez que des nombres, des textes, des listes et des objets simples.",
    en: "The request cannot be written as JSON ({detail}): use only numbers, texts, lists and plain objects.",
  },
};

/** @type {Words} */
export const RETRY = { fr: "Réessayer", en: "Try again" };

/**
 * @param {Fault} fault
 * @returns {Words}
 */
export function explain({ code, file = "", detail = "" }) {
  const fill = (/** @type {string} */ text) => text.replace("{file}", () => file).replace("{detail}", () => detail);
  return { fr: fill(CAUSES[code].fr), en: fill(CAUSES[code].en) };
}
