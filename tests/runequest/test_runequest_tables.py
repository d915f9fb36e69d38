"""Every cell of RuneQuest's tables, with the values of the rules."""

import pytest

import escarmouche
from escarmouche.core.text import say
from escarmouche.games.runequest.reference import SECTIONS
from tests.support.runequest import resolved, scenario

# At 50 % on both sides, these rolls give each level; equal rolls lower nobody.
ROLLS = {"critical": 3, "success": 30, "failure": 80, "fumble": 100}
A, D = "attacker_fumble", "defender_fumble"
MISS = None

# The weapon is 2d6+2 and rolls 9; the modifier rolls 1; the parrying weapon has 4 AP.
MIN, NORMAL, MAX = 5, 10, 15
TABLES = {
    "dodge": [
        [(MIN,), (MISS,), (MISS, "exposed"), (MISS, "exposed", A)],
        [(NORMAL,), (MIN,), (MISS,), (MISS, A)],
        [(MAX, "give_ground"), (NORMAL, "give_ground"), (MISS,), (MISS, A)],
        [(MAX, D), (MAX, D), (MISS, D), (MISS, A, D)],
    ],
    "parry": [
        [(MAX - 8,), (NORMAL - 8,), (MISS, "riposte"), (MISS, "riposte", A)],
        [(MAX - 4,), (NORMAL - 4,), (MISS,), (MISS, A)],
        [(MAX,), (NORMAL,), (MISS,), (MISS, A)],
        [(MAX, D), (MAX, D), (MISS, D), (MISS, A, D)],
    ],
    "dive": [
        [(4,), (4,), (MISS,), (MISS, A)],
        [(4,), (4,), (MISS,), (MISS, A)],
        [(14,), (9,), (MISS,), (MISS, A)],
        [(14, D), (9, D), (MISS, D), (MISS, A, D)],
    ],
}
GRAPPLE = [
    [(), (), ("riposte",), ("riposte", A)],
    [("grappled",), (), (), (A,)],
    [("grappled",), ("grappled",), (), (A,)],
    [(D, "grappled"), (D, "grappled"), (D,), (A, D)],
]
CELLS = [(row, column, theirs, mine) for row, theirs in enumerate(ROLLS) for column, mine in enumerate(ROLLS)]


@pytest.mark.parametrize("reaction", TABLES)
@pytest.mark.parametrize(("row", "column", "theirs", "mine"), CELLS)
def test_result_cell(reaction, row, column, theirs, mine):
    weapon = {"damage": "2d6+2", "type": "area" if reaction == "dive" else "melee"}
    rolls = {"attack": ROLLS[mine], "defence": ROLLS[theirs], "location": 10, "damage": [3, 4], "damage_modifier": [1]}
    attacker = {"skill": 50, "weapon": weapon, "damage_modifier": "1d4"}
    result = resolved(attacker, {"siz": 20}, defence={"manoeuvre": reaction}, rolls=rolls)
    [blow], (damage, *effects) = result["blows"], TABLES[reaction][row][column]
    assert (blow["attack"]["level"], blow["defence"]["level"]) == (mine, theirs)
    assert (blow["hit"], blow["damage"], blow["effects"]) == (damage is not MISS, damage or 0, effects)
    assert [f"{fumble['who']}_fumble" for fumble in result["fumbles"]] == [key for key in effects if key in (A, D)]


@pytest.mark.parametrize(("row", "column", "theirs", "mine"), CELLS)
def test_grapple_cell(row, column, theirs, mine):
    rolls = {"attack": 30, "opposed_attack": ROLLS[mine], "opposed_defence": ROLLS[theirs]}
    [blow] = resolved({"skill": 50}, attack={"manoeuvre": "grapple"}, rolls=rolls)["blows"]
    assert (blow["damage"], tuple(blow["effects"])) == (0, GRAPPLE[row][column])
    # Whoever breaks free is the table's defender.
    rolls = {"attack": ROLLS[theirs], "defence": ROLLS[mine]}
    [escape] = resolved({"skill": 50}, attack={"manoeuvre": "break_free"}, rolls=rolls)["blows"]
    assert ("freed" in escape["effects"]) == ("grappled" not in GRAPPLE[row][column])
    assert (A in escape["effects"]) == (D in GRAPPLE[row][column])


