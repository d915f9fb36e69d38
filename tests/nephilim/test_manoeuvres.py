"""Every row of the wiki article's tables of attacks, defences and situations. Expected figures are the article's."""

import pytest

from tests.support.nephilim import blow, damage, degree, refusal, resolve

KA = {"air": 1, "eau": 2, "feu": 3, "lune": 4, "terre": 5}
WORKS = {"attack": 5, "defence": 15, "counter": 5}

ATTACKS = [
    # manoeuvre, weapon, Approches, modifier, damage, Nephilim only, state
    ("standard", "epee", "", 0, 2, False, []),
    ("force", "epee", "feu terre", 3, 2, True, []),
    ("rapide", "epee", "eau air", -2, 2, True, []),
    ("puissante", "epee", "terre feu", -2, 4, True, []),
    ("subtile", "epee", "air eau", -2, 2, True, []),
    ("etrange", "epee", "lune", -3, 2, True, ["unsettled"]),
    ("tir_instinctif", "pistolet", "feu", -4, 2, False, []),
    ("frapper", "mains_nues", "feu eau", 0, 1, False, []),
    ("immobiliser", "epee", "eau terre", 0, 0, False, ["held"]),
    ("faire_tomber", "epee", "feu terre", 0, 1, False, ["fallen"]),
    ("lancer", "javelot", "feu", 0, 2, False, []),
    ("tir", "arc", "air", -4, 2, False, []),
]


@pytest.mark.parametrize(("manoeuvre", "weapon", "approaches", "modifier", "dealt", "nephilim_only", "states"), ATTACKS)
def test_attack(manoeuvre, weapon, approaches, modifier, dealt, nephilim_only, states):
    attacker, attack = {"weapon": weapon, "ka": KA}, {"manoeuvre": manoeuvre}
    struck = blow(attacker, attack=attack)
    assert (struck["attack"]["degree"], struck["damage"]["physical"], struck["states"]) == (6 + modifier, dealt, states)
    for element, ka in KA.items():
        if element in approaches:
            assert degree("attack", attacker, attack=attack | {"approach": element}) == 6 + modifier + ka
        else:
            assert refusal(attacker, attack=attack | {"approach": element}).field == "attack.approach"
    initiate = {"weapon": weapon, "kind": "initiate", "ka": {"soleil": 3}}
    if nephilim_only:
        assert refusal(initiate, attack=attack).field == "attack.manoeuvre"
    else:
        assert degree("attack", initiate, attack=attack | {"approach": "soleil"}) == 9 + modifier
        assert refusal(initiate | {"kind": "human"}, attack=attack | {"approach": "soleil"}).field == "attack.approach"


DEFENCES = [
    # defence, weapon, Approches, modifier, damage of 4 if it works (None: no hit), and if it does not
    ("standard", "arme_des_dames_du_lac", "", 0, 3, 4),
    ("esquiver", "arme_des_dames_du_lac", "eau air", 0, None, 4),
    ("parer", "arme_des_dames_du_lac", "terre feu", 0, 2, 4),
    ("elaboree", "arme_des_dames_du_lac", "air eau", 0, 2, 4),
    ("desarmer", "arme_des_dames_du_lac", "lune", -4, None, 6),
    ("contre_attaquer", "arme_des_dames_du_lac", "feu terre", 0, None, 6),
    ("fuir", "arme_des_dames_du_lac", "air eau lune", 0, 4, 4),
    ("bloquer", "arme_des_dames_du_lac", "terre", 0, 2, 4),
    ("parer", "carabine", "terre", 0, 2, 4),
    ("parer", {"type": "thrown", "physical": 4}, "terre", 0, 1, 4),
    ("esquiver", {"type": "thrown", "physical": 4}, "eau", 0, None, 4),
]


@pytest.mark.parametrize(("manoeuvre", "weapon", "approaches", "modifier", "working", "failing"), DEFENCES)
def test_defence(manoeuvre, weapon, approaches, modifier, working, failing):
    attacker, defence = {"weapon": weapon}, {"manoeuvre": manoeuvre}
    stopped = blow(attacker, defence=defence, rolls=WORKS)
    assert stopped["defence"]["degree"] == 6 + modifier
    assert (stopped["hit"], stopped["damage"]["physical"]) == (working is not None, working or 0)
    assert damage(attacker, defence=defence) == (failing, 0)
    for element, ka in KA.items():
        chosen = defence | {"approach": element}
        if element in approaches:
            assert degree("defence", attacker, {"ka": KA}, defence=chosen) == 6 + modifier + ka
        else:
            assert refusal(attacker, {"ka": KA}, defence=chosen).field == "defence.approach"


