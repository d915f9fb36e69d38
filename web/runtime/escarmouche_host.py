"""The worker's Python side: it installs the engine, passes requests to it, and asks for the packs that it imports."""

import gc
import io
import json
import site
import sys
import zipfile
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

import micropip

SITE_PACKAGES = Path(site.getsitepackages()[0])


def module_at(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


class PackNeeded(BaseException):
    """Not an Exception, so that no `except ImportError` on the way takes the module for one that does not exist."""


class PackFinder:
    """An import hook for the modules that the build moved out of the first download."""

    def __init__(self) -> None:
        self.modules: dict[str, tuple[str, str]] = {}
        self.present: set[str] = set()

    def learn(self, index: dict[str, list[str]]) -> None:
        for pack, paths in index.items():
            for path in paths:
                self.modules[module_at(path)] = (pack, path)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        pack, file = self.modules[name]
        if pack not in self.present:
            raise PackNeeded(pack)
        return spec_from_file_location(name, SITE_PACKAGES / file)

    def forget_orphans(self) -> None:
        """A library whose import was cut short starts again, and would not bind the submodules that it had loaded."""
        for name in sorted(self.modules.keys() & sys.modules.keys()):
            package = name.rpartition(".")[0]
            if package and package not in sys.modules and not name.startswith("escarmouche."):
                del sys.modules[name]


finder = PackFinder()


async def install(wheel_name: str, wheel: bytes) -> None:
    """Install the engine with micropip, and import its door."""
    file = Path("/tmp", wheel_name)
    file.write_bytes(wheel)
    await micropip.install(f"emfs:{file}", deps=False)
    file.unlink()
    index = SITE_PACKAGES / "escarmouche/packs.json"
    if index.exists():
        finder.learn(json.loads(index.read_bytes()))
        sys.meta_path.insert(0, finder)
    import_module("escarmouche.bridge")
    # What starting up made is there to stay: no later collection needs to look at it.
    gc.freeze()
    gc.enable()


def handle(request: str) -> str:
    """The bridge's reply, which is a JSON object, or else the bare name of a pack to add before asking again."""
    try:
        return str(sys.modules["escarmouche.bridge"].handle(request))
    except PackNeeded as needed:
        return str(needed)


def add_pack(pack: str, archive: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        opened.extractall(SITE_PACKAGES)
    finder.present.add(pack)
    finder.forget_orphans()
    invalidate_caches()
