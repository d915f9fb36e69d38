"""Pools and damage. Every expected figure is the page's or the source's."""

import pytest

import escarmouche
from tests.support.shadowrun import marks, pools, refused, resolve, scenario, standing_of

MELEE, UNCAPPED = {"manoeuvre": "melee"}, {"modifier_cap": False}


def test_bonuses_only_cancel_penalties():
    assert pools(attack={"modifier": 3})[0] == 8
    assert pools(attack={"modifier": 3, "distance": 100})[0] == 7
    assert pools(attack={"modifier": 3}, options=UNCAPPED)[0] == 11
    assert pools(attack={"modifier": -20})[0] == 0


def test_the_loser_of_a_melee_is_hurt_and_a_tie_hurts_nobody():
    lost = resolve({"armour": 1}, {}, (1, 3), attack=MELEE)
    assert (lost["hit"], lost["attacker_damage"], lost["attacker"]["monitor"]) == (False, 3, marks(3))
    assert lost["changes"] == {"attacker.monitor": marks(3)}
    tie = resolve({}, {}, (2, 2), attack=MELEE)
    assert (tie["damage"], tie["attacker_damage"]) == (0, 0)
    assert resolve({}, {}, (2, 2), attack=MELEE, options={"ties": "defender"})["attacker_damage"] == 2
    assert resolve({}, {}, (1, 3))["attacker_damage"] == 0


def test_surprise():
    assert pools(situation=["surprised"], defence={"modifier": 3}, options=UNCAPPED)[1] == 0
    assert pools({}, {"monitor": marks(2)}, attack=MELEE, situation=["surprised"])[1] == 3
    assert resolve({}, {}, (0, 4), attack=MELEE, situation=["surprised"])["attacker_damage"] == 0
    assert refused({}, {}, (1, 1), situation=["surprised"]) == "rolls.defence_hits"


def test_two_weapons():
    dual = {"dual_wield": True}
    assert pools(attack=dual)[0] == 4
    assert resolve({}, {}, (1, 0), attack=dual)["damage"] == 7
    assert pools({"traits": ["ambidextrous"]}, attack=dual)[0] == 8
    assert pools({"weapon": "light_pistol"}, attack=dual | {"mixed_weapons": True})[0] == 8 - 4 - 2 + 1
    assert pools({"weapon": "light_melee", "skill": 6}, attack=dual | {"mixed_weapons": True})[0] == 10 - 4 - 4
    for weapon in ("heavy_melee", "assault_rifle", "bare_hands", "improvised", "grenade"):
        assert refused({"weapon": weapon}, attack=dual) == "attack.dual_wield"


def test_guns_in_melee():
    assert pools({"weapon": "heavy_pistol"}, {"weapon": "hunting_rifle"}, attack=MELEE) == (4, 6)
    assert pools({}, {"weapon": "hunting_rifle", "skill": 5}, attack=MELEE, defence=MELEE)[1] == 2
    assert pools({"weapon": "hand_crossbow"}, situation=["engaged"])[0] == 6
    assert pools({"weapon": "hunting_rifle"}, situation=["engaged"])[0] == 4
    club = resolve({"weapon": "hunting_rifle"}, {}, (1, 0), attack={"manoeuvre": "club"})
    assert (club["blows"][0]["attack"]["pool"], club["defender"]["monitor"]) == (4, marks(stun=1 + 2 + 1))
    answered = resolve({}, {}, (0, 2), situation=["engaged"], defence={"manoeuvre": "melee"})
    assert answered["attacker_damage"] == 4
    assert refused(defence={"manoeuvre": "melee"}) == "defence.manoeuvre"
    assert refused({"weapon": "machine_gun"}, attack=MELEE) == "attack.manoeuvre"
    assert refused({"weapon": "light_melee"}, attack={"manoeuvre": "ranged"}) == "attack.manoeuvre"


@pytest.mark.parametrize(
    ("weapon", "dv", "metres", "rounds"),
    [
        ("bow", 2 + 1 + 2, 150, 1),
        ("throwing_weapon", 1 + 1 + 2, 60, 1),
        ("grenade", 14, 60, 1),
        ("hand_crossbow", 2, 20, 1),
        ("light_pistol", 2, 50, 2),
        ("heavy_pistol", 4, 50, 2),
        ("machine_pistol", 4, 120, 3),
        ("heavy_crossbow", 4, 120, 1),
        ("hunting_rifle", 6, 500, 1),
        ("assault_rifle", 8, 500, 2),
        ("sniper_rifle", 6, 1500, 1),
        ("machine_gun", 14, 1000, 15),
        ("assault_cannon", 16, 1000, 1),
        ("grenade_launcher", 14, 500, 1),
    ],
)
def test_ranged_weapons(weapon, dv, metres, rounds):
    ork = {"weapon": weapon, "constitution": 1, "agility": 9, "skill": 5}
    result = resolve(ork, {}, (1, 0), attack={"distance": metres})
    assert (result["damage"], result["rounds_fired"]) == (dv + 1, rounds)
    assert refused(ork, attack={"distance": metres + 1}) == "attack.distance"


