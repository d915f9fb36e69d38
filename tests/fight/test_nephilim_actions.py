"""What the fight remembers of attacks, and the common actions."""

import pytest

from escarmouche import odds
from tests.support.fights import HIT, MISS, Bout, at_once, human, nephilim

ORICHALQUE = {"type": "melee", "physical": 0, "orichalque": 4}
METAL_WINS = {"orichalque": 21, "ka": MISS}


def test_aiming_adds_two_a_round_up_to_six_on_one_target():
    bout = Bout(a=human(9, "carabine"), b1=human(2), b2=human(1))
    for rounds, target, degree in ((0, "b1", 2), (1, "b1", 8), (4, "b1", 12), (2, "b2", 2)):
        for _ in range(rounds):
            bout.do("aim", target="b1")
            assert "No defence" in bout.badges("a")
            bout.end_round()
        bout.attack(target, 100)
        assert bout.degrees == [degree]
        bout.end_round()


def test_any_other_action_loses_the_aim():
    bout = Bout(a=human(9, "carabine"), b=human())
    bout.do("aim", target="b")
    bout.end_round()
    bout.end_round()
    bout.attack("b", MISS)
    assert bout.degrees == [2]


@pytest.mark.parametrize(
    ("attack", "left"),
    [
        ({}, 29),
        ({"manoeuvre": "tir_instinctif"}, 29),
        ({"fire_mode": "coup_par_coup", "shots": 5}, 25),
        ({"fire_mode": "rafale_controlee", "shots": 2}, 24),
        ({"fire_mode": "rafale_continue"}, 0),
    ],
)
def test_ammunition_is_spent_and_reloaded(attack, left):
    bout = Bout(a=human(9, "fusil_d_assaut"), b=human())
    assert "reload" in bout.closed
    bout.attack("b", [MISS] * 5, attack=attack)
    assert bout.counters("a")["Ammunition"] == left
    bout.end_round()
    bout.do("reload")
    assert (bout.counters("a")["Ammunition"], bout.order) == (30, ["b"])


def test_a_series_cut_short_spends_only_the_shots_fired():
    bout = Bout(a=human(9, "pistolet", skill=9), b=human(health=at_once()))
    bout.attack("b", attack={"fire_mode": "coup_par_coup", "shots": 5})
    assert bout.counters("a")["Ammunition"] == 14


def test_one_cannot_fire_more_than_the_magazine_holds():
    bout = Bout(a=human(9, "fusil_d_assaut"), b=human())
    bout.edit("a", status={"magazines": [{"weapon": "1", "left": 8}]})
    assert bout.refused("attack", target="b", attack={"fire_mode": "rafale_continue"}).field.endswith("fire_mode")
    assert bout.refused("attack", target="b", attack={"fire_mode": "rafale_controlee", "shots": 3}).field.endswith(
        "shots"
    )
    bout.edit("a", status={"magazines": [{"weapon": "1", "left": 0}]})
    assert "reload" in bout.refused("attack", target="b").message
    assert bout.do("auto")["command"]["action"] == "reload"


@pytest.mark.parametrize(("weapon", "free", "left"), [("arc", False, 0), ("arc", True, 1), ("arbalete", True, 0)])
def test_a_bow_reloads_freely_by_option(weapon, free, left):
    bout = Bout({"free_bows": free}, a=human(9, weapon), b=human())
    bout.attack("b", MISS)
    assert bout.counters("a")["Ammunition"] == left


def test_a_burst_at_several_targets():
    bout = Bout(a=human(9, "fusil_d_assaut", skill=10), b1=human(2), b2=human(1, armour="militaire"))
    burst = {"fire_mode": "rafale_controlee"}
    assert bout.refused("attack", target="b1", attack=burst, targets=[{"target": "b1"}]).field.endswith("0.target")
    bout.attack("b1", [HIT, HIT], attack=burst, targets=[{"target": "b2"}])
    assert bout.degrees == [8, 5]
    assert (bout.health("b1"), bout.health("b2")) == (([3], ["mineure"]), ([2], []))
    assert bout.counters("a")["Ammunition"] == 24


def test_each_weapon_has_its_vecu_and_its_magazine():
    vecus = [{"name": "Soldat", "degree": 9}, {"name": "Chevalier", "degree": 4}]
    weapons = [
        {"weapon": "pistolet", "vecu": "Soldat", "ammunition": "creuses"},
        {"weapon": "epee", "vecu": "Chevalier"},
    ]
    bout = Bout(a=human(9, vecus=vecus, weapons=weapons), b=human())
    bout.attack("b")
    assert (bout.degrees, bout.health("b")) == ([5], ([2], ["serieuse"]))
    bout.end_round()
    assert bout.refused("attack", target="b", weapon="2").field == "params.weapon"
    bout.do("equip", weapon="2")
    bout.end_round()
    bout.attack("b", MISS)
    assert bout.degrees == [4]
    bout.end_round()
    bout.do("equip", weapon="1")
    assert bout.counters("a")["Ammunition"] == 14


