"""Share links: a document as URL-safe text, `<version>.<base64url of zlib-compressed JSON>`.

zlib's checksum tells a damaged link from a different one.
"""

import base64
import json
import re
import zlib

from ..core.errors import InputError, too_large
from ..core.fields import Json
from ..core.reading import MAX_DOCUMENT, load_json
from ..core.text import T

VERSION = 1
MAX_LINK = 200_000

_LINK = re.compile(r"([0-9]{1,6})\.([A-Za-z0-9_-]+)")
_DAMAGED = T(
    "Ce lien est abîmé ou incomplet : demandez qu’on vous le renvoie en entier.",
    "This link is damaged or incomplete: ask for it to be sent again, whole.",
)
_NEWER = T(
    "Ce lien vient d’une version plus récente : mettez Escarmouche à jour, puis rouvrez-le.",
    "This link comes from a newer version: update Escarmouche, then open it again.",
)


def write_link(document: Json) -> str:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")
    if len(text) > MAX_DOCUMENT:
        raise too_large("link", MAX_DOCUMENT, T("octets", "bytes"))
    link = f"{VERSION}.{base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip('=')}"
    if len(link) > MAX_LINK:
        raise too_large("link", MAX_LINK, T("caractères", "characters"))
    return link


def read_link(link: Json) -> Json:
    """The document in a link. It is never inflated past the limit on documents."""
    if isinstance(link, str) and len(link) > MAX_LINK:
        raise too_large("link", MAX_LINK, T("caractères", "characters"))
    parts = _LINK.fullmatch(link.strip()) if isinstance(link, str) else None
    if not parts or not int(parts[1]):
        raise InputError("link", "damaged", _DAMAGED)
    if int(parts[1]) > VERSION:
        raise InputError("link", "newer_version", _NEWER)
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(parts[2] + "=="), MAX_DOCUMENT + 1)
    except (ValueError, zlib.error):
        raise InputError("link", "damaged", _DAMAGED) from None
    if len(text) <= MAX_DOCUMENT and not inflater.eof:
        raise InputError("link", "damaged", _DAMAGED)
    return load_json(text, "link")
