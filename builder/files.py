"""Sets of files held in memory, by their path with forward slashes: reading, packing and writing them."""

import gzip
import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]


def read_tree(folder: Path) -> Files:
    """Every file under `folder`, but for Python's caches."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(path: Path, content: bytes) -> None:
    """Write a file, unless it already holds this content: its date then stays, and so do browsers' copies."""
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def write_tree(folder: Path, files: Mapping[str, bytes], spared: str = "") -> None:
    """Make `folder` hold exactly `files`, and the file `spared` if it is there."""
    for name, content in files.items():
        write(folder / name, content)
    for path in list(folder.rglob("*")):
        if path.is_file() and path.relative_to(folder).as_posix() not in (*files, spared):
            path.unlink()


def unzip(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zip_stored(files: Mapping[str, bytes]) -> bytes:
    """A reproducible zip, uncompressed: gzip then does better on the whole, and Python has nothing to inflate."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def compress(content: bytes) -> bytes:
    """Reproducible gzip."""
    return gzip.compress(content, mtime=0)


def fingerprint(*parts: bytes | Mapping[str, bytes]) -> str:
    """A short hash of contents, and of the names of those that have one."""
    digest = hashlib.sha256()
    for part in parts:
        for name, content in sorted(({"": part} if isinstance(part, bytes) else part).items()):
            digest.update(f"{name}\0{len(content)}\0".encode())
            digest.update(content)
    return digest.hexdigest()[:12]


def hashed_name(name: str, content: bytes) -> str:
    """`python.wasm.gz` becomes `python-0123456789ab.wasm.gz`."""
    stem, _, suffixes = name.partition(".")
    return f"{stem}-{fingerprint(content)}.{suffixes}"
