// Usage: node prerender.js FOLDER < config.json
// Prints the first screen as HTML, rendered from the page's own templates. FOLDER is for scratch files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const config = readFileSync(0, "utf8");
const outfile = join(process.argv[2], "prerender.mjs");

await build({
  stdin: {
    resolveDir: process.cwd(),
    contents: `
      import { render } from "@lit-labs/ssr";
      import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
      import { page } from "./web/prerender.js";
      import { config } from "./web/runtime/config.js";
      export default collectResultSync(render(page(config)));`,
  },
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  logLevel: "error",
  plugins: [
    {
      name: "config",
      setup(bundler) {
        bundler.onLoad({ filter: /web.runtime.config\.js$/ }, () => ({ contents: `export const config = ${config}` }));
      },
    },
  ],
}).catch(() => process.exit(1));

const rendered = (await import(pathToFileURL(outfile).href)).default;
// The application replaces this markup instead of hydrating it, so lit's markers would only add weight.
process.stdout.write(rendered.replace(/<!--\/?lit-(?:part|node)[^>]*-->|<\?>/g, "").replace(/\s*\n\s*/g, "\n"));
