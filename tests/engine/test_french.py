"""French that depends on the words put into a sentence."""

import pytest

from escarmouche import Fight
from escarmouche.core.text import T


@pytest.mark.parametrize(
    ("who", "written"),
    [
        ("Éon", "d’Éon"),
        ("Œdipe", "d’Œdipe"),
        ("anna", "d’anna"),
        ("Garde 1", "de Garde 1"),
        ("Hugo", "de Hugo"),
        ("Yara", "de Yara"),
        ("Le Borgne", "du Borgne"),
        ("les gardes", "des gardes"),
        ("La Fouine", "de La Fouine"),
        ("Léa", "de Léa"),
        ("Le", "de Le"),
        ("{who}", "de {who}"),
        (11, "de 11"),
    ],
)
def test_de_suits_the_name_that_follows(who, written):
    text = T("Tour de {who}, garde {who}", "Tour de {who}")(who=who)
    assert text.render("fr") == f"Tour {written}, garde {who}"
    assert text.render("en") == f"Tour de {who}"


def test_a_fumble_names_its_author_in_good_french():
    fight = Fight("nephilim")
    [hero] = fight.join({"name": "Éon", "skill": 6, "ka": {"eau": 5}}, "A")
    [foe] = fight.join({"name": "Garde", "kind": "human", "skill": 3}, "B")
    fight.do("start")
    [suggestion] = fight.do("attack", hero, {"target": foe}, rolls={"attack": 100})["suggestions"]
    assert suggestion["label"].startswith("Maladresse d’Éon")
