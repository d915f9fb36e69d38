"""Bytes and JSON text from outside, read within stated limits."""

import codecs
import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from .errors import InputError, quoted, too_large
from .text import T

MAX_DOCUMENT = 1_000_000
MAX_DEPTH = 40
MAX_DIGITS = 40
ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
)

# An unclosed string runs to the end, which keeps the scan linear.
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
# As copied from a chat.
_FENCE = re.compile(r"\s*+```\w*+")
_BRACKET = re.compile(r"[\[\]{}]")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, path: str = "", encodings: Sequence[str] = ENCODINGS) -> Decoded:
    """Text as people save it. The page downloads the library at the first call, so its start-up must make none."""
    from chardet import detect

    found = detect(data, max_bytes=len(data) + 1, include_encodings=encodings, compat_names=False)["encoding"]
    try:
        return Decoded(data.decode(found or "utf-8"), found or "utf-8")
    except UnicodeDecodeError:
        text = T(
            "Ce fichier n’est pas du texte lisible : enregistrez-le en UTF-8.",
            "This file is not readable text: save it as UTF-8.",
        )
        raise InputError(path, "bad_encoding", text) from None


def load_json(source: str | bytes, path: str = "", limit: int = MAX_DOCUMENT) -> Any:
    """Parse JSON. Depth is measured first, because deep nesting kills Pyodide without an exception."""
    if len(source) > limit:
        raise too_large(path, limit, T("octets", "bytes"))
    text = (decode(source, path).text if isinstance(source, bytes) else source).lstrip(codecs.BOM_UTF8.decode())
    if fence := _FENCE.match(text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise too_large(path, MAX_DEPTH, T("niveaux d’imbrication", "levels of nesting"))

    def whole(digits: str) -> int:
        if len(digits) > MAX_DIGITS:
            raise too_large(path, MAX_DIGITS, T("chiffres par nombre", "digits in a number"))
        return int(digits)

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                twice = T(
                    "La clé {key} figure deux fois : n’en gardez qu’une.", "The key {key} appears twice: keep one."
                )
                raise InputError(path, "duplicate_key", twice(key=quoted(key)))
            found[key] = value
        return found

    try:
        return json.loads(text, parse_int=whole, object_pairs_hook=record)
    except json.JSONDecodeError as error:
        broken = T(
            "JSON illisible à la ligne {line}, colonne {column} : vérifiez les virgules, les guillemets et les accolades.",
            "Unreadable JSON at line {line}, column {column}: check the commas, quotes and braces.",
        )
        raise InputError(path, "bad_json", broken(line=error.lineno, column=error.colno)) from None
