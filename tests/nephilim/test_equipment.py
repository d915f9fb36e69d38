"""Every row of the wiki article's tables of weapons and protections. Expected figures are the article's."""

import pytest

from escarmouche.games.nephilim.armours import ARMOURS
from escarmouche.games.nephilim.weapons import WEAPONS
from tests.support.nephilim import damage, degree, refusal, resolve

ELEMENTS = ["air", "eau", "feu", "lune", "terre"]
HUGE = {"weapon": {"physical": 20, "magical": 20}}
AIMED = {"aim_rounds": 1}

DAMAGE = {
    "mains_nues": (1, 0), "dague": (1, 0), "griffes": (2, 0), "epee": (2, 0), "marteau_de_guerre": (3, 0),
    "membre_embrase": (2, 2), "griffe_noire": (3, 0), "arme_des_dames_du_lac": (4, 0), "crocs_du_serviteur": (4, 0),
    **{f"glaive_{element}": (3, 3) for element in ELEMENTS},
    "fronde": (1, 0), "javelot": (2, 0), "arc": (2, 0), "arbalete": (3, 0), "pistolet": (2, 0), "carabine": (4, 0),
    "fusil_d_assaut": (4, 0), "fusil_de_chasse": (4, 0), "mitraille_courte": (8, 0), "mitraille_longue": (5, 0),
    "taurus": (4, 4),
}  # fmt: skip
MUNDANE = {"aucune": 0, "cuir_leger": 1, "cuir_renforce": 2, "gilet_leger": 2, "gilet_lourd": 3, "militaire": 3, "militaire_integrale": 4}  # fmt: skip
MAGICAL = {
    "dents_semees": (4, 4), "boucliers_celestes": (4, 4), "ecailles_d_argent": (4, 4), "cuirasses_de_feu": (4, 4),
    "tissus_imperissables": (4, 4), "carapace": (4, 0), "gardien_silencieux": (10, 10),
}  # fmt: skip
GUNS = ["pistolet", "carabine", "fusil_d_assaut", "fusil_de_chasse"]


def test_the_tables_hold_these_rows_and_no_other():
    assert set(WEAPONS) == set(DAMAGE)
    assert set(ARMOURS) == {*MUNDANE, *MAGICAL}


@pytest.mark.parametrize(("weapon", "expected"), DAMAGE.items())
def test_weapon_damage_and_piercing(weapon, expected):
    assert damage({"weapon": weapon}) == expected
    pierces = weapon.startswith("glaive") or weapon == "taurus"
    through_leather = expected[0] if pierces else expected[0] - 1
    assert damage({"weapon": weapon}, {"armour": "cuir_leger"}) == (through_leather, expected[1])


@pytest.mark.parametrize(
    ("weapon", "metres"),
    [
        ("arc", 250),
        ("arbalete", 350),
        ("pistolet", 100),
        ("carabine", 400),
        ("fusil_d_assaut", 1000),
        ("fusil_de_chasse", 20),
        ("mitraille_courte", 10),
        ("mitraille_longue", 30),
    ],
)
def test_range(weapon, metres):
    at = [
        degree("attack", {"weapon": weapon}, attack=AIMED | {"distance": d}) for d in (metres, metres + 0.5, 2 * metres)
    ]
    assert at == [8, 4, 4]
    assert refusal({"weapon": weapon}, attack={"distance": 2 * metres + 1}).field == "attack.distance"


@pytest.mark.parametrize("weapon", ["taurus", "javelot", "fronde"])
def test_no_range_limit(weapon):
    assert degree("attack", {"weapon": weapon}, attack=AIMED | {"distance": 5000}) == 8


def test_magazines():
    held = {
        "arc": 1,
        "arbalete": 1,
        "pistolet": 15,
        "carabine": 10,
        "fusil_d_assaut": 30,
        "fusil_de_chasse": 8,
        "taurus": 7,
    }
    assert {key: weapon.magazine for key, weapon in WEAPONS.items() if weapon.magazine} == held


@pytest.mark.parametrize(
    ("ammunition", "bonus", "fits"),
    [
        ("standard", 0, GUNS),
        ("blindees_poing", 2, ["pistolet"]),
        ("blindees_assaut", 4, ["fusil_d_assaut"]),
        ("chasse_courte", 3, ["fusil_de_chasse"]),
        ("chasse_longue", 1, ["fusil_de_chasse"]),
        ("creuses", 4, GUNS),
    ],
)
@pytest.mark.parametrize("gun", GUNS)
def test_ammunition(ammunition, bonus, fits, gun):
    if gun in fits:
        assert damage({"weapon": gun}, attack={"ammunition": ammunition}) == (DAMAGE[gun][0] + bonus, 0)
    else:
        assert refusal({"weapon": gun}, attack={"ammunition": ammunition}).field == "attack.ammunition"


