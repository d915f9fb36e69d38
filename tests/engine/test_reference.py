"""The rules reference gives every ruling and table option, once, with its reason."""

import pytest

from escarmouche import Fight, games
from escarmouche.calculator.reference import reference


@pytest.mark.parametrize("system", games.NAMES)
def test_every_option_of_the_calculator_and_of_a_fight_is_listed_once_with_its_reason(system):
    fields = games.load(system).scenario.fields["options"].fields | Fight(system).rules.options.fields
    lines = [line["cells"] for line in reference(system, "fr")[-1]["lines"]]
    assert sorted(cells[0] for cells in lines) == sorted(field.label.render("fr") for field in fields.values())
    assert all(all(cells) for cells in lines)


@pytest.mark.parametrize("system", games.NAMES)
def test_rulings_have_one_section_in_which_each_has_a_reason(system):
    [section] = [section for section in reference(system, "en") if section["title"] == "Rulings"]
    rulings = dict(line["cells"] for line in section["lines"])
    assert len(rulings) == len(section["lines"]) >= 10
    assert all(rulings.values())


def test_an_option_names_its_other_choices():
    lines = {line["cells"][0]: line["cells"][1:3] for line in reference("nephilim", "en")[-1]["lines"]}
    assert lines["A critical doubles"] == ["the raw damage", "the damage and its bonuses; what gets past protections"]
    assert lines["A bow reloads without an action"] == ["no", "yes"]
