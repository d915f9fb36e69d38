"""Names as people type them: any case, accents or none, singular or plural, in any order."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar

from ..core.text import LANGUAGES, Text, fold

V = TypeVar("V")
Key = frozenset[str]

_WORD = re.compile(r"[^\W\d_]+|\d+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ALTERNATIVES = re.compile(r", | ou | or | / ")
_SMALL = {"de", "d", "du", "des", "la", "le", "les", "l", "of", "the", "en"}
_SAME = {
    "degat": "dommage",
    "dgt": "dommage",
    "dmg": "damage",
    "armor": "armour",
    "defense": "defence",
    "maximum": "max",
    "maxi": "max",
}


@lru_cache(maxsize=8192)
def key_of(name: str) -> Key:
    """The words that tell a name from another."""
    words = _WORD.findall(fold(name))
    kept = [word for word in words if word not in _SMALL] or words
    singular = (word[:-1] if len(word) > 3 and word[-1] in "sx" and word not in _SAME else word for word in kept)
    return frozenset(_SAME.get(word, word) for word in singular)


def without_asides(name: str) -> str:
    """“Portée” for “Portée (m)”."""
    return _ASIDE.sub(" ", name)


def both(text: Text) -> list[str]:
    return [text.render(lang) for lang in LANGUAGES]


def shortened(labels: Iterable[str]) -> list[str]:
    """The short forms of labels: “Épée” and “hache” for “Épée, hache”."""
    plain = [without_asides(label) for label in labels]
    return plain + [part for label in plain for part in _ALTERNATIVES.split(label)]


class Lexicon(Generic[V]):
    """What names stand for. Where several things share a name, those of the lowest rank keep it."""

    def __init__(self) -> None:
        self._meanings: dict[Key, tuple[float, list[V]]] = {}
        self._near: dict[Key, list[V]] = {}

    def add(self, keys: Iterable[Key], meaning: V, rank: float) -> None:
        for key in filter(None, keys):
            best, meanings = self._meanings.get(key, (rank + 1, []))
            if rank < best:
                self._meanings[key] = (rank, [meaning])
            elif rank == best and meaning not in meanings:
                meanings.append(meaning)

    def find(self, key: Key) -> list[V]:
        return self._meanings[key][1] if key in self._meanings else []

    def near(self, key: Key) -> list[V]:
        """What has a name that is spelt nearly so, the nearest first."""
        if key not in self._near:
            spellings = {" ".join(sorted(name)): meanings for name, (_, meanings) in self._meanings.items()}
            close = get_close_matches(" ".join(sorted(key)), spellings, 3, 0.7)
            self._near[key] = list(dict.fromkeys(meaning for name in close for meaning in spellings[name]))
        return self._near[key]

    def within(self, key: Key) -> list[V]:
        """Everything that has a name made of some of these words, the longest first."""
        names = sorted((name for name in self._meanings if name < key), key=len, reverse=True)
        return list(dict.fromkeys(meaning for name in names for meaning in self.find(name)))

    def containing(self, key: Key) -> list[V]:
        """Everything that has a name with all these words."""
        found = (meaning for name, (_, meanings) in self._meanings.items() if key <= name for meaning in meanings)
        return list(dict.fromkeys(found)) if key else []
