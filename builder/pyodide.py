"""Running Python inside Pyodide, under Node. Bytecode for the page can only come from Pyodide's own Python."""

import tempfile
from pathlib import Path

from builder.files import Files, read_tree, write_tree
from builder.paths import BUILDER
from builder.shell import run

INSIDE = BUILDER / "inside"
RUNNER = BUILDER / "node/pyodide.js"


def run_inside(script: bytes, inputs: Files) -> Files:
    """Await `main()` of `script` in a folder that holds `inputs`, and return the files that it adds there.

    An input named stdlib.zip replaces Pyodide's standard library.
    """
    inputs = inputs | {"main.py": script}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(folder, inputs)
        run("node", RUNNER, folder)
        return {name: content for name, content in read_tree(folder).items() if name not in inputs}
