"""Margins, health, ripostes, special weapons, several targets and the simplified combat."""

import pytest

import escarmouche
from tests.support.nephilim import blow, damage, refusal, resolve, scenario

PARRY = {"manoeuvre": "parer"}


def hit_for(amount, defender=None, **parts):
    return resolve({"weapon": {"physical": amount}}, defender, **parts)


def physical(result, side="defender"):
    track = result[side]["health"]["physical"]
    return track["boxes"], track["consequences"]


@pytest.mark.parametrize(
    ("skill", "roll", "level", "margin"),
    [
        (6, 60, "success", 6),
        (6, 61, "failure", 0),
        (6, 55, "critical", 5),
        (6, 66, "fumble", 0),
        (15, 100, "fumble", 0),
        (15, "00", "fumble", 0),
        (15, 99, "critical", 14),
        (0, 1, "failure", 0),
    ],
)
def test_reading_a_die(skill, roll, level, margin):
    attack = blow({"skill": skill}, rolls={"attack": roll})["attack"]
    assert (attack["level"], attack["margin"]) == (level, margin)


def test_the_attacker_spends_a_margin_as_chosen():
    parts = {"defence": PARRY, "rolls": {"attack": 85, "defence": 100}}
    for spent, extra in [(0, {}), (2, {"attack": {"margin_to_penalty": 2}}), (3, {"choices": {"attack_margin": 3}})]:
        struck = blow({"skill": 15}, **parts, **extra)
        assert (struck["defence"]["degree"], struck["damage"]["physical"]) == (6 - spent, 5 - spent)
    assert refusal({"skill": 15}, **parts, choices={"attack_margin": 4}).field == "choices.attack_margin"


def test_the_defenders_margin_can_turn_a_hit_into_a_miss():
    parts = {"rolls": {"attack": 55, "defence": 85}}
    struck = blow(
        None, {"skill": 14}, defence={"manoeuvre": "desarmer", "modifier": 4, "margin_to_penalty": 1}, **parts
    )
    assert (struck["attack"]["level"], struck["hit"], struck["states"]) == ("fumble", False, ["disarmed"])
    assert damage(None, {"skill": 14}, defence=PARRY, **parts) == (2, 0)


@pytest.mark.parametrize(
    ("options", "rolls", "expected"),
    [
        ({}, (45, 41), 0),
        ({"margin_tie": "higher_roll"}, (45, 41), 2),
        ({"margin_tie": "higher_roll"}, (45, 45), 0),
        ({}, (45, 15), 2),
        ({"defence_must_win": False}, (45, 15), 0),
        ({"minimum_after_parry": True}, (45, 41), 1),
    ],
)
def test_options_of_the_opposed_test(options, rolls, expected):
    assert damage(defence=PARRY, options=options, rolls={"attack": rolls[0], "defence": rolls[1]})[0] == expected


@pytest.mark.parametrize(("critical", "expected"), [("raw", 3), ("total", 5), ("after_protection", 2)])
def test_what_a_critical_doubles(critical, expected):
    parts = {"attack": {"manoeuvre": "puissante"}, "rolls": {"attack": 11}, "options": {"critical": critical}}
    assert damage(None, {"armour": "gilet_lourd"}, **parts)[0] == expected


def test_automatic_defence_and_01():
    struck = blow(defence={"manoeuvre": "standard"}, options={"standard_defence": "automatic"})
    assert (struck["defence"], struck["damage"]["physical"]) == (None, 1)
    assert blow({"skill": 0}, rolls={"attack": 1}, options={"auto_success_01": True})["hit"]


@pytest.mark.parametrize(
    ("amount", "boxes", "consequences"),
    [
        (1, [1], []),
        (3, [3], []),
        (4, [2], ["mineure"]),
        (7, [3], ["serieuse"]),
        (8, [2], ["mineure", "serieuse"]),
        (15, [3], ["mineure", "serieuse", "grave"]),
    ],
)
def test_proposed_absorption(amount, boxes, consequences):
    assert physical(hit_for(amount)) == (boxes, consequences)


def test_any_legal_absorption_and_being_put_out():
    assert physical(hit_for(3, choices={"absorb_physical": "1+mineure"})) == ([1], ["mineure"])
    assert refusal({"weapon": {"physical": 3}}, choices={"absorb_physical": "2"}).code == "forbidden"
    assert physical(hit_for(4, options={"box_with_consequences": False})) == ([], ["serieuse"])
    result = resolve({"weapon": {"physical": 16, "magical": 2}})
    assert (result["out"], physical(result), result["defender"]["health"]["magical"]["boxes"]) == (True, ([], []), [2])


@pytest.mark.parametrize(("terre", "extra"), [(4, 0), (5, 1), (9, 1), (10, 2)])
def test_extra_boxes(terre, extra):
    full = {"ka": {"terre": terre}, "health": {"physical": {"boxes": [1] * (extra + 1)}}}
    assert physical(hit_for(1, full))[0] == [1] * (extra + 1) + [2]
    full["health"]["physical"]["boxes"].append(1)
    assert refusal(None, full).field == "defender.health.physical.boxes"


@pytest.mark.parametrize(
    ("consequences", "expected"), [(["mineure"], 9), (["serieuse"], 7), (["grave"], 5), (["grave", "serieuse"], 3)]
)
def test_consequences_lower_the_vecu_only(consequences, expected):
    wounded = {
        "skill": 8,
        "ka": {"feu": 3},
        "health": {"physical": {"consequences": consequences}, "magical": {"consequences": ["grave"]}},
    }
    assert blow(wounded, attack={"manoeuvre": "faire_tomber", "approach": "feu"})["attack"]["degree"] == expected


