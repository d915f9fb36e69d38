"""The engine's dependencies, taken from .venv at their pinned versions. Each runs without its optional C parts."""

import tempfile
import tomllib
from importlib import metadata
from pathlib import Path

from builder.cache import cached
from builder.files import Files, read_tree, unzip, zip_stored
from builder.paths import PYODIDE, ROOT
from builder.pyodide import INSIDE, RUNNER, run_inside

MODELS = "chardet/models"
CODE_PAGES = ("cp1252", "mac-roman", "cp850")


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


def encoding_models() -> Files:
    """chardet's data, with only the models of the encodings that we read: the others weigh half a megabyte."""
    folder = Path(str(metadata.distribution("chardet").locate_file(MODELS)))
    whole = {name: (folder / name).read_bytes() for name in ("models.bin", "idf.bin", "confusion.bin")}

    def make() -> Files:
        from chardet.models._format import read_models, write_model_artifacts

        models = read_models(folder / "models.bin")
        with tempfile.TemporaryDirectory() as scratch:
            kept = {name: model for name, model in models.items() if name.partition("/")[2] in CODE_PAGES}
            write_model_artifacts(kept, Path(scratch, "models.bin"))
            # The weights stay those of all the models, so that the page guesses as CPython does.
            files = read_tree(Path(scratch)) | {name: whole[name] for name in ("idf.bin", "confusion.bin")}
        return {f"{MODELS}/{name}": content for name, content in files.items()}

    return cached("encodings", [Path(__file__).read_bytes(), whole], make)


def licences() -> dict[str, str]:
    return {
        name: "\n\n".join(path.read_text("utf-8") for path in files if path.name.startswith("LICEN"))
        for name, files in _installed().items()
    }
