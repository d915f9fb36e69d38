"""Scripts that run inside Pyodide at build time: see `builder.pyodide`."""
