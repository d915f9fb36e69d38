"""Every row of the wiki article's tables of magical effects. Expected figures are the article's."""

import pytest

from escarmouche.games.nephilim.effects import EFFECTS
from tests.support.nephilim import blow, damage, degree, resolve

KA = {"feu": 1, "terre": 1, "air": 1, "eau": 1}
MELEE, GUN = {"physical": 20, "magical": 20}, {"type": "firearm", "physical": 20, "magical": 20}
SETTINGS = {
    "melee": (MELEE, {"manoeuvre": "standard"}, {"manoeuvre": "parer"}),
    "force": (MELEE, {"manoeuvre": "force", "approach": "terre"}, {"manoeuvre": "parer", "approach": "terre"}),
    "fire": (MELEE, {"manoeuvre": "puissante", "approach": "feu"}, {"manoeuvre": "esquiver"}),
    "shot": (GUN, {"aim_rounds": 1}, {"manoeuvre": "parer"}),
}
NONE = (0, 0, 0)


def everywhere(change):
    return dict.fromkeys(SETTINGS, change)


def in_melee(change):
    return dict.fromkeys(("melee", "force", "fire"), change)


# By setting: the change to the bearer's degree, to physical damage and to magical damage.
ATTACKING = {
    "furie_pyretique": {"force": (3, 0, 0)},
    "spasmes_de_furies": {"force": (3, 0, 0)},
    "hallucination_guerriere": in_melee((3, 0, 0)),
    "sublimation_elementaire": {"force": (2, 0, 0), "fire": (2, 0, 0)},
    "precognition": everywhere((4, 0, 0)),
    "coordination_aquatique": everywhere((2, 0, 0)),
    "portes_de_l_amdouat": everywhere((5, 0, 0)),
    "amethyste": {"fire": (6, 0, 0)},
    "consort_rouge": {"fire": (5, 0, 0)},
    "kerubim": everywhere((4, 0, 0)),
    "phalange_d_airain": in_melee((0, 2, 2)),
    "prince_de_la_spirale": in_melee((3, 3, 3)),
    "regisseur_de_fureur": everywhere((10, 0, 0)),
    "parfum_de_concentration": in_melee((2, 0, 0)),
    "pierre_d_affutage": in_melee((0, 1, 0)),
    "poudre_des_brasiers": {"shot": (0, 1, 0)},
}
ALL_PHYSICAL = everywhere((0, -20, 0)) | {"fire": (0, -22, 0)}
DEFENDING = {
    "armure_invincible": everywhere((0, -20, -20)) | {"fire": (0, -22, -20)},
    "corps_brumeux": ALL_PHYSICAL,
    "regisseur_de_fureur": ALL_PHYSICAL,
    "hallucination_guerriere": in_melee((3, -3, 0)),
    "portes_de_l_amdouat": everywhere((5, 0, 0)),
    "precognition": everywhere((4, 0, 0)),
    "sublimation_elementaire": {"force": (2, 0, 0)},
    "amethyste": {"force": (0, -3, 0)},
    "colibris_de_brume": {"fire": (4, 0, 0)},
    "consort_rouge": everywhere((0, -5, -5)),
    "esprit_de_l_instant": everywhere((5, 0, 0)),
    "kerubim": everywhere((4, 0, 0)),
    "porteuse": everywhere((0, -3, -3)),
    "taliahad": everywhere((0, -5, -5)),
    "coagulation_metallique": everywhere((0, -5, -5)),
    "eau_de_vie_du_metal": everywhere((0, -4, 0)),
    "eau_forte_d_atlantis": {"shot": (0, -10, 0)},
    "reduction_de_la_faille": everywhere((0, -3, 0)),
    "liqueur_du_mouvant": everywhere((2, 0, 0)),
    "parfum_de_concentration": in_melee((2, 0, 0)),
    "retenue_du_souffle": everywhere((0, -10, 0)),
    "vaisseau_de_l_androgyne": everywhere((0, -10, 0)),
}


def measure(setting, role, effects):
    weapon, attack, defence = SETTINGS[setting]
    sides = {"attack": {"weapon": weapon, "ka": KA}, "defence": {"ka": KA}}
    sides[role]["effects"] = effects
    result = resolve(*sides.values(), attack=attack, defence=defence)
    struck = result["blows"][0]
    return (struck[role]["degree"], *struck["damage"].values()), result["steps"]


@pytest.mark.parametrize("effect", EFFECTS)
@pytest.mark.parametrize(("role", "table"), [("attack", ATTACKING), ("defence", DEFENDING)])
def test_effect(effect, role, table):
    for setting in SETTINGS:
        (before, _), (after, steps) = measure(setting, role, []), measure(setting, role, [effect, effect])
        assert tuple(new - old for new, old in zip(after, before, strict=True)) == table.get(effect, {}).get(
            setting, NONE
        )
        assert any(step["values"].get("what") == effect for step in steps) or after != before


def test_effects_that_need_more_than_a_manoeuvre():
    assert degree("attack", {"effects": ["anges_guerriers"]}, situation=["coordinated"]) == 9
    assert (
        degree(
            "defence", {"effects": ["spasmes_de_furies"]}, situation=["ka_test_failed"], defence={"manoeuvre": "parer"}
        )
        == 4
    )
    assert degree("attack", {"effects": ["spasmes_de_furies", "furie_pyretique"]}, attack={"manoeuvre": "force"}) == 12
    assert blow({"effects": ["prince_de_la_spirale"]})["states"] == ["cowed"]
    armoured = {"armour": "gardien_silencieux", "effects": ["taliahad"]}
    assert damage({"weapon": MELEE, "effects": ["point_faible"]}, armoured) == (20, 5)


@pytest.mark.parametrize(("effect", "expected"), [("esprit_de_l_instant", 11), ("liqueur_du_mouvant", 6)])
def test_no_penalty_for_earlier_defences(effect, expected):
    assert (
        degree("defence", None, {"effects": [effect]}, defence={"manoeuvre": "parer", "previous_defences": 3})
        == expected
    )


@pytest.mark.parametrize(
    ("weapon", "expected"), [({"physical": 8}, 2), ("mitraille_courte", 8), ("griffe_noire", 3), ("taurus", 4)]
)
def test_fauve_d_orfevre(weapon, expected):
    assert damage({"weapon": weapon}, {"effects": ["fauve_d_orfevre"]})[0] == expected


def test_retenue_takes_physical_first():
    assert damage({"weapon": {"physical": 7, "magical": 7}}, {"effects": ["retenue_du_souffle"]}) == (0, 4)


def test_an_idle_effect_says_why():
    texts = [step["text"] for step in resolve({"effects": ["furie_pyretique", "taliahad"]})["steps"]]
    assert "Pyretic fury: no effect, it needs a forceful attack" in texts
    assert "Taliahad: no effect when attacking" in texts
