"""The number that a player asks for, where it is more than a die's `under`."""

from collections.abc import Sequence
from itertools import groupby

from ..core.table import HOPELESS
from ..core.text import T, Text, joined

AT_LEAST = T("{n} ou plus", "{n} or more")
_SPAN = T("{low} à {high}", "{low} to {high}")


def among(faces: Sequence[int], highest: int) -> Text:
    """The faces of a die that succeed, given in ascending order: « 13 ou plus », or « 11, 22, 30 à 70 »."""
    runs = [[face for _, face in run] for _, run in groupby(enumerate(faces), lambda each: each[1] - each[0])]
    if not runs:
        return HOPELESS
    if len(runs) == 1 and len(faces) > 1 and faces[-1] == highest:
        return AT_LEAST(n=faces[0])
    return joined([_SPAN(low=run[0], high=run[-1]) if len(run) > 1 else run[0] for run in runs])
