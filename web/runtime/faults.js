// Finding out what went wrong. Browsers do not say why a script or a download failed, so this asks the server again.

/** @typedef {import("./causes.js").Fault} Fault */
/** @typedef {import("./types.js").Asset} Asset */

export class Failure extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.code);
    this.fault = fault;
  }
}

/** The last line of an error, which in a Python traceback is the one that matters. */
export function summary(/** @type {unknown} */ error) {
  return String(error).trim().split("\n").at(-1)?.slice(0, 200) ?? "";
}

/** The directive that the site's CSP last enforced against this page or worker. */
let violated = "";
globalThis.addEventListener?.("securitypolicyviolation", (event) => {
  const { effectiveDirective, disposition } = /** @type {SecurityPolicyViolationEvent} */ (event);
  const directive = effectiveDirective.replace("-elem", "");
  if (disposition !== "report" && /^(script|worker|connect)-src$/.test(directive)) violated = directive;
});

/** @returns {Promise<Fault | null>} */
async function blockedByPolicy() {
  // The report of a violation comes in a task of its own, after the error.
  await new Promise((resolve) => setTimeout(resolve, 50));
  return violated ? { code: "csp", detail: `${violated} 'self'` } : null;
}

/**
 * @param {Asset} asset
 * @returns {Fault}
 */
export function damaged(asset) {
  return asset.url.startsWith("data:") ? { code: "page" } : { code: "damaged", file: nameOf(asset) };
}

function nameOf(/** @type {Asset} */ asset) {
  return asset.url.split("?")[0].split("/").at(-1);
}

/**
 * `fetch`, which throws a Failure unless the file is there.
 * @param {Asset} asset
 * @param {RequestCache} cache
 */
export async function request(asset, cache) {
  const response = await fetch(asset.url, { cache }).catch(async () => {
    const fault = asset.url.startsWith("data:") ? damaged(asset) : { code: "unreachable", file: nameOf(asset) };
    throw new Failure((await blockedByPolicy()) ?? /** @type {Fault} */ (fault));
  });
  if (!response.ok) throw new Failure({ code: "missing", file: nameOf(asset), detail: String(response.status) });
  return response;
}

/**
 * Why scripts did not run. Asking again also replaces a bad copy in the browser's cache.
 * @param {Asset[]} scripts
 * @param {string} detail what the browser said, in case the files are sound
 * @returns {Promise<Fault>}
 */
export async function diagnose(scripts, detail) {
  const faults = await Promise.all(scripts.map(inspect));
  return faults.find(Boolean) ?? (await blockedByPolicy()) ?? { code: "browser", detail };
}

/**
 * @param {Asset} script
 * @returns {Promise<Fault | null>}
 */
async function inspect(script) {
  if (script.url.startsWith("data:")) return null;
  try {
    const response = await request(script, "reload");
    const type = response.headers.get("Content-Type") ?? "";
    if (!/javascript|ecmascript/i.test(type)) return { code: "mime", file: nameOf(script), detail: type };
    return (await response.arrayBuffer()).byteLength === script.size ? null : damaged(script);
  } catch (error) {
    return error instanceof Failure ? error.fault : damaged(script);
  }
}
