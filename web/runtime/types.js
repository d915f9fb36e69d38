// The shapes that the build, the page and the worker exchange.

/** @typedef {import("./causes.js").Fault} Fault */
/** @typedef {{url: string, size: number}} Asset */

/**
 * @typedef {object} Manifest
 * @property {Record<string, Asset>} files the runtime's files, by plain name
 * @property {string} wheelName
 * @property {unknown} lockInfo
 * @property {Asset[]} [app] the application's scripts; the single file has them inline
 * @property {{script: string, scopes: string[]}} [offline] the service worker; the single file needs none
 */

/**
 * What the worker tells the page.
 * @typedef {{type: "progress", progress: number}
 *   | {type: "ready"}
 *   | {type: "reply", text: string, memory: number}
 *   | {type: "unanswered", fault: Fault}
 *   | {type: "dead", fault: Fault}} Message
 */

export {};