@pytest.mark.parametrize("face", range(1, 21))
def test_location(face):
    names = ["right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm", "head"]
    assert resolved(rolls={"attack": 30, "location": face})["blows"][0]["location"] == names[(face - 1) // 3]


def spread(**tops):
    return [next(key.rstrip("_") for key, top in tops.items() if face <= top) for face in range(1, 21)]


FUMBLES = {
    "war_sword": spread(
        hesitate=3,
        drop=6,
        entangled=9,
        weapon_damaged=12,
        stumble=14,
        armour_falls=16,
        ally=17,
        twice=18,
        weapon_shattered=19,
        self=20,
    ),
    "unarmed": spread(hesitate=3, numb=6, entangled=9, limb_hurt=12, stumble=14, ally=18, twice=19, thrice=20),
    "sling": spread(
        hesitate=3, drop_near=6, entangled=9, weapon_lost=12, weapon_strained=14, ally=16, self=18, twice=19, thrice=20
    ),
}


@pytest.mark.parametrize("weapon", FUMBLES)
@pytest.mark.parametrize("face", range(1, 21))
def test_fumble_row(weapon, face):
    attacker = {"weapon": weapon, "armour_pieces": ["helmet"]}
    [fumble] = resolved(attacker, rolls={"attack": 100, "fumble": [face, 1, 1, 1]})["fumbles"]
    row = FUMBLES[weapon][face - 1]
    assert fumble["results"] == [row] + ["hesitate"] * {"twice": 2, "thrice": 3}.get(row, 0)


@pytest.mark.parametrize(
    ("rolls", "changes"),
    [
        ({"fumble": [4]}, {"attacker.weapon": "unarmed"}),
        ({"fumble": [10], "fumble_effect": [7]}, {"attacker.weapon_damage": 3}),
        ({"fumble": [13]}, {"attacker.conditions": ["stumbled"]}),
        ({"fumble": [15, 15, 1]}, {}),
        ({"fumble": [19], "fumble_effect": [10, 4]}, {"attacker.weapon": "unarmed"}),
        ({"fumble": [20], "fumble_effect": [2, 1], "fumble_location": [11]}, {"attacker.hit_points": {"chest": 4}}),
    ],
)
def test_a_fumble_is_applied(rolls, changes):
    attacker = {"weapon": "war_sword", "damage_modifier": "1d4"}
    assert resolved(attacker, rolls={"attack": 100} | rolls)["changes"] == changes


def test_a_piece_of_armour_falls():
    attacker = {"armour_pieces": ["leather_trews", "helmet"]}
    result = resolved(attacker, rolls={"attack": 100, "fumble": [16], "fumble_effect": [2]})
    assert result["changes"] == {"attacker.armour_pieces": ["leather_trews"]}


def test_a_defenders_fumble_stays_out_of_the_blows_result():
    rolls = {"attack": 90, "defence": 100, "fumble": [20], "fumble_effect": [6], "fumble_location": [20]}
    result = resolved(defence={"manoeuvre": "parry"}, rolls=rolls)
    assert (result["damage"], result["out"], result["defender"]["hit_points"]["head"]) == (0, False, 5)
    assert result["changes"] == {"defender.hit_points": {"head": -1}}


@pytest.mark.parametrize(
    ("bulk", "points"),
    [
        (5, [1, 2, 3, 1, 1]),
        (6, [2, 3, 4, 1, 2]),
        (15, [3, 4, 5, 2, 3]),
        (21, [5, 6, 7, 4, 5]),
        (40, [8, 9, 10, 7, 8]),
        (41, [9, 10, 11, 8, 9]),
    ],
)
def test_hit_points(bulk, points):
    left = resolved({}, {"siz": bulk - 2, "con": 2}, rolls={"attack": 90})["defender"]["hit_points"]
    assert [left[key] for key in ("left_leg", "abdomen", "chest", "left_arm", "head")] == points


@pytest.mark.parametrize(
    ("total", "highest"),
    [
        (5, -1),
        (16, -1),
        (21, 0),
        (25, 0),
        (26, 2),
        (35, 4),
        (36, 6),
        (45, 8),
        (50, 10),
        (60, 12),
        (61, 12),
        (80, 16),
        (90, 20),
        (100, 24),
        (120, 30),
        (140, 36),
        (160, 40),
        (180, 48),
        (200, 50),
    ],
)
def test_damage_modifier(total, highest):
    attacker = {"weapon": {"damage": "20"}, "str": total - 2, "siz": 2}
    assert max(map(int, escarmouche.odds(scenario(attacker))["damage"])) == 20 + highest


def test_the_reference_reads_in_both_languages():
    for section in SECTIONS:
        for line in section.lines:
            assert len(line.cells) == len(section.columns)
            assert all("{" not in say(cell, lang) for cell in line.cells for lang in ("fr", "en"))
    lines = {say(line.cells[0], "en"): line for section in SECTIONS for line in section.lines}
    assert [say(cell, "en") for cell in lines["Great axe"].cells[1:6]] == ["2d6+2", "2H axe", "2", "13/9", "3/10"]
    assert say(lines["Full plate"].cells[2], "en") == "−42%"
