"""Remembering a step's files for as long as its inputs stay the same."""

from collections.abc import Callable, Mapping

from filelock import FileLock

from builder.files import Files, fingerprint, read_tree, unzip, zip_stored
from builder.paths import BUILDER, CACHE, ROOT

KEPT_PER_STEP = 4


def recipe() -> Files:
    """The build's own code and pins: an input of every step that is quick to run again."""
    pins = ("package-lock.json", "requirements-dev.txt")
    return read_tree(BUILDER) | {name: (ROOT / name).read_bytes() for name in pins}


def cached(step: str, inputs: list[bytes | Mapping[str, bytes]], make: Callable[[], Files]) -> Files:
    """Return what `make` returned for these inputs, calling it only if it has not seen them lately."""
    folder = CACHE / step
    folder.mkdir(parents=True, exist_ok=True)
    entry = folder / f"{fingerprint(*inputs)}.zip"
    with FileLock(folder / "lock"):
        if not entry.exists():
            partial = folder / "partial"
            partial.write_bytes(zip_stored(make()))
            partial.replace(entry)
        entry.touch()
        for stale in sorted(folder.glob("*.zip"), key=lambda path: path.stat().st_mtime)[:-KEPT_PER_STEP]:
            stale.unlink()
        return unzip(entry.read_bytes())
