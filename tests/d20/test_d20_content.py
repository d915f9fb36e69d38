"""Packs, effects and spells. Expected values are model-made."""

import pytest

import escarmouche
from escarmouche import Fight
from tests.support.d20 import KAEL, YARA, scenario, strike, totals

PACK = {"format": "escarmouche-pack", "version": 1, "system": "d20", "name": "Maison"}
PACK |= {
    "weapons": [{"name": "Katana", "damage": "1d10", "type": "tranchant"}, {"name": "Épée", "damage": "1d6"}],
    "armours": [{"name": "Écailles", "bonus": 4}],
    "shields": [{"name": "Bouclier petit", "bonus": 3}],
    "spells": [{"name": "Effroi", "manoeuvre": "automatic", "amount": -3, "rounds": 2}],
}


def bearing(**figures):
    return {"effects": [{"name": "Maison", **figures}]}


@pytest.mark.parametrize(("weapon", "dice"), [("Katana", "1d10"), ({"model": "Katana"}, "1d10"), ("epee", "1d6")])
def test_a_pack_adds_and_corrects_and_is_named(weapon, dice):
    defender = {"armour": "Écailles", "shield": "small"}
    result = strike(18, 2, attacker={"weapon": weapon}, defender=defender, packs=[PACK])
    assert totals(result) == (23, 9)
    assert [step["rule"] for step in result["steps"] if "Maison" in step["text"]] == ["armour", "shield", "damage_dice"]
    typed = scenario({"weapon": {"damage": dice}}, {"def_p_bonus": 7})
    assert escarmouche.odds(scenario({"weapon": weapon}, defender, packs=[PACK])) == escarmouche.odds(typed)


def test_each_figure_counts_in_the_roll_and_in_the_odds():
    sides = {"attacker": bearing(amount=1, attack=2, damage=3), "defender": bearing(amount=-1, defence=3, protection=1)}
    result = strike(**sides)
    assert (totals(result), result["damage"]) == ((20, 11), 9)
    typed = scenario(attack={"modifier": 3, "damage_modifier": 2}, defence={"modifier": 2})
    assert escarmouche.odds(scenario(**sides)) == escarmouche.odds(typed)


@pytest.mark.parametrize(("when", "strike_total", "save"), [([], 6, 6), (["melee"], 6, 9), (["magic"], 9, 6)])
def test_conditions_and_saves(when, strike_total, save):
    defender = bearing(amount=-3, when=when)
    saved = strike(attacker=YARA, defender=defender, attack={"manoeuvre": "save", "ability": "occ"})
    assert (totals(strike(defender=defender))[1], saved["blows"][0]["defence"]["total"]) == (strike_total, save)


def started(*spells):
    fight = Fight("d20", lang="en", packs=[PACK])
    fight.join(YARA | {"spells": list(spells)}, "a")
    fight.join(KAEL, "b")
    fight.do("start", rolls={"initiative": [15, 10]})
    return fight


def cast(fight, action):
    [shortcut] = next(each for each in fight.view()["actions"] if each["id"] == action)["shortcuts"]
    fight.do(action, params=fight.preview(action, params=shortcut["params"])["effective"])


def test_a_known_spell_leaves_an_effect_that_ends():
    fight = started("Effroi")
    cast(fight, "attack")
    assert fight.fighter("f2")["sheet"]["hp"] == KAEL["hp"]
    for bonus in ("+2", "+2", "+5"):
        assert fight.preview("attack")["readings"][0].startswith(f"1d20{bonus}")
        fight.do("pass")
        fight.do("pass")
    assert Fight.load(fight.save(), "en").view() == fight.view()


def test_a_helping_spell_starts_on_its_caster_and_stays_off_the_sheet():
    fight = started({"name": "Égide", "protection": 2})
    cast(fight, "cast")
    fight.do("attack", rolls={"attack": 19, "defence": 2, "damage": [4]})
    sheet = fight.fighter("f1")["sheet"]
    assert (sheet["hp"], "effects" in sheet, sheet["spells"][0]["rounds"]) == (7, False, 0)


def test_initiative_and_damage_each_round_last_as_long_as_their_effect():
    fight = started()
    fight.do("modifier", "f2", {"initiative": 9, "each_round": 3, "rounds": 2})
    for first, hp in (("f2", 17), ("f1", 14), ("f1", 14)):
        fight.do("advance")
        assert (fight.view()["acting"], fight.fighter("f2")["sheet"]["hp"]) == (first, hp)
