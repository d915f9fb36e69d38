"""Start the engine as the page does, and note which modules it needs at once and which it may need later.

Reads wheel/*.whl. Writes survey.json, prebuilt.json, patterns.marshal and compiled.zip. What this script imports before
`first_answer` returns would be taken for the engine's own needs, which is why its other imports come late.
"""

import json
import marshal
import os
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import escarmouche_host

FIRST_GAME = "nephilim"
SHELL_ONLY = ("escarmouche.cli", "escarmouche.__main__")
# The standard library imports these on paths that a page never takes: self-tests, help, debugging, other systems.
NEVER_NEEDED = {"argparse", "doctest", "pdb", "pydoc", "test", "unittest", "_pyrepl", "_pydecimal", "_pydatetime"}
# Packs of their own, with the modules that open them. A module that several need goes in the first.
READERS = {
    # It imports the others only once it runs.
    "encodings": ("chardet", "importlib.resources._adapters", "importlib.readers", "encodings.cp037"),
    "html": ("escarmouche.documents.rendered",),
    "wikitext": ("escarmouche.documents.wikitext",),
    "workbook": ("escarmouche.documents.workbook", "escarmouche.documents.ods"),
    "xlsx": ("escarmouche.documents.xlsx",),
}


async def main() -> None:
    [wheel] = Path("wheel").iterdir()
    patterns = compiled_patterns()
    await escarmouche_host.install(wheel.name, wheel.read_bytes())
    first_answer()
    at_once = loaded_files()

    Path("patterns.marshal").write_bytes(patterns)
    prebuilt = import_module("escarmouche.bridge").prebuilt()
    Path("prebuilt.json").write_text(json.dumps(prebuilt), "utf-8")
    # The first screen also asks this, after any change.
    request = {"scenario": prebuilt["fr"]["preview"]["scenario"]}
    list(import_module("escarmouche.analysis.tasks").begin("better_tactics", request, "fr"))
    first_round = loaded_files()
    import_module("bytecode").compile_archive(str(wheel), "compiled.zip", optimize=2)
    import_all_that_the_engine_may()
    later = loaded_files()
    survey = {
        "at_once": at_once,
        "first_round": first_round,
        "later": later,
        "readers": {pack: files_added_by(names) for pack, names in READERS.items()},
        "python_tag": "cp{}{}".format(*sys.version_info),
    }
    Path("survey.json").write_text(json.dumps(survey), "utf-8")


def first_answer() -> None:
    def call(name: str, payload: object, lang: str) -> Any:
        reply = json.loads(escarmouche_host.handle(json.dumps({"call": name, "payload": payload, "lang": lang})))
        if "error" in reply:
            raise RuntimeError(f"The engine refused its own example in {name}: {reply['error']}")
        return reply["ok"]

    for lang in ("fr", "en"):
        example = call("catalogue", {"system": FIRST_GAME}, lang)["example"]
        call("resolve", example, lang)
        call("odds", example, lang)
    # A refusal suggests the nearest name, with modules that a valid scenario does not touch.
    escarmouche_host.handle(
        json.dumps({"call": "odds", "payload": {"system": FIRST_GAME, "atacker": {}}, "lang": "fr"})
    )


def compiled_patterns() -> bytes:
    """Each regular expression compiled so far, with the arguments from which `_sre.compile` makes it at once."""
    compiler, cache = vars(re)["_compiler"], vars(re)["_cache"]
    patterns = []
    for _, text, flags in list(cache):
        parsed = vars(re)["_parser"].parse(text, int(flags))
        code, names = [int(word) for word in compiler._code(parsed, int(flags))], parsed.state.groupdict
        by_index = tuple({index: name for name, index in names.items()}.get(n) for n in range(parsed.state.groups))
        compiled = (text, int(flags) | parsed.state.flags, code, parsed.state.groups - 1, names, by_index)
        patterns.append((text, int(flags), compiled))
    return marshal.dumps(patterns, 2)


def loaded_files() -> list[str]:
    """The .pyc behind each loaded module, as a path inside its archive. Built-in and frozen modules have none."""
    origins = (
        getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in list(sys.modules.values())
    )
    inside = (origin.partition(root)[2] for origin in origins for root in (".zip/", "/site-packages/"))
    return sorted({os.path.splitext(path)[0] + ".pyc" for path in inside if path})


def import_all_that_the_engine_may() -> None:
    """Import the whole engine, every module and codec that it names, and what those import only when called."""
    import codecs
    import contextlib

    root = escarmouche_host.SITE_PACKAGES
    names = [escarmouche_host.module_at(str(path.relative_to(root))) for path in root.glob("escarmouche/**/*.py")]
    engine = [name for name in sorted(names) if not name.startswith(sum(READERS.values(), SHELL_ONLY))]
    for name in engine:
        import_module(name)
        for text in strings_of(name):
            with contextlib.suppress(LookupError, ValueError):
                codecs.lookup(text)

    # Imported from C, so named in no bytecode: by json.loads on bytes, by zipfile, by strptime, by huge integers.
    hidden = {f"encodings.utf_{n}" for n in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")}
    wanted = hidden | {"encodings.ascii", "encodings.latin_1", "encodings.cp437", "_strptime", "_pylong"}
    import_standard(wanted | {found for name in engine for found in imports_of(name)})


def files_added_by(names: tuple[str, ...]) -> list[str]:
    """What importing these modules loads, and what those that are not standard import only when called."""
    files, modules = set(loaded_files()), set(sys.modules)
    for name in names:
        import_module(name)
    added = [name for name in set(sys.modules) - modules if name.partition(".")[0] not in sys.stdlib_module_names]
    import_standard({found for name in added for found in imports_of(name)})
    return sorted(set(loaded_files()) - files)


def import_standard(wanted: set[str]) -> None:
    import contextlib

    for _ in ("what is wanted", "what that imports in its functions"):
        reached = set()
        for name in wanted:
            if name.partition(".")[0] in sys.stdlib_module_names - NEVER_NEEDED:
                with contextlib.suppress(ImportError):
                    import_module(name)
                    reached |= set(imports_of(name))
        wanted = reached


def code_of(name: str) -> Iterator[Any]:
    """A loaded module's code, and that of every function and class in it."""
    loader = getattr(sys.modules[name].__spec__, "loader", None)
    pending = [loader.get_code(sys.modules[name].__name__)] if loader else []
    while pending:
        if code := pending.pop():
            yield code
            pending += [constant for constant in code.co_consts if isinstance(constant, type(code))]


def strings_of(name: str) -> Iterator[str]:
    for code in code_of(name):
        for constant in code.co_consts:
            items = constant if isinstance(constant, tuple | frozenset) else (constant,)
            yield from (item for item in items if isinstance(item, str) and len(item) < 16)


def imports_of(name: str) -> Iterator[str]:
    """What the module's import statements may name: `from a import b` gives `a` and `a.b`."""
    import opcode

    import_name, import_from = opcode.opmap["IMPORT_NAME"], opcode.opmap["IMPORT_FROM"]
    for code in code_of(name):
        module, high = "", 0
        for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
            argument, high = high | low, (high | low) << 8 if operation == opcode.EXTENDED_ARG else 0
            if operation == import_name:
                module = code.co_names[argument]
                yield module
            elif operation == import_from:
                yield f"{module}.{code.co_names[argument]}"
