"""« Effets magiques influençant le combat »: each effect is a list of bonuses, each with its conditions."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ...core.text import T, Text
from .model import Scenario

AttackStat = Literal[
    "skill", "attack", "force", "their_defence", "damage", "physical_damage", "strips_protection", "cows"
]
DefenceStat = Literal[
    "defence", "first_defence", "tireless", "physical_protection", "magical_protection", "bronze",
    "halves", "immune", "immune_physical", "soaks",
]  # fmt: skip
ATTACK_STATS = frozenset(
    {"skill", "attack", "force", "their_defence", "damage", "physical_damage", "strips_protection", "cows"}
)


class Condition(NamedTuple):
    holds: Callable[[Scenario], bool]
    needs: Text


class Bonus(NamedTuple):
    stat: AttackStat | DefenceStat
    amount: int = 1
    conditions: tuple[Condition, ...] = ()


class Effect(NamedTuple):
    id: str
    label: Text
    family: Text
    hint: Text
    bonuses: tuple[Bonus, ...]


def _defence_ka(s: Scenario) -> int:
    return 0 if s.helpless else s.defender.ka.of(s.defence.approach)


MELEE = Condition(lambda s: not s.manoeuvre.ranged, T("une attaque en mêlée", "a melee attack"))
RANGED = Condition(lambda s: s.manoeuvre.ranged, T("une attaque à distance", "a ranged attack"))
FORCE = Condition(lambda s: s.manoeuvre.id == "force", T("une attaque en force", "a forceful attack"))
HANDHELD = Condition(
    lambda s: s.attacker.weapon.handheld, T("une arme naturelle ou de mêlée", "a natural or melee weapon")
)
GUNFIRE = Condition(
    lambda s: s.manoeuvre.ranged and s.attacker.weapon.type == "firearm",
    T("un tir d’arme à feu à distance", "a firearm’s shot at range"),
)
FIRE = Condition(
    lambda s: s.attack.approach == "feu" and s.attacker.ka.feu > 0, T("une Approche Feu", "a Fire Approche")
)
ATTACK_APPROACH = Condition(lambda s: s.attacker.ka.of(s.attack.approach) > 0, T("une Approche", "an Approche"))
DEFENCE_APPROACH = Condition(lambda s: _defence_ka(s) > 0, T("une Approche en défense", "an Approche in defence"))
DEFENDING = Condition(lambda s: s.guard.id != "encaisser", T("une défense", "a defence"))
FIRST = Condition(
    lambda s: not s.defence.previous_defences, T("la première défense du round", "the round’s first defence")
)
DODGING = Condition(lambda s: s.guard.id == "esquiver", T("une esquive", "a dodge"))
COORDINATED = Condition(lambda s: "coordinated" in s.situation, T("une action coordonnée", "a coordinated action"))
SHAKEN = Condition(
    lambda s: "ka_test_failed" in s.situation, T("un test de Ka dominant raté", "a failed dominant Ka test")
)
MUNDANE_WEAPON = Condition(
    lambda s: not (s.attacker.weapon.enchanted or s.attacker.weapon.magical),
    T("une arme adverse non magique", "a non-magical weapon against it"),
)
MUNDANE_ARMOUR = Condition(
    lambda s: s.defender.armour.physical > 0 and not s.defender.armour.enchanted,
    T("une armure ordinaire", "a mundane armour"),
)

SPELL, INVOCATION, FORMULA = T("Sort", "Spell"), T("Invocation"), T("Formule", "Formula")


def _on(stat: AttackStat | DefenceStat, amount: int = 1, *conditions: Condition) -> tuple[Bonus, ...]:
    return (Bonus(stat, amount, conditions),)


def _defence(amount: int, *conditions: Condition) -> tuple[Bonus, ...]:
    return _on("defence", amount, *conditions, DEFENDING)


def _protection(amount: int) -> tuple[Bonus, ...]:
    return _on("physical_protection", amount) + _on("magical_protection", amount)


_BOTH = T("protections physique et magique {n:+}", "physical and magical protection {n:+}")
_PHYSICAL = T("protection physique {n:+}", "physical protection {n:+}")
_TESTS = T("attaque et défense {n:+}", "attack and defence {n:+}")
_TIRELESS = _on("tireless", 1, DEFENDING)

EFFECTS = {
    effect.id: effect
    for effect in (
        Effect(
            "furie_pyretique",
            T("Furie pyrétique", "Pyretic fury"),
            SPELL,
            T("attaque en force à +6", "forceful attack at +6"),
            _on("force", 3, FORCE),
        ),
        Effect(
            "hallucination_guerriere",
            T("Hallucination guerrière", "Warlike hallucination"),
            SPELL,
            T(
                "en mêlée : attaque, défense et protection physique +3",
                "in melee: attack, defence and physical protection +3",
            ),
            _on("attack", 3, MELEE) + _defence(3, MELEE) + _on("physical_protection", 3, MELEE),
        ),
        Effect(
            "spasmes_de_furies",
            T("Spasmes de furies", "Spasms of the furies"),
            SPELL,
            T(
                "attaque en force à +6 ; défense adverse −2 sur un test de Ka raté",
                "forceful attack at +6; their defence −2 on a failed Ka test",
            ),
            _on("force", 3, FORCE) + _on("their_defence", -2, MELEE, SHAKEN),
        ),
        Effect(
            "sublimation_elementaire",
            T("Sublimation élémentaire", "Elemental sublimation"),
            SPELL,
            T("attaque et défense +2 avec une Approche", "attack and defence +2 with an Approche"),
            _on("attack", 2, ATTACK_APPROACH) + _defence(2, DEFENCE_APPROACH),
        ),
        Effect("precognition", T("Précognition", "Precognition"), SPELL, _TESTS(n=4), _on("attack", 4) + _defence(4)),
        Effect(
            "point_faible",
            T("Point faible", "Weak spot"),
            SPELL,
            T("annule la protection physique adverse", "cancels their physical protection"),
            _on("strips_protection"),
        ),
        Effect(
            "coordination_aquatique",
            T("Coordination aquatique", "Aquatic coordination"),
            SPELL,
            T("Vécu +2 en attaque", "Vécu +2 when attacking"),
            _on("skill", 2),
        ),
        Effect(
            "portes_de_l_amdouat",
            T("Douze Portes de l’Amdouat", "Twelve Gates of the Amduat"),
            SPELL,
            _TESTS(n=5),
            _on("attack", 5) + _defence(5),
        ),
        Effect(
            "armure_invincible",
            T("Armure invincible", "Invincible armour"),
            SPELL,
            T("annule tous les dommages", "cancels all damage"),
            _on("immune"),
        ),
        Effect(
            "corps_brumeux",
            T("Corps brumeux", "Misty body"),
            SPELL,
            T("annule les dommages physiques", "cancels physical damage"),
            _on("immune_physical"),
        ),
        Effect(
            "amethyste",
            T("Améthyste revêtue de flammes", "Amethyst clad in flames"),
            INVOCATION,
            T(
                "attaque +6 en Approche Feu ; protection physique +3 avec une Approche en défense",
                "attack +6 with a Fire Approche; physical protection +3 with a defence Approche",
            ),
            _on("attack", 6, FIRE) + _on("physical_protection", 3, DEFENCE_APPROACH),
        ),
        Effect(
            "anges_guerriers",
            T("Anges guerriers", "Warrior angels"),
            INVOCATION,
            T("attaque +3 en action coordonnée", "attack +3 in a coordinated action"),
            _on("attack", 3, COORDINATED),
        ),
        Effect(
            "consort_rouge",
            T("Consort rouge", "Red consort"),
            INVOCATION,
            T("attaque +5 en Approche Feu ; protections +5", "attack +5 with a Fire Approche; protections +5"),
            _on("attack", 5, FIRE) + _protection(5),
        ),
        Effect("kerubim", T("Kerubim"), INVOCATION, _TESTS(n=4), _on("attack", 4) + _defence(4)),
        Effect(
            "phalange_d_airain",
            T("Phalange d’airain", "Brazen phalanx"),
            INVOCATION,
            T(
                "dommages +2 en mêlée ; l’armure devient magique, à +2",
                "melee damage +2; the armour turns magical, at +2",
            ),
            _on("damage", 2, HANDHELD) + _on("bronze", 2, MUNDANE_ARMOUR),
        ),
        Effect(
            "prince_de_la_spirale",
            T("Prince de la spirale", "Prince of the spiral"),
            INVOCATION,
            T(
                "en mêlée : attaque et dommages +3, puis attaque adverse −3",
                "in melee: attack and damage +3, then their attack −3",
            ),
            _on("attack", 3, MELEE) + _on("damage", 3, MELEE) + _on("cows", 1, MELEE),
        ),
        Effect(
            "regisseur_de_fureur",
            T("Régisseur de fureur", "Steward of fury"),
            INVOCATION,
            T("attaque +10 ; annule les dommages physiques", "attack +10; cancels physical damage"),
            _on("attack", 10) + _on("immune_physical"),
        ),
        Effect(
            "colibris_de_brume",
            T("Colibris de brume", "Mist hummingbirds"),
            INVOCATION,
            T("esquive +4", "dodge +4"),
            _defence(4, DODGING),
        ),
        Effect(
            "esprit_de_l_instant",
            T("Esprit de la 24e partie d’un instant", "Spirit of the 24th part of an instant"),
            INVOCATION,
            T("défense +5, sans malus cumulé", "defence +5, no stacking penalty"),
            _defence(5) + _TIRELESS,
        ),
        Effect(
            "porteuse",
            T("Porteuse des souffles de l’aube", "Bearer of the dawn’s breaths"),
            INVOCATION,
            _BOTH(n=3),
            _protection(3),
        ),
        Effect("taliahad", T("Taliahad"), INVOCATION, _BOTH(n=5), _protection(5)),
        Effect(
            "parfum_de_concentration",
            T("Parfum de concentration", "Perfume of concentration"),
            FORMULA,
            T("en mêlée : attaque et défense +2 (vigilance −2)", "in melee: attack and defence +2 (vigilance −2)"),
            _on("attack", 2, MELEE) + _defence(2, MELEE),
        ),
        Effect(
            "pierre_d_affutage",
            T("Pierre d’affûtage lumineux", "Luminous whetstone"),
            FORMULA,
            T("dommages physiques +1 en mêlée", "melee physical damage +1"),
            _on("physical_damage", 1, HANDHELD),
        ),
        Effect(
            "poudre_des_brasiers",
            T("Poudre des brasiers", "Blaze powder"),
            FORMULA,
            T("dommages physiques +1 au tir d’arme à feu", "physical damage +1 on a firearm’s shot"),
            _on("physical_damage", 1, GUNFIRE),
        ),
        Effect(
            "coagulation_metallique",
            T("Coagulation métallique de l’être", "Metallic coagulation of being"),
            FORMULA,
            _BOTH(n=5),
            _protection(5),
        ),
        Effect(
            "eau_de_vie_du_metal",
            T("Eau-de-vie du métal ensommeillé", "Spirit of the sleeping metal"),
            FORMULA,
            _PHYSICAL(n=4),
            _on("physical_protection", 4),
        ),
        Effect(
            "eau_forte_d_atlantis",
            T("Eau-forte des murailles d’Atlantis", "Aqua fortis of the walls of Atlantis"),
            FORMULA,
            T("divise par 2 les dommages physiques à distance", "halves ranged physical damage"),
            _on("halves", 1, RANGED),
        ),
        Effect(
            "reduction_de_la_faille",
            T("Réduction de la faille du bouclier", "Closing of the shield’s flaw"),
            FORMULA,
            _PHYSICAL(n=3),
            _on("physical_protection", 3),
        ),
        Effect(
            "liqueur_du_mouvant",
            T("Liqueur du mouvant", "Liquor of motion"),
            FORMULA,
            T("première défense +2, sans malus cumulé", "first defence +2, no stacking penalty"),
            _on("first_defence", 2, DEFENDING, FIRST) + _TIRELESS,
        ),
        Effect(
            "retenue_du_souffle",
            T("Retenue du souffle de la Chrysopée", "Held breath of the Chrysopoeia"),
            FORMULA,
            T("retire jusqu’à 10 dommages", "removes up to 10 damage"),
            _on("soaks", 10),
        ),
        Effect(
            "fauve_d_orfevre",
            T("Transmutation du fauve d’orfèvre", "Transmutation of the goldsmith’s beast"),
            FORMULA,
            T(
                "protection physique +6, sauf contre une arme magique",
                "physical protection +6, except against a magical weapon",
            ),
            _on("physical_protection", 6, MUNDANE_WEAPON),
        ),
        Effect(
            "vaisseau_de_l_androgyne",
            T("Vaisseau de l’androgyne sacré", "Vessel of the sacred androgyne"),
            FORMULA,
            _PHYSICAL(n=10),
            _on("physical_protection", 10),
        ),
    )
}
