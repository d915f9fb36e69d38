// Which delivery this page is, and the addresses that it links to. At build time, the prerender replaces this module.
import { absolute, embedded } from "./embedded.js";

/**
 * @typedef {object} Config
 * @property {"wiki" | "app" | "file"} delivery "wiki" is Nephilim alone
 * @property {boolean} framed always false in the prerender: style on `html[data-framed]` instead
 * @property {string} articleUrl the wiki's combat article
 * @property {string} publicUrl the hosted application, for links shared from the single file
 * @property {string} fullAppUrl
 * @property {string | null} downloadUrl the single file; null in that file itself
 * @property {string | null} guideUrl
 * @property {string} [editorsUrl] the page for the wiki's editors
 * @property {string} [packListUrl] the administrator's list of pack pages; the single file has none
 * @property {string} noticesUrl the credits and licences
 * @property {any} prebuilt what the engine answered at build time
 */

const built = embedded("config");
for (const [key, value] of Object.entries(built)) {
  if (key.endsWith("Url") && value) built[key] = absolute(value);
}
// The single file holds its documents.
for (const [name, text] of Object.entries(embedded("documents") ?? {})) {
  built[`${name}Url`] = URL.createObjectURL(new Blob([text], { type: "text/html;charset=utf-8" }));
}

/** @type {Config} */
export const config = { ...built, framed: window.parent !== window };
