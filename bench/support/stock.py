"""The peer: the same engine, put in a page as Pyodide's documentation would have it."""

import contextlib
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from playwright.sync_api import Page

from bench.harness import Host, Lab
from builder.files import write_tree
from builder.paths import PYODIDE
from builder.wheels import micropip_wheel, source_wheel

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


@cache
def host(lab: Lab) -> Host:
    """Its page has the same `window.escarmouche` as ours, and nothing else."""
    files = {name: (PYODIDE / name).read_bytes() for name in PYODIDE_FILES}
    page = Path(__file__).with_suffix(".html").read_text("utf-8")
    for mark, wheel in (("@micropip@", micropip_wheel()), ("@engine@", source_wheel())):
        files[wheel.name] = wheel.content
        page = page.replace(mark, wheel.name)
    folder = Path(lab.stack.enter_context(tempfile.TemporaryDirectory()))
    write_tree(folder, files | {"index.html": page.encode()})
    return Host(folder, lab.stack)


@contextlib.contextmanager
def open_page(lab: Lab) -> Iterator[Page]:
    with lab.blank_page() as page:
        page.goto(host(lab).url)
        yield page