def test_the_hand_follows_its_weapon_when_another_is_struck_off_the_sheet():
    bout = Bout(a=human(weapons=[{"weapon": key} for key in ("dague", "pistolet", "carabine")]))
    bout.edit("a", status={"weapon": "2", "magazines": [{"weapon": "2", "left": 3}]})
    bout.edit("a", sheet={"weapons": [{"weapon": "pistolet"}, {"weapon": "carabine"}]})
    assert (bout["a"]["calculator"]["combatant"]["weapon"], bout.counters("a")["Ammunition"]) == ("pistolet", 3)


@pytest.mark.parametrize(
    ("attacker", "attack", "degrees"),
    [(nephilim(), {"manoeuvre": "etrange"}, (4, 4)), (nephilim(effects=["prince_de_la_spirale"]), {}, (6, 3))],
)
def test_next_round_penalties_last_the_next_round_only(attacker, attack, degrees):
    bout = Bout(a=attacker, b=human(armour="gardien_silencieux", defence={"manoeuvre": "standard"}))
    bout.attack("b", 21, {"defence": MISS}, attack=attack)
    bout.attack("a", MISS)
    assert bout.degrees == [6]
    bout.attack("b", 21, {"defence": 50})
    defence = bout.degrees[1]
    bout.edit("b", status={"coming": []})
    bout.attack("a", MISS)
    assert (defence, *bout.degrees) == degrees
    bout.do("pass")
    bout.attack("a", MISS)
    assert bout.degrees == [6]


def test_a_hold_pins_squeezes_and_can_be_broken():
    bout = Bout(a=nephilim(), b=human(armour="militaire"))
    bout.attack("b", attack={"manoeuvre": "immobiliser"})
    assert {"attack", "move", "flee"} <= bout.closed
    bout.do("consent", "b")
    assert bout.closed == {"move", "flee"}
    bout.do("break_free", rolls={"test": 21, "opposed": 51})
    assert (bout.health("b"), bout.status("b", "held_by")) == (([1], []), bout.ids["a"])
    bout.do("pass")
    bout.do("pass", choices={"hold": "no"})
    bout.do("pass")
    bout.do("break_free", rolls={"test": 51, "opposed": 52})
    assert (bout.health("b"), bout.status("b", "held_by")) == (([1], []), None)


@pytest.mark.parametrize("action", ["let_go", "knock_out", "leave"])
def test_a_hold_ends_with_its_holder(action):
    bout = Bout(a=nephilim(), b=human())
    bout.attack("b", attack={"manoeuvre": "immobiliser"})
    bout.do(action, "a")
    assert bout.status("b", "held_by") is None


def test_the_fallen_spend_a_move_to_stand():
    bout = Bout(a=nephilim(), b=human(4))
    bout.attack("b", attack={"manoeuvre": "faire_tomber"})
    assert "Fallen" in bout.badges("b")
    bout.do("move", pace="double")
    assert "4 m" in bout.summary
    assert "Fallen" not in bout.badges("b")


def test_the_disarmed_fight_bare_handed_until_they_rearm():
    bout = Bout(a=nephilim(), b=human(weapon="dague", skill=10))
    bout.attack("b", 21, {"defence": 51}, defence={"manoeuvre": "desarmer"})
    bout.end_round()
    bout.attack("b")
    assert bout.health("b") == ([1], [])
    bout.end_round()
    assert bout.do("auto")["command"]["action"] == "equip"
    bout.end_round()
    bout.attack("b")
    assert bout.health("b") == ([1, 2], [])


def test_a_riposte_wounds_the_attacker():
    bout = Bout(a=nephilim(), b=human(weapon="marteau_de_guerre"))
    bout.attack("b", 21, {"defence": 51, "counter": HIT}, defence={"manoeuvre": "contre_attaquer"})
    assert (bout.health("a"), bout.health("b")) == (([3], []), ([], []))


def test_fleeing_as_a_defence_and_as_an_action():
    bout = Bout(a=nephilim(), b1=human(3), b2=human(2), b3=human(1))
    bout.attack("b1", 21, {"defence": 51}, defence={"manoeuvre": "fuir"})
    bout.do("flee", rolls={"test": 21, "opposed": 51}, opponent="a")
    bout.do("flee", rolls={"test": 51, "opposed": 21}, opponent="a")
    assert [bout.status(name, "condition") for name in ("b1", "b2", "b3")] == ["fled", None, "fled"]
    assert bout.health("b1") == ([2], [])
    assert bout.refused("attack", target="b3").field == "params.target"