def test_two_blows_are_two_wounds():
    result = resolve(None, {"armour": "militaire_integrale"}, attack={"manoeuvre": "rapide"})
    assert [struck["damage"]["physical"] for struck in result["blows"]] == [1, 1]
    assert physical(result) == ([1, 2], [])


def test_a_dagger_hits_without_wounding():
    armoured = scenario({"weapon": "dague"}, {"armour": "gilet_lourd"})
    assert escarmouche.resolve(armoured)["damage"] == {"physical": 0, "magical": 0}
    assert [escarmouche.odds(armoured)[key] for key in ("hit", "wound")] == ["3/5", "0"]


def test_a_riposte_hinders_then_ends_the_series():
    parts = {
        "attack": {"manoeuvre": "rapide"},
        "defence": {"manoeuvre": "contre_attaquer"},
        "rolls": {"attack": [5, 95], "defence": 35, "counter": 25},
    }
    result = resolve(None, {"weapon": "arme_des_dames_du_lac"}, **parts)
    assert result["blows"][0]["riposte"]["damage"]["physical"] == 4
    assert [struck["attack"]["degree"] for struck in result["blows"]] == [4, 2]
    assert (result["hit"], physical(result, "attacker")) == (False, ([2], ["mineure"]))
    felled = resolve(None, {"weapon": {"physical": 20}}, **parts)
    assert (len(felled["blows"]), felled["attacker_out"]) == (1, True)
    assert resolve(None, {"weapon": "carabine"}, **parts)["blows"][0]["riposte"]["damage"]["physical"] == 1


def orichalque(rolls, defender=None, **parts):
    templar = {"kind": "initiate", "ka": {"soleil": 3}, "weapon": {"physical": 2, "orichalque": 4}}
    return resolve(
        templar,
        {"ka": {"feu": 5, "air": 3}} | (defender or {}),
        rolls={"attack": 5, "orichalque": rolls[0], "ka": rolls[1]},
        **parts,
    )


def test_orichalque():
    won, resisted, neither = orichalque((35, 15)), orichalque((15, 35)), orichalque((65, 95))
    assert (won["defender"]["ka"]["feu"], won["attacker"]["weapon"]["orichalque"], won["damage"]["magical"]) == (
        4,
        3,
        0,
    )
    assert (resisted["defender"]["ka"]["feu"], resisted["damage"]) == (5, {"physical": 2, "magical": 1})
    assert (neither["defender"]["ka"]["feu"], neither["damage"]["magical"]) == (5, 0)
    assert orichalque((65, 95), attack={"ka_soleil": True})["defender"]["ka"]["feu"] == 4
    assert "orichalque" not in orichalque((35, 15), {"kind": "initiate"})["rolls"]


def test_cruxim_then_narcose():
    cruxim = orichalque((35, 95), {"ka": {"feu": 1, "air": 1}, "dominant": "feu"})
    assert (cruxim["defender"]["pentacle"], cruxim["out"]) == ("cruxim", False)
    broken = orichalque((35, 95), cruxim["defender"])
    assert (broken["defender"]["pentacle"], broken["out"]) == ("narcose", True)


def test_non_lethal_weapon():
    mild, strong = (resolve({"weapon": {"physical": amount, "non_lethal": "asleep"}}) for amount in (3, 5))
    assert (physical(mild), mild["states"]) == (([3], []), [])
    assert (physical(strong), strong["states"]) == (([3], []), ["subdued"])
    assert strong["verdict"].endswith("asleep")


def test_each_shot_meets_its_own_target():
    other = {"defender": {"skill": 7, "armour": "gilet_leger"}, "defence": PARRY, "distance": 1500}
    shooter, burst = {"weapon": "fusil_d_assaut", "skill": 14}, {"fire_mode": "rafale_controlee", "shots": 2}
    result = resolve(shooter, attack=burst, targets=[other], rolls={"attack": [5, 5, 5], "defence": [None, None, 45]})
    assert [struck["attack"]["degree"] for struck in result["blows"]] == [12, 9]
    third = result["targets"][0]["blows"][0]
    assert (third["attack"]["degree"], third["defence"]["degree"], third["damage"]["physical"]) == (
        14 - 5 - 2 - 4,
        7,
        1,
    )
    assert result["changes"]["targets.0.defender.health"]["physical"]["boxes"] == [1]
    assert refusal(shooter, attack=burst, targets=[other] * 3).field in ("attack.shots", "targets")
    assert refusal(shooter, attack=burst, targets=[other | {"distance": 2001}]).field == "targets.0.distance"
    swept = resolve(shooter, attack={"fire_mode": "rafale_continue"}, targets=[{"defender": {"skill": 1}}] * 2)
    assert [part["damage"]["physical"] for part in (swept, *swept["targets"])] == [7, 7, 7]


@pytest.mark.parametrize(
    ("rolls", "dealt", "taken"),
    [((45, 15), 1, 0), ((22, 55 + 1), 3, 0), ((15, 45), 0, 3), ((95, 11), 0, 6), ((95, 95), 0, 0)],
)
def test_simplified_clash(rolls, dealt, taken):
    defender = {"weapon": "marteau_de_guerre", "armour": "cuir_leger"}
    struck = blow(
        {"ka": {"feu": 5}}, defender, options={"simplified": True}, rolls={"attack": rolls[0], "defence": rolls[1]}
    )
    assert struck["damage"]["physical"] == dealt
    assert (struck["riposte"]["damage"]["physical"] if struck["riposte"] else 0) == taken


def test_simplified_shot():
    struck = blow({"weapon": "pistolet", "ka": {"air": 2}}, attack={"approach": "air"}, options={"simplified": True})
    assert (struck["attack"]["degree"], struck["defence"], struck["damage"]["physical"]) == (8, None, 2)
    assert refusal(defence=PARRY, options={"simplified": True}).field == "defence.manoeuvre"