@pytest.mark.parametrize(
    ("weapon", "dv", "reach", "stun"),
    [
        ("light_melee", 2, 0, False),
        ("normal_melee", 2, 1, False),
        ("heavy_melee", 3, 2, False),
        ("improvised", 1, 0, True),
        ("bare_hands", 0, 0, True),
    ],
)
def test_melee_weapons_add_constitution_and_half_the_skill(weapon, dv, reach, stun):
    troll = {"weapon": weapon, "constitution": 2, "skill": 5, "traits": ["troll"]}
    blow = resolve(troll, {}, (1, 0), options=UNCAPPED)["blows"][0]
    assert (blow["attack"]["pool"], blow["damage"], blow["stun"]) == (9 + reach + 1, dv + 2 + 2 + 1, stun)


@pytest.mark.parametrize(("mode", "dice", "rounds"), [("semi_auto", 1, 2), ("burst", 2, 3), ("full_auto", 6, 15)])
def test_fire_modes(mode, dice, rounds):
    result = resolve({"weapon": "assault_rifle", "recoil": 2}, attack={"fire_mode": mode}, options=UNCAPPED)
    assert (result["blows"][0]["attack"]["pool"], result["rounds_fired"]) == (8 + dice, rounds)


@pytest.mark.parametrize(
    ("metres", "dice"), [(25, 0), (25.5, -2), (50, -2), (51, -4), (250, -4), (251, -8), (1400, -8)]
)
def test_range(metres, dice):
    assert pools({"skill": 6}, attack={"distance": metres})[0] == 10 + dice


def test_upgrades_and_grades():
    def damage(*upgrades, armour=4):
        return resolve({"weapon": "hunting_rifle", "upgrades": list(upgrades)}, {"armour": armour}, (1, 0))

    assert [damage(*each)["damage"] for each in ((), ("damage",), ("piercing",))] == [3, 4, 5]
    assert damage("piercing", armour=1)["damage"] == 7
    assert damage("stun", "damage", armour=0)["defender"]["monitor"] == marks(stun=5)
    accurate = {"upgrades": ["accuracy"]}
    assert pools(accurate, options=UNCAPPED)[0] == 9
    assert pools(accurate | {"traits": ["smartlink"]}, options=UNCAPPED)[0] == 11
    assert pools({"traits": ["smartlink"]}, options=UNCAPPED)[0] == 8
    assert (
        pools(
            {"weapon": "heavy_pistol", "upgrades": ["burst", "range"]}, attack={"fire_mode": "burst", "distance": 100}
        )[0]
        == 6
    )
    assert refused({"weapon": "heavy_pistol"}, attack={"fire_mode": "burst"}) == "attack.fire_mode"
    assert refused({"upgrades": ["damage"], "weapon_grade": "alpha"}) == "attacker.weapon_grade"


@pytest.mark.parametrize(
    ("worn", "rating"),
    [
        ({"armour": "armoured_clothes"}, 1),
        ({"armour": "armoured_jacket", "armour_grade": "delta"}, 5),
        ({"armour": "security_armour", "armour_grade": "omega"}, 3),
        ({"armour": "clothes", "armour_grade": "omega"}, 0),
        ({"armour": 2, "implanted_armour": 3}, 3),
    ],
)
def test_armour(worn, rating):
    assert resolve({}, worn, (4, 0))["damage"] == 8 - rating


@pytest.mark.parametrize(
    ("condition", "dice"),
    [
        ({"light": "darkness"}, (-6, -6, -3)),
        ({"light": "partial_light"}, (-2, 0, -2)),
        ({"light": "glare"}, (-1, -1, -1)),
        ({"fog": "light_fog"}, (-2, -1, 0)),
        ({"fog": "heavy_fog"}, (-4, -2, -2)),
        ({"cover": "partial_cover"}, (-2,) * 3),
        ({"cover": "good_cover"}, (-4,) * 3),
        ({"cover": "unseen"}, (-6,) * 3),
    ],
)
def test_visibility_and_cover(condition, dice):
    found = [pools({"traits": eyes}, attack=condition) for eyes in ([], ["low_light"], ["thermographic"])]
    assert found == [(8 + each, 6) for each in dice]


def test_both_sides_of_a_melee_suffer_the_dark():
    assert pools(attack=MELEE | {"light": "partial_light"}) == (6, 4)


def test_a_recalled_value_is_marked_and_can_be_corrected():
    attack = {"cover": "good_cover", "light": "glare"}
    result = resolve(attack=attack, options={"recalled": {"good_cover": -3}})
    assert result["blows"][0]["attack"]["pool"] == 4
    assert (standing_of(result, "cover"), standing_of(result, "visibility")) == ("gm", "unverified")


def test_action_points():
    wired = {"passes": 3}
    assert pools(wired, attack={"zen": True, "distance": 300})[0] == 6
    assert pools({}, {"passes": 2}, defence={"anticipation": True})[0] == 4
    assert pools(attack={"harassed": 2, "suppressed": 1})[0] == 3
    assert resolve(wired, {}, (1, 0), attack={"weak_point": 3})["damage"] == 11
    assert refused(wired, attack={"zen": True, "weak_point": 3}) == "attack.weak_point"
    assert refused(attack={"zen": True}) == "attack.zen"
    assert refused({}, wired, defence={"zen": True}) == "defence.zen"


