"""The engine on the standard library that ships. Trimming breaks a lazy import silently, so each one is tried here.

The list comes from the engine's source, not from the bytecode that the build surveys.
"""

import ast
import codecs
import contextlib
import gzip
import json

import pytest

from builder import runtime, wheels
from builder.paths import ENGINE
from builder.pyodide import run_inside

# What these functions import for themselves when they are called, from Python or from C.
LIBRARY_CALLS = {
    "csv": "csv.Sniffer().sniff('a;b\\n1;2'); list(csv.DictReader(['a', '1']))",
    "dataclasses": "repr(dataclasses.replace(dataclasses.make_dataclass('A', ['a'], frozen=True, slots=True)(1)))",
    "datetime": "datetime.datetime.strptime('2001', '%Y').strftime('%Y')",
    "difflib": "difflib.get_close_matches('epe', ['epee'])",
    "fractions": "format(fractions.Fraction('1/3') ** 40_000 * 0, '.2f')",
    "json": "json.loads('[1]'.encode('utf-16')); json.loads('[1]'.encode('utf-8-sig')); json.dumps([1], indent=1)",
    "collections": "collections.Counter('aab').most_common(1)",
    "random": "random.Random('text').choices([1], [1]); random.SystemRandom().random()",
    "statistics": "statistics.NormalDist().inv_cdf(0.9); statistics.stdev([1, 2]); statistics.median([1])",
    "unicodedata": "unicodedata.normalize('NFKD', 'é')",
}

INSIDE = b"""
import json, pathlib, escarmouche_host as host

async def main():
    [wheel] = pathlib.Path().glob("*.whl")
    await host.install(wheel.name, wheel.read_bytes())
    failures = {}
    for statement in json.loads(pathlib.Path("statements.json").read_bytes()):
        while True:
            try:
                exec(statement, {})
            except host.PackNeeded as pack:
                host.add_pack(str(pack), pathlib.Path(f"packs/{pack}").read_bytes())
                continue
            except Exception as error:
                failures[statement] = repr(error)
            break
    pathlib.Path("failures.json").write_text(json.dumps(failures))
"""
NOT_SHIPPED = "import unittest"
# Those that the start imports without running them, and the report of an error, which uses some.
DEFERRED_MODULES = [
    "import sitecustomize, importlib\nfor name in sitecustomize.DEFERRED: module = importlib.import_module(name); "
    "hasattr(module, '__all__'); assert len(vars(module)) > 12, name",
    "import traceback; assert traceback.format_exception(ValueError('x')) == ['ValueError: x\\n']",
]


def statements_of(path):
    """Import the module, everything that it imports anywhere, and each codec that it names."""
    yield "import " + ".".join(path.relative_to(ENGINE).with_suffix("").parts).removesuffix(".__init__")
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
            yield ast.unparse(node)
            for module in [getattr(node, "module", None) or alias.name for alias in node.names]:
                if module in LIBRARY_CALLS:
                    yield f"import {module}; {LIBRARY_CALLS[module]}"
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 16:
            with contextlib.suppress(LookupError, ValueError):
                codecs.lookup(node.value)
                yield f"import codecs; codecs.lookup({node.value!r})"


@pytest.mark.usefixtures("dist")
def test_everything_that_the_engine_imports_is_shipped():
    sources = [
        path for path in ENGINE.rglob("*.py") if not {"cli", "__main__.py"} & set(path.relative_to(ENGINE).parts)
    ]
    statements = sorted({statement for path in sources for statement in statements_of(path)})
    statements += DEFERRED_MODULES
    built = runtime.build(wheels.source_wheel())
    archives = {"stdlib.zip": built.stdlib, built.wheel.name: built.wheel.content}
    archives |= {f"packs/{name}": content for name, content in built.packs.items()}
    inputs = {name: gzip.decompress(content) for name, content in archives.items()}
    made = run_inside(INSIDE, inputs | {"statements.json": json.dumps([*statements, NOT_SHIPPED]).encode()})
    failures = json.loads(made["failures.json"])
    assert "ModuleNotFoundError" in failures.pop(NOT_SHIPPED)
    assert failures == {}
