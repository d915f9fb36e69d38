"""Pyodide's standard library as bytecode: all of it for the build's own use, and the part that the page starts with."""

import marshal
from pathlib import Path, PurePosixPath

from builder.cache import cached
from builder.files import Files, unzip, zip_stored
from builder.paths import PYODIDE, WEB
from builder.pyodide import INSIDE, RUNNER, run_inside
from builder.wheels import micropip_wheel

OURS = ("escarmouche_host.py", "sitecustomize.py")
STARTER = "sitecustomize.pyc"
PYC_HEADER = 16
PORTABLE_MARSHAL = 2
"""A format that every Python reads and writes alike, for plain data."""


def compiled() -> Files:
    """The standard library, micropip and the worker's Python side, without docstrings."""
    script = (INSIDE / "bytecode.py").read_bytes()
    stdlib, micropip = (PYODIDE / "python_stdlib.zip").read_bytes(), micropip_wheel().content
    ours = {name: (WEB / "runtime" / name).read_bytes() for name in OURS}

    def make() -> Files:
        print("Compiling Pyodide's standard library, once…", flush=True)
        sources = unzip(stdlib) | _with_every_init(unzip(micropip)) | ours
        return unzip(run_inside(script, {"sources.zip": zip_stored(sources)})["compiled.zip"])

    return cached("library", [Path(__file__).read_bytes(), RUNNER.read_bytes(), script, stdlib, micropip, ours], make)


def _with_every_init(files: Files) -> Files:
    """Some of micropip's folders have no __init__.py, and the trimmed library only knows a package by that file."""
    folders = {folder for name in files if name.endswith(".py") for folder in PurePosixPath(name).parents[:-1]}
    return {f"{folder}/__init__.py": b"" for folder in folders} | files


def whole(library: Files) -> bytes:
    """An archive with every module, imported in the ordinary way."""
    return zip_stored({name: content for name, content in library.items() if name != STARTER})


def trimmed(library: Files, needed: set[str], patterns: bytes) -> bytes:
    """An archive with the `needed` modules, in the form that web/runtime/sitecustomize.py reads.

    Python imports its encodings before anything can tell it how, so they stay ordinary entries.
    """
    names = sorted(needed & library.keys())
    files = {name: library[name] for name in (*names, STARTER) if name.startswith(("encodings/", STARTER))}
    modules = {name: library[name][PYC_HEADER:] for name in names if name not in files}
    return zip_stored(
        files | {"modules.marshal": marshal.dumps(modules, PORTABLE_MARSHAL), "patterns.marshal": patterns}
    )
