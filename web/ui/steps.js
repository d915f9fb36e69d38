// An explanation: each step with its standing, which links to its section of the rules.
import { html, nothing } from "lit-html";
import { config } from "../runtime/config.js";

/** @import { Catalogue, Step } from "./types.js" */

/**
 * A standing, as a tag. It is a link when the rules have an address.
 * @param {string} id
 * @param {string} section
 * @param {Catalogue} catalogue
 */
export function standing(id, section, catalogue) {
  const { label, hint } = catalogue.standings[id] ?? { label: id, hint: "" };
  const article = catalogue.article.replace("{article}", config.articleUrl);
  if (!article || !section) return html`<span class="standing standing-${id}" title=${hint}>${label}</span>`;
  const address = `${article}#${encodeURIComponent(section.replaceAll(" ", "_"))}`;
  return html`<a class="standing standing-${id}" href=${address} target="_blank" rel="noopener" title="${hint} — ${section}"
    >${label}<span class="unseen"> — ${section}</span></a>`;
}

export function stepList(/** @type {Step[]} */ steps, /** @type {Catalogue} */ catalogue) {
  const line = (/** @type {Step} */ step) => html`<li class="step-${step.kind}">
    <span>${step.text}</span>${step.kind === "heading" ? nothing : standing(step.standing, step.section, catalogue)}
  </li>`;
  return html`<ol class="steps">${steps.map(line)}</ol>`;
}

/** A result as plain text, for a chat. */
export function asText(/** @type {string} */ verdict, /** @type {Step[]} */ steps) {
  const marks = /** @type {Record<string, string>} */ ({ heading: "", total: "= " });
  return [verdict, ...steps.map((step) => (marks[step.kind] ?? "· ") + step.text)].join("\n");
}
