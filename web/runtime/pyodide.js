// Pyodide's JavaScript, bundled apart from ours, so that its file only changes when Pyodide does.
export { loadPyodide } from "pyodide";
// @ts-expect-error Emscripten's output has no types.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
