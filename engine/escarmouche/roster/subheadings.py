"""Rows that only head the fighters below them. They name sides, or else groups, which change nothing."""

from collections.abc import Mapping

from ..core.text import T
from ..interface.importing import Guess
from .words import key_of

_SIDES = key_of(
    "PJ joueurs alliés amis ennemis adversaires opposition camp équipe héros hostiles neutres "
    "PC PCs players party ally allies friends enemy enemies opponents foes side team heroes neutrals"
)
_AS = {
    "side": T(
        "sous-titre, lu comme le camp des lignes qui suivent.", "a sub-heading, read as the side of the rows below."
    ),
    "group": T("sous-titre, qui ne change pas le camp.", "a sub-heading, which does not change the side."),
}
_CHOICES = [("side", T("Un camp", "A side")), ("group", T("Un simple groupe", "Only a group"))]


def names_a_side(title: str) -> bool:
    return bool(key_of(title) & _SIDES)


def read_subheadings(titles: Mapping[int, str], sides_given: bool, edits: Mapping[str, str]) -> dict[int, Guess]:
    """By row. If one names a side they all do, unless the table has a column for that."""
    usual = "side" if not sides_given and any(map(names_a_side, titles.values())) else "group"
    answers = {number: edits.get(f"{number}:heading", "") for number in titles}
    chosen = {number: answer if answer in _AS else usual for number, answer in answers.items()}
    return {number: Guess(_AS[each], "heading", _CHOICES, each) for number, each in chosen.items()}
