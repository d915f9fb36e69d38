"""The number that a player asks for, where it is more than a die's `under`."""

from collections.abc import Sequence

from ..core.table import HOPELESS
from ..core.text import T, Text

AT_LEAST = T("{n} ou plus", "{n} or more")


def least(faces: Sequence[int]) -> Text:
    """The faces that succeed, of a die on which higher is better."""
    return AT_LEAST(n=min(faces)) if faces else HOPELESS
