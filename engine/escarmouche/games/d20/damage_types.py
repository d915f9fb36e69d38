"""The names of the types of damage. They are free text: this only tells when two of them mean the same."""

import re
from functools import lru_cache

from ...core.text import fold

_SAME = (
    "tranchant tranchante slashing",
    "perforant perforante perçant perçante piercing",
    "contondant contondante bludgeoning blunt",
    "feu fire",
    "froid cold",
    "glace ice",
    "foudre lightning",
    "électricité électrique electricity electric",
    "tonnerre thunder",
    "acide acid",
    "nécrotique necrotic",
    "psychique psychic",
    "divin divine",
    "sacré sacrée holy",
    "occulte occult",
    "arcanique arcane",
    "magique magie magic magical",
    "physique physical",
    "lumière light",
    "ombre shadow",
    "eau water",
    "terre earth",
)
_FIRST = {name: names[0] for names in map(str.split, map(fold, _SAME)) for name in names}
_PADDING = re.compile(r"^(?:degats?|dommages?) (?:de |d')?| damage$")
_PLURAL = re.compile(r"(?<=\w\w)s\b|(?<=u)x\b")


@lru_cache(maxsize=1024)
def type_key(name: str) -> str:
    """The same for « Dégâts tranchants », « tranchant » and "slashing"."""
    single = _PLURAL.sub("", _PADDING.sub("", fold(name)))
    return _FIRST.get(single, single)
