"""The Python that the page downloads: the interpreter, a trimmed standard library, the engine's wheel and its packs.

What the first Nephilim answer needs is downloaded at once. Any other module goes in a pack, fetched when it is imported.
Each library that reads a kind of file has its own, with the standard modules that nothing before it needs.
"""

import json
from dataclasses import dataclass

from builder import libraries, standard_library
from builder.cache import cached, recipe
from builder.files import Files, compress, unzip, zip_stored
from builder.paths import PYODIDE
from builder.pyodide import INSIDE, run_inside
from builder.wheels import Wheel, bytecode_wheel

PACK_INDEX = "escarmouche/packs.json"
LIBRARY_PACK = "library"
ROUND_PACK = "round"
SHARED_PACK = "shared"


@dataclass(frozen=True)
class Runtime:
    """The archives are gzipped here and inflated by the worker, whatever the web server does or does not compress."""

    wasm: bytes
    stdlib: bytes
    wheel: Wheel
    packs: Files
    lock_info: object
    """The part of Pyodide's lock file that it cannot start without."""
    prebuilt: object


def build(source: Wheel) -> Runtime:
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    library = standard_library.compiled() | libraries.compiled()
    # The source wheel's metadata holds the README, whose edits change nothing here.
    engine = {name: content for name, content in unzip(source.content).items() if ".dist-info/" not in name}
    made = cached("runtime", [recipe(), library, source.name.encode(), engine], lambda: _trim(source, library))
    [wheel_name] = [name for name in made if name.endswith(".whl")]
    return Runtime(
        wasm=cached("wasm", [wasm], lambda: {"wasm": compress(wasm)})["wasm"],
        stdlib=made["stdlib"],
        wheel=Wheel(wheel_name, made[wheel_name]),
        packs={name.removeprefix("packs/"): content for name, content in made.items() if name.startswith("packs/")},
        lock_info=json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        prebuilt=json.loads(made["prebuilt.json"]),
    )


def _trim(source: Wheel, library: Files) -> Files:
    inputs = {
        "stdlib.zip": standard_library.whole(library),
        "bytecode.py": (INSIDE / "bytecode.py").read_bytes(),
        f"wheel/{source.name}": source.content,
    }
    surveyed = run_inside((INSIDE / "survey.py").read_bytes(), inputs)
    survey = json.loads(surveyed["survey.json"])
    at_once, later = set(survey["at_once"]), set(survey["later"]) - set(survey["at_once"])
    engine, first_round = unzip(surveyed["compiled.zip"]), set(survey["first_round"])

    packs: dict[str, Files] = {}
    for name in sorted(later):
        packs.setdefault(_pack_of(name, at_once, first_round), {})[name] = engine.get(name) or library[name]
    for pack, names in survey["readers"].items():
        packs[pack] = {name: engine.get(name) or library[name] for name in names}
    packs["encodings"] |= libraries.encoding_models()
    base = {name: engine[name] for name in at_once & engine.keys()}
    # Data files are opened, not imported, so nothing would fetch them: they travel with their package's __init__.
    for name, content in engine.items():
        if not name.endswith(".pyc") and "/licenses/" not in name:
            owner = _package_of(name, engine)
            (packs[_pack_of(owner, at_once, first_round)] if owner in later else base)[name] = content

    index = {pack: sorted(name for name in files if name.endswith(".pyc")) for pack, files in packs.items()}
    wheel = bytecode_wheel(source.name, base | {PACK_INDEX: json.dumps(index).encode()}, survey["python_tag"])
    return {
        "stdlib": compress(standard_library.trimmed(library, at_once, surveyed["patterns.marshal"])),
        wheel.name: compress(wheel.content),
        "prebuilt.json": surveyed["prebuilt.json"],
        **{f"packs/{pack}": compress(zip_stored(files)) for pack, files in packs.items()},
    }


def _pack_of(path: str, at_once: set[str], first_round: set[str]) -> str:
    """What the first round needs is one pack. So is each game, and each package that a first answer never opens."""
    if path in first_round:
        return ROUND_PACK
    parts = path.removesuffix(".pyc").split("/")
    if parts[0] != "escarmouche":
        return LIBRARY_PACK
    if parts[1] == "games":
        return parts[2]
    return SHARED_PACK if f"escarmouche/{parts[1]}/__init__.pyc" in at_once else parts[1]


def _package_of(path: str, engine: Files) -> str:
    """The nearest __init__ above a file, or "" if it is in no package."""
    while path := path.rpartition("/")[0]:
        if f"{path}/__init__.pyc" in engine:
            return f"{path}/__init__.pyc"
    return ""
