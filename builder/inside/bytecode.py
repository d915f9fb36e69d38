"""Compile an archive of sources. As a script, it turns sources.zip into compiled.zip."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc header (PEP 552), with no date in it, so that the same source always gives the same bytes."""


def compile_archive(source: str, target: str, optimize: int) -> None:
    """Copy a zip, with each .py file replaced by its .pyc."""
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
                compiled.writestr(name + "c", MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))
            else:
                compiled.writestr(name, sources.read(name))


async def main() -> None:
    compile_archive("sources.zip", "compiled.zip", optimize=2)