def test_what_each_defence_needs():
    unarmed = {"weapon": "griffes", "skill": 10}
    assert degree("defence", None, unarmed, defence={"manoeuvre": "desarmer"}) == 2
    for manoeuvre in ("parer", "bloquer"):
        assert refusal(None, unarmed, defence={"manoeuvre": manoeuvre}).field == "defence.manoeuvre"
        assert (
            degree("defence", None, unarmed | {"shield": "targe_parcheminee"}, defence={"manoeuvre": manoeuvre}) == 10
        )
    assert degree("defence", {"weapon": "griffes"}, unarmed, defence={"manoeuvre": "bloquer"}) == 10
    assert degree("defence", {"weapon": "arc"}, unarmed, defence={"manoeuvre": "parer"}) == 10
    assert refusal({"weapon": "javelot"}, unarmed, defence={"manoeuvre": "parer"}).field == "defence.manoeuvre"
    assert refusal(defence={"manoeuvre": "se_liberer"}).field == "defence.manoeuvre"
    for manoeuvre in ("standard", "esquiver", "elaboree", "desarmer", "contre_attaquer", "fuir", "bloquer"):
        assert refusal({"weapon": "arc"}, defence={"manoeuvre": manoeuvre}).field == "defence.manoeuvre"


@pytest.mark.parametrize("element", ["eau", "feu"])
def test_breaking_free(element):
    parts = {"attack": {"manoeuvre": "immobiliser"}, "defence": {"manoeuvre": "se_liberer", "approach": element}}
    assert (blow(**parts, rolls=WORKS)["hit"], blow(**parts, rolls=WORKS)["states"]) == (False, [])
    assert blow(**parts)["states"] == ["held"]


def test_multiple_defences_and_the_subtle_attack():
    assert degree("defence", defence={"manoeuvre": "parer", "previous_defences": 2}) == 2
    assert degree("defence", defence={"manoeuvre": "elaboree", "previous_defences": 2}) == 6
    assert degree("defence", attack={"manoeuvre": "subtile"}, defence={"manoeuvre": "parer"}) == 2


@pytest.mark.parametrize(
    ("situation", "attack", "defence"), [("from_behind", 8, 6), ("high_ground", 8, 6), ("poor_visibility", 4, 4)]
)
def test_melee_situations(situation, attack, defence):
    struck = blow(situation=[situation], defence={"manoeuvre": "parer"})
    assert (struck["attack"]["degree"], struck["defence"]["degree"]) == (attack, defence)
    assert refusal({"weapon": "arc"}, situation=[situation]).field == "situation"


def test_helpless_target():
    result = resolve(situation=["helpless"], defence={"manoeuvre": "esquiver"})
    assert result["blows"][0]["attack"] == {"degree": 6, "roll": None, "level": "critical", "margin": 0}
    assert (result["damage"]["physical"], result["rolls"]) == (4, {})


@pytest.mark.parametrize(("rounds", "expected"), [(0, 2), (1, 8), (2, 10), (3, 12), (4, 12)])
def test_aiming(rounds, expected):
    assert degree("attack", {"weapon": "arc"}, attack={"aim_rounds": rounds}) == expected


@pytest.mark.parametrize(
    ("field", "allowed", "refused"),
    [
        ("wind", [-2, -4], [-1, -5, 2]),
        ("movement", [-1, -5], [-6, 1]),
        ("size", [-4, 4], [-5, 5]),
        ("visibility", [-2, -5], [-1, -6]),
    ],
)
def test_ranged_situations(field, allowed, refused):
    for value in allowed:
        assert degree("attack", {"weapon": "javelot"}, attack={field: value}) == 6 + value
    for value in refused:
        assert refusal({"weapon": "javelot"}, attack={field: value}).field == f"attack.{field}"
    assert refusal(attack={field: allowed[0]}).code == "not_applicable"


def test_point_blank_and_several_targets():
    assert damage({"weapon": "pistolet"}, situation=["point_blank"]) == (8, 0)
    assert refusal({"weapon": "arc"}, situation=["point_blank"]).field == "situation"
    shooter, burst = {"weapon": "fusil_d_assaut", "skill": 10}, {"fire_mode": "rafale_controlee", "extra_targets": 2}
    assert degree("attack", shooter, attack=burst) == 6
    assert degree("attack", shooter, attack=burst, situation=["targets_apart"]) == 2


def test_metamorphe_stase_and_mnemos():
    pyrim = {"ka": {"feu": 4, "terre": 2}, "metamorphe": 3}
    assert degree("attack", pyrim, attack={"manoeuvre": "force", "approach": "feu"}) == 6 + 3 + 4 + 3
    assert degree("attack", pyrim, attack={"manoeuvre": "force", "approach": "terre"}) == 6 + 3 + 2
    assert degree("attack", pyrim | {"dominant": "terre"}, attack={"manoeuvre": "force", "approach": "terre"}) == 14
    assert degree("attack", attack={"stase": 1, "mnemos": True}) == 9
    assert refusal({"kind": "human"}, attack={"mnemos": True}).field == "attack.mnemos"
