"""The table that gives the rules their dice and decisions."""

from escarmouche.core.table import Die, Option, Table, source
from escarmouche.core.text import T

DEFENCE = Die("defence", T("Défense"), 100)


def test_a_decision_named_like_a_die_does_not_shift_the_dice():
    table = Table(source(1), {"defence": [12, 34]}, {"defence": ["b"]})
    assert table.choose("defence", T("?"), [Option("a", T("a")), Option("b", T("b"))], "a") == "b"
    assert [table.roll(DEFENCE), table.roll(DEFENCE)] == [12, 34]


def test_typing_one_die_leaves_the_other_seeded_dice_alone():
    rolled, typed = Table(source(7)), Table(source(7), {"defence": [1]})
    assert [rolled.roll(DEFENCE) for _ in range(4)][1:] == [typed.roll(DEFENCE) for _ in range(4)][1:]
