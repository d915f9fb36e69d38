"""The first thing that Python runs in the worker. It shortens the imports that Pyodide and micropip are about to make.

It reads two files that the build puts beside it, in the standard library's archive: see builder/standard_library.py.
"""

import _sre
import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

ARCHIVE = __file__.rpartition("/")[0]
# Imported at the start, but not used by it. Each only runs when one of its names is asked for.
DEFERRED = {
    *("_colorize", "asyncio.sslproto", "bz2", "codeop", "compression.zstd", "ipaddress"),
    *("locale", "lzma", "signal", "ssl", "tarfile"),
}


class Bundle:
    """Imports from one dictionary of bytecode. zipimport would parse an entry, then unmarshal it twice, for each module."""

    def __init__(self, modules: dict[str, bytes]) -> None:
        self.modules = modules

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, folders in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [f"{ARCHIVE}/{stem}"])):
            if file in self.modules:
                spec = ModuleSpec(name, self, origin=f"{ARCHIVE}/{file}", loader_state=file)  # type: ignore[arg-type]
                spec.submodule_search_locations, spec.has_location = folders, True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual module object will do."""

    def exec_module(self, module: object) -> None:
        namespace = vars(module)
        spec = namespace["__spec__"]

        def run() -> None:
            exec(marshal.loads(self.modules[spec.loader_state]), namespace)

        def on_first_use(name: str) -> object:
            del namespace["__getattr__"]
            run()
            return getattr(module, name)

        if spec.name in DEFERRED:
            # Not importlib's LazyLoader, for which a second `import` of the module is a use.
            namespace["__getattr__"] = on_first_use
        else:
            run()


def _start() -> None:
    read = zipimport.zipimporter(ARCHIVE).get_data
    # Starting makes many lasting objects and little garbage. escarmouche_host turns collection back on.
    gc.disable()
    sys.meta_path.insert(0, Bundle(marshal.loads(read("modules.marshal"))))

    # The regular expressions that start-up compiles were compiled by the build, with this same Python.
    cache = vars(__import__("re"))["_cache"]
    for pattern, flags, compiled in marshal.loads(read("patterns.marshal")):
        cache[type(pattern), pattern, flags] = _sre.compile(*compiled)


_start()
