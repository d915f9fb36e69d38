"""Verdicts, Edge, mixed weapons and refusals. Expected values are worked out from the rules."""

import pytest

import escarmouche
from tests.support.shadowrun import pools, refused, resolve, scenario

MELEE, RANGED = {"manoeuvre": "melee"}, {"manoeuvre": "ranged"}
RIFLE, PISTOL = {"weapon": "assault_rifle"}, {"weapon": "heavy_pistol"}
LUCKY = {"edge": 2}


@pytest.mark.parametrize(
    ("attack", "hits", "verdict"),
    [
        (RANGED, (0, 0), "Raté"),
        (RANGED, (1, 1), "Esquivé"),
        (RANGED, (1, 3), "Esquivé"),
        (MELEE, (2, 2), "Égalité"),
        (MELEE, (1, 3), "Riposte"),
    ],
)
def test_the_verdict_of_an_attack_that_does_not_hit(attack, hits, verdict):
    assert resolve(hits=hits, attack=attack)["verdict"].startswith(verdict)


def test_a_surprised_defender_who_wins_a_melee_only_avoids_the_blow():
    assert resolve(hits=(1, 3), attack=MELEE, situation=["surprised"])["verdict"] == "Raté"


def test_only_sixes_that_roll_again_leave_the_damage_open_ended():
    def open_ended(attack, **rest):
        return "damage_or_more" in escarmouche.odds(scenario(LUCKY, attack=RANGED | attack, **rest))

    assert open_ended({"edge": "dice"})
    assert not open_ended({})
    assert not open_ended({"edge": "dice"}, options={"recalled": {"rule_of_six": False}})
    assert not open_ended({"edge": "dice"}, options={"net_hits_cap": True})


def test_bought_hits_are_certain():
    """8 dice buy 2 hits and 6 dice buy 1: VD 4 and one net hit."""
    bought = {"buy_hits": True}
    assert escarmouche.odds(scenario(attack=RANGED | bought, defence=bought))["damage"] == {"5": "1"}


def test_a_smartlink_does_not_guide_a_blade():
    blade = {"weapon": "light_melee", "upgrades": ["accuracy"], "weapon_grade": "alpha", "traits": ["smartlink"]}
    assert pools(blade, attack=MELEE | {"modifier": -5})[0] == 8 - 5 + 1


def test_wound_levels_stay_off_for_an_extra_unless_the_table_chooses_them():
    assert resolve({}, {"traits": ["extra"]}, hits=(2, 1), attack=RANGED)["damage"] == 5


def test_a_rifle_is_a_club_and_a_blade_is_not():
    club = {"manoeuvre": "club"}
    assert pools({}, RIFLE, attack=MELEE, defence=club)[1] == 6 - 4
    assert refused({}, {"weapon": "light_melee"}, attack=MELEE, defence=club) == "defence.manoeuvre"
    assert refused(PISTOL, attack=club | {"dual_wield": True}) == "attack.dual_wield"


def test_suppressive_fire_is_full_auto_and_other_fire_need_not_be():
    suppressive = {"manoeuvre": "suppressive", "fire_mode": "full_auto"}
    assert resolve(RIFLE, hits=(3, 0), attack=suppressive)["damage"] == 8
    assert resolve(PISTOL, hits=(1, 0), attack=RANGED)["damage"] == 5
