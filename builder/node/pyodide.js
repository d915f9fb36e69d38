// Usage: node pyodide.js FOLDER
// Runs `async def main()` of FOLDER/main.py in Pyodide, with FOLDER as its working directory.
// FOLDER/stdlib.zip, if there is one, replaces the standard library.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const stdlib = join(folder, "stdlib.zip");
try {
  const pyodide = await loadPyodide({
    stdLibURL: existsSync(stdlib) ? stdlib : undefined,
    // Bytecode keeps its line numbers but not its columns, which are a quarter of its compressed size.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/work", folder);
  pyodide.FS.chdir("/work");
  pyodide.runPython(readFileSync(join(folder, "main.py"), "utf8"));
  await pyodide.runPythonAsync("await main()");
  process.exit(0);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
