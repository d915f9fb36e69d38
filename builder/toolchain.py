"""The pinned tools, in .venv and node_modules. This runs before they exist: standard library only."""

import json
import re
import shutil
import sys
from importlib import metadata

from builder.paths import NODE_MODULES, ROOT, VENV, VENV_PYTHON
from builder.shell import BuildError, run

OLDEST_NODE = 20
REQUIREMENTS = ROOT / "requirements-dev.txt"


def ensure() -> None:
    """Install what is missing or at another version than its pin. Instant when nothing is."""
    npm = _find_npm()
    if not VENV_PYTHON.exists() or not _python_packages():
        print("Creating .venv…", flush=True)
        run(sys.executable, "-m", "venv", VENV, advice="On Debian or Ubuntu, install python3-venv and try again.")
    if not _python_pins() <= _python_packages():
        print("Installing the Python tools…", flush=True)
        run(VENV_PYTHON, "-m", "pip", "install", "-r", REQUIREMENTS, advice="Check the network, then try again.")
    if not _node_pins_installed():
        print("Installing the JavaScript tools…", flush=True)
        run(npm, "install", "--no-save", "--include=dev", advice="Check the network, then try again.")


def _find_npm() -> str:
    needed = f"Escarmouche needs Node {OLDEST_NODE} or later, with npm"
    npm = shutil.which("npm")
    if not shutil.which("node") or not npm:
        raise BuildError(f"{needed}, and cannot find it on the PATH: see https://nodejs.org/")
    version = run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}, and this is {version}: see https://nodejs.org/")
    return npm


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _python_pins() -> set[tuple[str, str]]:
    pins = re.findall(r"^([\w.-]+)==(\S+)$", REQUIREMENTS.read_text("utf-8"), re.MULTILINE)
    return {(_canonical(name), version) for name, version in pins}


def _python_packages() -> set[tuple[str, str]]:
    folders = [str(path) for path in (*VENV.glob("lib/*/site-packages"), VENV / "Lib/site-packages")]
    return {(_canonical(found.name), found.version) for found in metadata.distributions(path=folders)}


def _node_pins_installed() -> bool:
    pins = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    manifests = {NODE_MODULES / name / "package.json": version for name, version in pins.items()}
    return all(path.exists() and json.loads(path.read_bytes())["version"] == pin for path, pin in manifests.items())
