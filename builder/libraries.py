"""The engine's dependencies, taken from .venv at their pinned versions. Each runs without its optional C parts."""

import tomllib
from importlib import metadata
from pathlib import Path

from builder.cache import cached
from builder.files import Files, unzip, zip_stored
from builder.paths import PYODIDE, ROOT
from builder.pyodide import INSIDE, RUNNER, run_inside


def _installed() -> dict[str, list[metadata.PackagePath]]:
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return {name: sorted(metadata.files(name) or []) for name in (pin.partition("==")[0] for pin in pins)}


def compiled() -> Files:
    paths = [path for files in _installed().values() for path in files if path.suffix == ".py"]
    sources = {path.as_posix(): Path(str(path.locate())).read_bytes() for path in paths}
    script, lock = (INSIDE / "bytecode.py").read_bytes(), (PYODIDE / "pyodide-lock.json").read_bytes()

    def make() -> Files:
        return unzip(run_inside(script, {"sources.zip": zip_stored(sources)})["compiled.zip"])

    return cached("dependencies", [RUNNER.read_bytes(), script, lock, sources], make)


def licences() -> dict[str, str]:
    return {
        name: "\n\n".join(path.read_text("utf-8") for path in files if path.name.startswith("LICEN"))
        for name, files in _installed().items()
    }