def test_tornado_throws_once_against_each_defence():
    gunman, others = {"passes": 2, "weapon": "heavy_pistol"}, [{"defender": {}}, {"defender": {}, "surprised": True}]
    result = resolve(gunman, {}, (3, [3, 1]), attack={"tornado": True}, targets=others)
    assert [each["damage"] for each in (result, *result["targets"])] == [0, 6, 7]
    assert result["rounds_fired"] == 6
    three = [*others, {"defender": {}}]
    assert refused(gunman, attack={"tornado": True}, targets=three) == "targets.2"
    assert len(resolve({"passes": 2}, attack=MELEE | {"tornado": True}, targets=three)["targets"]) == 3
    assert refused(gunman, targets=others) == "targets"


def test_suppressive_fire():
    def spray(hits):
        return resolve({"weapon": "assault_rifle"}, {"armour": 2}, hits, attack={"manoeuvre": "suppressive"})

    result = spray((4, 2))
    assert (result["suppression"], result["damage"], result["rounds_fired"]) == (3, 8 - 2 - 2, 15)
    assert (spray((0, 0))["suppression"], spray((0, 0))["damage"]) == (None, 0)
    assert refused({"weapon": "heavy_pistol"}, attack={"manoeuvre": "suppressive"}) == "attack.manoeuvre"


def test_a_grenade_weakens_by_the_metre():
    far = [{"defender": {}, "defence": {"blast_distance": 9}}]
    result = resolve({"weapon": "grenade"}, {}, (1, [0, 0]), targets=far)
    assert (result["damage"], result["targets"][0]["damage"]) == (15, 6)


def test_edge():
    lucky = {"edge": 3}
    assert pools(lucky, attack={"edge": "dice", "modifier": -30})[0] == 3
    exploded = resolve(lucky, attack={"edge": "dice", "modifier": -30}, rolls={"attack_dice": "652 6 5"})
    assert exploded["rolls"]["attack_hits"] == 4
    rerolled = resolve({"skill": 0} | lucky, attack={"edge": "reroll"}, rolls={"attack_dice": "5123 612 666"})
    assert (rerolled["rolls"]["attack_hits"], rerolled["rolls"]["attack_dice"]) == (2, "5123612")
    assert resolve(lucky, attack={"edge": "burn"})["damage"] == 8
    assert resolve({}, lucky, attack=MELEE, defence={"edge": "burn"})["attacker_damage"] == 6
    assert resolve(lucky, {}, (14, 0), attack={"edge": "dice"})["damage"] == 18
    assert refused(attack={"edge": "dice"}) == "attack.edge"


def test_bought_hits_teamwork_and_the_cap_on_net_hits():
    assert resolve(attack={"buy_hits": True}, defence={"buy_hits": True})["blows"][0]["net_hits"] == 1
    assert pools(attack={"helpers": [3, 4], "modifier": -5})[0] == 6
    assert resolve({}, {}, (7, 0), options={"net_hits_cap": True})["damage"] == 8


def test_glitches_jam_or_burst_an_omega_weapon():
    omega = {"skill": 0, "weapon": "hunting_rifle", "weapon_grade": "omega"}
    found = [resolve(omega, rolls={"attack_dice": faces})["mishap"] for faces in ("1235", "1125", "1123")]
    assert found == [None, "glitch", "critical"]
    assert resolve(omega, {}, (1, 0), choices={"glitch": "glitch"})["mishap"] == "glitch"


def test_rolled_dice_are_shown_and_replay():
    first = escarmouche.resolve(scenario(seed=None))
    attack = first["blows"][0]["attack"]
    assert len(attack["faces"]) == 8
    assert attack["hits"] == sum(face >= 5 for face in attack["faces"])
    assert escarmouche.resolve(scenario(seed=None, rolls=first["rolls"])) == first
    retyped = resolve(rolls={"attack_hits": 8, "attack_dice": "11111111"})["blows"][0]["attack"]
    assert (retyped["hits"], retyped["faces"]) == (8, [])


@pytest.mark.parametrize(
    ("parts", "field"),
    [
        ({"hits": (9, 0)}, "rolls.attack_hits"),
        ({"hits": (-1, 0)}, "rolls.attack_hits"),
        ({"hits": (0, 7)}, "rolls.defence_hits"),
        ({"rolls": {"attack_dice": "170"}}, "rolls.attack_dice"),
        ({"attacker": {"agility": 10**6}}, "attacker.agility"),
        ({"attacker": {"weapon": {"dv": "4"}}}, "attacker.weapon.dv"),
        ({"defender": {"armour": "kevlar"}}, "defender.armour"),
        ({"defender": {"body": 3}}, "defender.body"),
        ({"attack": MELEE | {"distance": 3}}, "attack.distance"),
        ({"situation": ["flying"]}, "situation"),
    ],
)
def test_refusals(parts, field):
    assert refused(**parts) == field
