"""RuneQuest's advice, duels, simulated fights and spreadsheets."""

import pytest

import escarmouche
from escarmouche.analysis.match import read_match
from escarmouche.analysis.sparring import Sparring
from escarmouche.games.runequest.round.staging import Strike
from escarmouche.interface.round import Acting
from tests.support.one_model import assert_agree
from tests.support.runequest import scenario


def sheets(text):
    return [fighter["sheet"] for fighter in escarmouche.import_roster(text, "runequest")["fighters"]]


def test_a_duel_of_one_blow_kills_meets_its_closed_form():
    # Each has one action, and any hit fells but for a rare Resilience. The quicker hits 30 % of the time, the slower 60 %.
    deadly = {"weapon": {"damage": "50", "type": "natural"}, "siz": 60, "con": 1, "pow": 1}
    duel = escarmouche.duel(scenario(deadly | {"skill": 30, "dex": 6, "int": 40}, deadly | {"skill": 60, "dex": 6}))
    assert_agree(0.3 / (1 - 0.7 * 0.4), duel["attacker_wins"], 1000)


def test_an_ordinary_duel_is_simulated():
    duel = escarmouche.duel(scenario({"skill": 150, "weapon": "great_axe"}, {"skill": 20}))
    assert (duel["exact"], duel["attacker_wins"] > 0.95) == (False, True)


def test_advice_in_a_fight_becomes_an_action():
    fight = escarmouche.Fight("runequest")
    fight.join({"skill": 60, "weapon": "sling"}, "one")
    fight.join({"skill": 50}, "two")
    fight.do("start", rolls={"strike_rank": [10, 1]})
    arena = fight.state.arena()
    acting = Acting(arena, arena["f1"], Strike("f2", distance=20))
    assert fight.rules.adopt(acting, {"aim": 2}) == ("aim", {"target": "f2"})
    action, params = fight.rules.adopt(acting, {"precise": "location", "location": "head"}, {"manoeuvre": "dive"})
    shown = fight.preview(action, params=params)["scenario"]
    assert shown["attack"] == {"precise": "location", "location": "head", "distance": 20}
    assert shown["defence"] == {"manoeuvre": "dive"}


def test_nobody_wins_a_duel_in_which_nobody_can_wound():
    harmless = {"weapon": {"damage": "0", "type": "natural"}, "dex": 6, "armour_pieces": ["full_plate"]}
    assert Sparring(read_match(scenario(harmless, harmless))).play("1", 5).ends == [0, 0, 0, 5]


def test_advice_bypasses_plate_and_parries_arrows_with_the_shield():
    plated = {"armour_pieces": ["full_plate"], "weapon": "war_sword", "off_hand": "kite_shield"}
    advice = escarmouche.advise(scenario({"skill": 120, "weapon": "sling"}, plated), "en", aim="damage")
    assert advice["attacks"][0]["label"] == "Plain attack · Bypass armour"
    assert [line["label"] for line in advice["defences"] if "Parry" in line["label"]] == [
        "Parry · Parry with the shield or second weapon"
    ]


def test_a_french_spreadsheet_is_read_and_fights():
    text = (
        "Nom;FOR;CON;TAI;DEX;Armes;Esquive;Bouclier;Armure;PA tête\n"
        "Rurik;15;14;14;13;Épée 75, Arc long 55;30 %;Écu;Cotte de mailles, Chausses de cuir;5\n"
        "Troll;26;17;26;9;Maillet de guerre 60;;;3;\n"
    )
    rurik, troll = sheets(text.encode("cp1252"))
    assert rurik == {
        "name": "Rurik",
        "str": 15,
        "con": 14,
        "siz": 14,
        "dex": 13,
        "weapon": "war_sword",
        "skill": 75,
        "dodge": 30,
        "weapons": [{"weapon": "long_bow", "skill": 55}],
        "off_hand": "kite_shield",
        "armour": {"head": 5},
        "armour_pieces": ["leather_trews", "chainmail_shirt"],
    }
    assert list(troll["armour"].values()) == [3] * 7
    fight = escarmouche.Fight("runequest", lang="en")
    fight.join(rurik, "one")
    fight.join(troll, "two")
    fight.do("start", rolls={"strike_rank": [10, 1]})
    assert fight.preview("attack")["readings"] == ["75%, critical up to 7", "60%, critical up to 6"]


def test_a_creature_with_its_own_weapon():
    [wolf] = sheets("Name,SIZ,Weapon,Damage,Type,Skill,Damage modifier,Head HP\nWolf,8,Bite,1D6,natural,50,−1d2,4\n")
    assert wolf["weapon"] == {"name": "Bite", "type": "natural", "damage": "1d6"}
    assert (wolf["skill"], wolf["damage_modifier"], wolf["max_hit_points"]) == (50, "-1d2", {"head": 4})


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_template_imports_as_it_is(lang):
    template = escarmouche.roster_template("runequest", lang)
    guard, hunter = sheets(template)
    assert "." not in template.splitlines()[0]
    assert (guard["off_hand"], hunter["weapons"]) == ("target_shield", [{"weapon": "shortsword", "skill": 45}])


def test_an_unreadable_row_is_named():
    with pytest.raises(escarmouche.InputError, match=r"(?is)ligne 3.*1d0"):
        sheets("Nom;Arme;Dégâts;Compétence\nA;Croc;1d6;50\nB;Croc;1d0;50\n")