def test_conceding_needs_no_test_unless_the_table_says_so():
    bout = Bout(b=human(20), a=nephilim())
    assert bout.do("concede")["view"]["winner"] == "a"
    bout = Bout({"concede_needs_flight": True}, b=human(20), a=nephilim())
    bout.refused("concede")
    assert not bout.do("flee_and_concede", rolls={"test": MISS}, opponent="a")["view"]["over"]


def test_a_vecu_test_bears_wounds_and_modifiers():
    wounded = {"physical": {"consequences": ["mineure"]}}
    bout = Bout(a=nephilim(ka={"lune": 3}, vecus=[{"name": "Voleur", "degree": 8}], health=wounded))
    bout.do("modifier", "a", name="Nuit", amount=-1)
    bout.do("modifier", "a", name="Rage", amount=5, on="attack")
    bout.do("test", vecu="Voleur", approach="lune")
    assert bout.degrees == [8 - 2 + 3 - 1]


def test_an_effet_mnemos_costs_a_ps_and_is_not_repeated():
    bout = Bout(a=nephilim(ps=2), b=nephilim(1, ps=0))
    assert bout.refused("attack", target="b", defence={"mnemos": True}).field == "params.defence.mnemos"
    bout.attack("b", MISS, attack={"mnemos": True})
    assert (bout.degrees, bout.counters("a")["PS"]) == ([8], 1)
    bout.end_round()
    bout.do("attack")
    assert bout.counters("a")["PS"] == 1


def test_orichalque_goes_down_to_cruxim_and_narcose():
    victim = nephilim(1, ka={"feu": 1, "terre": 1}, dominant="eau")
    bout = Bout(b=human(20, ORICHALQUE), a=victim)
    bout.attack("a", rolls=METAL_WINS, choices={"dominant": "terre"})
    sheet = bout["a"]["sheet"]
    assert (sheet["pentacle"], sheet["dominant"], sheet["ka"]) == ("cruxim", "terre", {"feu": 1, "terre": 1})
    assert (bout["a"]["card"]["initiative"], bout.counters("b")["Orichalque"]) == (0, 3)
    bout.end_round()
    bout.attack("a", rolls=METAL_WINS)
    bout.do("rest")
    assert (bout["a"]["sheet"]["pentacle"], bout["a"]["card"]["out"]) == ("narcose", True)


def test_a_non_lethal_effect_replaces_the_consequence():
    sheets = {"a": human(9, {"type": "melee", "physical": 5, "non_lethal": "asleep"}), "b": human()}
    assert Bout(**sheets).attack("b")["view"]["winner"] == "a"
    bout = Bout({"non_lethal_stops": False}, **sheets)
    [offer] = bout.attack("b")["suggestions"]
    assert (bout.health("b"), list(bout.badges("b"))) == (([3], []), ["asleep"])
    assert bout.fight.do(offer["action"], offer["actor"], offer["params"])["view"]["over"]


def test_the_odds_before_the_roll_count_what_the_fight_remembers():
    bout = Bout(a=nephilim(), b=human(defence={"manoeuvre": "esquiver"}))
    bout.do("modifier", "a", amount=-2)
    bout.edit("b", status={"defences": 1})
    preview = bout.fight.preview("attack")
    assert preview["readings"] == ["Degree 4 → 40%", "Degree 4 → 40%"]
    wins, total = map(int, odds(preview["scenario"])["hit"].split("/"))
    assert preview["odds"]["chances"][0]["share"] == pytest.approx(wins / total)


def test_advice_becomes_an_action():
    bout = Bout(a=human(9, "pistolet"), b=human())
    _, acting = bout.fight.drafted("attack")
    assert bout.fight.rules.adopt(acting, {"aim_rounds": 2}) == ("aim", {"target": bout.ids["b"]})
    action, params = bout.fight.rules.adopt(acting, {"fire_mode": "coup_par_coup", "shots": 2}, {"manoeuvre": "parer"})
    bout.fight.do(action, None, params, rolls={"attack": [21, MISS], "defence": [MISS]})
    assert bout.degrees == [4, 6, 4]


@pytest.mark.parametrize(
    ("roll", "guard", "left"), [(HIT, "esquiver", 0), (MISS, "esquiver", 1), (HIT, "encaisser", 1)]
)
def test_a_defender_pays_for_an_effet_mnemos_only_when_it_is_rolled(roll, guard, left):
    bout = Bout(a=nephilim(), b=nephilim(1, ps=1))
    bout.attack("b", roll, defence={"manoeuvre": guard, "mnemos": True})
    assert bout.counters("b")["PS"] == left


def test_nobody_is_held_by_a_fighter_who_is_out():
    bout = Bout(a=nephilim(), b=human())
    bout.do("knock_out", "a")
    assert bout.refused("edit", "b", status={"held_by": "a"}).field == "params.status.held_by"