@pytest.mark.parametrize(
    ("mode", "penalties", "bonus", "guns"),
    [
        ("coup_par_coup", [-2, -2, -3, -5, -7], 0, GUNS),
        ("rafale_controlee", [0, -3, -5], 2, ["fusil_d_assaut"]),
        ("rafale_continue", [-5], 5, ["fusil_d_assaut"]),
    ],
)
def test_fire_modes(mode, penalties, bonus, guns):
    shooter, attack = {"weapon": "fusil_d_assaut", "skill": 10}, {"fire_mode": mode, "shots": len(penalties)}
    blows = resolve(shooter, {"effects": ["armure_invincible"]}, attack=attack)["blows"]
    assert [blow["attack"]["degree"] - 10 for blow in blows] == penalties
    assert damage(shooter, attack=attack) == (4 + bonus, 0)
    assert damage(shooter, attack=attack | {"extra_targets": 1}) == (4 + max(0, bonus - 1), 0)
    assert refusal(shooter, attack=attack | {"shots": len(penalties) + 1}).field == "attack.shots"
    for other in {*GUNS, "arc", "taurus", "mitraille_courte"} - set(guns):
        assert refusal({"weapon": other}, attack=attack).field == "attack.fire_mode"


@pytest.mark.parametrize(
    ("armour", "protection"), [*((key, (value, 0)) for key, value in MUNDANE.items()), *MAGICAL.items()]
)
def test_armour(armour, protection):
    assert damage(HUGE, {"armour": armour}) == (20 - protection[0], 20 - protection[1])
    piercing = {"weapon": HUGE["weapon"] | {"piercing": True}}
    assert damage(piercing, {"armour": armour})[0] == (20 if armour in MUNDANE else 20 - protection[0])


@pytest.mark.parametrize(("armour", "protection"), list(zip(MUNDANE, [0, 3, 4, 4, 5, 5, 6], strict=True)))
def test_phalange_on_each_armour(armour, protection):
    piercing = {"weapon": HUGE["weapon"] | {"piercing": True}}
    assert damage(piercing, {"armour": armour, "effects": ["phalange_d_airain"]}) == (20 - protection, 20)


@pytest.mark.parametrize("element", ELEMENTS)
def test_mantle(element):
    assert damage(HUGE, {"mantle": element}) == (17, 17)
    for glaive in ELEMENTS:
        assert damage({"weapon": f"glaive_{glaive}"}, {"mantle": element}) == ((0, 0) if glaive == element else (1, 0))
    assert damage({"weapon": "taurus"}, {"mantle": element}) == ((0, 0) if element == "lune" else (1, 1))
    assert damage({"weapon": "membre_embrase"}, {"mantle": element}) == ((0, 0) if element == "feu" else (1, 0))


def test_shield():
    shielded = {"shield": "targe_parcheminee", "armour": "cuir_leger"}
    assert damage(HUGE, shielded) == (15, 16)
    assert damage(HUGE, shielded, defence={"active_shield": True}) == (13, 14)
    assert refusal(defence={"active_shield": True}).field == "defence.active_shield"


@pytest.mark.parametrize(("ka", "bonus"), [(4, 0), (5, 1), (9, 1), (10, 2), (20, 2)])
def test_ka_feu_bonus(ka, bonus):
    fiery = {"ka": {"feu": ka}}
    assert damage(fiery | {"weapon": "glaive_eau"}) == (3 + bonus, 3 + bonus)
    assert damage(fiery | {"weapon": "javelot"}) == (2 + bonus, 0)
    assert damage(fiery | {"weapon": "arc"}) == (2, 0)
    assert damage(fiery | {"kind": "magical_creature"}) == (2, 0)


@pytest.mark.parametrize(
    ("kind", "magical"),
    [("nephilim", 3), ("initiate", 3), ("magical_creature", 3), ("selenim", 3), ("human", 0), ("animal", 0)],
)
def test_sensitivity_to_magic(kind, magical):
    assert damage({"weapon": "glaive_air"}, {"kind": kind}) == (3, magical)


def test_typed_values():
    maul = {"weapon": {"name": "Masse", "physical": 6, "magical": 2, "element": "eau"}}
    assert damage(maul, {"armour": {"physical": 2, "magical": 1}, "shield": {"physical": 1}}) == (3, 1)
    assert damage(maul, {"mantle": "eau"}) == (0, 0)
