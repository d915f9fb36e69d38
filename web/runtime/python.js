// Starting Python in the worker: the downloads, Pyodide, then the engine's wheel.
import { compile, download } from "./download.js";
import { diagnose, Failure, summary } from "./faults.js";

/** @typedef {import("./types.js").Asset} Asset */
/** @typedef {Pick<import("./types.js").Manifest, "files" | "wheelName" | "lockInfo"> & {attempt: number, touchPoints: number}} Start */

/**
 * @typedef {object} Python
 * @property {(request: string) => Promise<string>} handle the bridge, which fetches the packs that a request needs
 * @property {() => number} memory the size of Python's memory, in bytes
 */

const FIRST_FILES = ["python.wasm", "stdlib.zip", "engine.whl"];
/** How far along the start is once the files have arrived, and once Python runs. Installing the wheel is the rest. */
const DOWNLOADED = 0.7;
const RUNNING = 0.85;
/** Where Pyodide is told that its files are. Requests for it never leave this module. */
const IN_MEMORY = "memory://escarmouche/";
const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/**
 * @param {Start} start
 * @param {(progress: number) => void} onProgress from 0 to 1; after the start, 1 for each sign of life from a download
 * @returns {Promise<Python>}
 */
export async function startPython({ files, wheelName, lockInfo, attempt, touchPoints }, onProgress) {
  // Pyodide avoids wasm-gc on iOS, where it kills the tab. It tells an iPad from a Mac by this, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  await checkBrowser();
  const total = FIRST_FILES.reduce((sum, name) => sum + files[name].size, 0);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress((DOWNLOADED * received) / total);
  };
  // What failed once may have come from the browser's cache.
  const cache = attempt ? "reload" : "default";
  const wasm = compile(files["python.wasm"], cache, count);
  const stdlib = download(files["stdlib.zip"], cache, count);
  const [pyodide, wheel] = await Promise.all([
    importLoader(files["pyodide.js"]).then((loader) => loadFromMemory(loader, wasm, stdlib, lockInfo)),
    download(files["engine.whl"], cache, count),
    // Pyodide would swallow their failures.
    wasm,
    stdlib,
  ]);
  onProgress(RUNNING);
  const host = pyodide.pyimport("escarmouche_host");
  await host.install(wheelName, pyodide.toPy(wheel));
  const handle = host.handle;

  /** @type {Set<string>} */
  const asked = new Set();
  return {
    async handle(request) {
      for (;;) {
        const reply = handle(request);
        if (reply.startsWith("{")) return reply;
        const packCache = asked.has(reply) ? "reload" : cache;
        asked.add(reply);
        const pack = pyodide.toPy(await download(files[`${reply}.zip`], packCache, () => onProgress(1)));
        host.add_pack(reply, pack);
        pack.destroy();
      }
    },
    memory: () => /** @type {any} */ (pyodide)._module.HEAP8.length,
  };
}

async function checkBrowser() {
  if (typeof WebAssembly === "undefined") throw new Failure({ code: "wasm" });
  if (typeof DecompressionStream === "undefined") throw new Failure({ code: "browser", detail: "DecompressionStream" });
  await WebAssembly.compile(EMPTY_WASM).catch((error) => {
    const policy = /CSP|Security.Policy|unsafe-eval/i.test(String(error));
    throw new Failure(policy ? { code: "csp", detail: "script-src 'wasm-unsafe-eval'" } : { code: "wasm" });
  });
}

/**
 * @param {Asset} script
 * @returns {Promise<typeof import("./pyodide.js")>}
 */
async function importLoader(script) {
  let url = script.url;
  if (url.startsWith("data:")) {
    // Not a blob: URL, which WebKit takes for another origin in the single file's worker.
    const source = new TextDecoder().decode(await download(script, "default", () => {}));
    url = `data:text/javascript,${encodeURIComponent(source)}`;
  }
  const loader = await import(url).catch((error) => ({ error }));
  if (!loader.loadPyodide) throw new Failure(await diagnose([script], summary(loader.error)));
  return loader;
}

/**
 * Pyodide only takes its files through `fetch`, and waits for ever if its WebAssembly cannot be instantiated.
 * Both are mended by standing in for the two functions that it calls.
 * @param {typeof import("./pyodide.js")} loader
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @param {unknown} lockInfo
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function loadFromMemory({ loadPyodide, createPyodideModule }, wasm, stdlib, lockInfo) {
  // A failed download is the caller's to report. Pyodide just never gets it, or it would throw in the background.
  const never = () => /** @type {Promise<never>} */ (new Promise(() => {}));
  const fromNetwork = self.fetch;
  self.fetch = async (url, options) => {
    if (!String(url).startsWith(IN_MEMORY)) return fromNetwork(url, options);
    return new Response(String(url).endsWith(".zip") ? await stdlib.catch(never) : null);
  };
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await wasm.catch(never);
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch((error) => reject(new Failure({ code: "browser", detail: summary(error) })));
      return { module, instance: await instance };
    };
    const lockFileContents = JSON.stringify({ info: lockInfo, packages: {} });
    const options = { indexURL: IN_MEMORY, packageBaseUrl: IN_MEMORY, lockFileContents, createPyodideModule };
    loadPyodide(options).then(resolve, reject);
  });
}
