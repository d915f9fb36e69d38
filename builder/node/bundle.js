// Usage: node bundle.js FOLDER
// Bundles the page's scripts and styles into FOLDER: `hosted/` has hashed names, `inline/` is for the single file,
// and `packages.json` lists the npm packages that ended up in them.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2];

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  // The first browsers with both module workers and DecompressionStream.
  target: ["chrome112", "firefox114", "safari16.4"],
  legalComments: "none",
  logLevel: "error",
  metafile: true,
  loader: { ".svg": "dataurl", ".png": "dataurl", ".woff2": "dataurl" },
};
const hosted = { ...common, outdir: join(folder, "hosted"), entryNames: "[name]-[hash]", chunkNames: "part-[hash]" };
const inline = { ...common, outdir: join(folder, "inline") };

mkdirSync(folder, { recursive: true });
const results = await Promise.all([
  build({ ...hosted, entryPoints: ["web/app.js"], splitting: true }),
  build({ ...hosted, entryPoints: { style: "web/runtime/page.css", worker: "web/runtime/worker.js" } }),
  build({ ...hosted, entryPoints: ["web/runtime/guard.js"], format: "iife" }),
  build({ ...hosted, entryPoints: ["web/runtime/pyodide.js"], external: ["node:*", "ws"] }),
  build({ ...inline, entryPoints: ["web/app.js"] }),
  build({ ...inline, entryPoints: ["web/runtime/service-worker.js"], format: "iife", minify: false }),
]).catch(() => process.exit(1));

const inputs = results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {}));
const packages = inputs.flatMap((path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
writeFileSync(join(folder, "packages.json"), JSON.stringify([...new Set(packages)].sort()));

// What the application imports before it can run, so that the page asks for all of it at once.
const outputs = results[0].metafile?.outputs ?? {};
const needed = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === "web/app.js"));
for (const path of needed) {
  for (const imported of outputs[path].imports) if (imported.kind === "import-statement") needed.add(imported.path);
}
writeFileSync(join(folder, "first.json"), JSON.stringify([...needed].map((path) => path.split("/").at(-1))));
