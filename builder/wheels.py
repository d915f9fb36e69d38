"""The wheels: the engine's source wheel, micropip's, and the bytecode wheel derived for the page."""

import base64
import hashlib
import json
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from builder.cache import cached
from builder.files import Files, read_tree, zip_stored
from builder.paths import ENGINE, PYODIDE, ROOT
from builder.shell import run


@dataclass(frozen=True)
class Wheel:
    name: str
    content: bytes


def source_wheel() -> Wheel:
    """The wheel that anyone installs. `python -m build` is not an option: build.py shadows it."""
    described_by = {
        name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "README.md", "LICENSE", "CREDITS.md")
    }
    return _made_by("wheel", read_tree(ENGINE) | described_by, "hatchling", "build", "--target=wheel")


def micropip_wheel() -> Wheel:
    """micropip is not in Pyodide's npm package: get the version that its lock file names."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    pin = f"micropip=={lock['packages']['micropip']['version']}"
    for_pyodide = ("--python-version", lock["info"]["python"], "--only-binary=:all:", "--no-deps")
    return _made_by("micropip", {"pin": pin.encode()}, "pip", "download", *for_pyodide, pin)


def _made_by(step: str, inputs: Files, *module_command: str) -> Wheel:
    def make() -> Files:
        with tempfile.TemporaryDirectory() as folder:
            run(sys.executable, "-m", *module_command, "-d", folder)
            return read_tree(Path(folder))

    [(name, content)] = cached(step, [inputs], make).items()
    return Wheel(name, content)


def bytecode_wheel(source_name: str, files: Files, python_tag: str) -> Wheel:
    """Pack compiled `files`, which include the source wheel's .dist-info, as a wheel for one version of Python."""
    [info] = {name.partition("/")[0] for name in files if ".dist-info/" in name}
    files = {name: content for name, content in files.items() if name != f"{info}/RECORD"}
    files[f"{info}/WHEEL"] = files[f"{info}/WHEEL"].replace(b"py3-none", f"{python_tag}-none".encode())
    # The description is the README: left in, each edit to it would be a new version for every visitor.
    files[f"{info}/METADATA"] = re.split(rb"(?<=\n)\n", files[f"{info}/METADATA"])[0]
    rows = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return Wheel(source_name.replace("-py3-", f"-{python_tag}-"), zip_stored(files))


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
