"""« Effets magiques influençant le combat »: what an effect's bonuses may act on, and under which conditions."""

from ...core.text import T
from ...interface.effects import Condition, Effects, Stat
from .model import Scenario
from .situations import COWED


def _defence_ka(s: Scenario) -> int:
    return 0 if s.helpless else s.defender.ka.of(s.defence.approach)


_CONDITIONS = (
    Condition("melee", T("une attaque en mêlée", "a melee attack"), lambda s: not s.manoeuvre.ranged),
    Condition("ranged", T("une attaque à distance", "a ranged attack"), lambda s: s.manoeuvre.ranged),
    Condition("force", T("une attaque en force", "a forceful attack"), lambda s: s.manoeuvre.id == "force"),
    Condition(
        "handheld",
        T("une arme naturelle ou de mêlée", "a natural or melee weapon"),
        lambda s: s.attacker.weapon.handheld,
    ),
    Condition(
        "gunfire",
        T("un tir d’arme à feu à distance", "a firearm’s shot at range"),
        lambda s: s.manoeuvre.ranged and s.attacker.weapon.type == "firearm",
    ),
    Condition(
        "fire", T("une Approche Feu", "a Fire Approche"), lambda s: s.attack.approach == "feu" and s.attacker.ka.feu > 0
    ),
    Condition("attack_approach", T("une Approche", "an Approche"), lambda s: s.attacker.ka.of(s.attack.approach) > 0),
    Condition("defence_approach", T("une Approche en défense", "an Approche in defence"), lambda s: _defence_ka(s) > 0),
    Condition("defending", T("une défense", "a defence"), lambda s: s.guard.id != "encaisser"),
    Condition(
        "first",
        T("la première défense du round", "the round’s first defence"),
        lambda s: not s.defence.previous_defences,
    ),
    Condition("dodging", T("une esquive", "a dodge"), lambda s: s.guard.id == "esquiver"),
    Condition(
        "coordinated", T("une action coordonnée", "a coordinated action"), lambda s: "coordinated" in s.situation
    ),
    Condition(
        "shaken",
        T("un test de Ka dominant raté", "a failed dominant Ka test"),
        lambda s: "ka_test_failed" in s.situation,
    ),
    Condition(
        "mundane_weapon",
        T("une arme adverse non magique", "a non-magical weapon against it"),
        lambda s: not (s.attacker.weapon.enchanted or s.attacker.weapon.magical),
    ),
    Condition(
        "mundane_armour",
        T("une armure ordinaire", "a mundane armour"),
        lambda s: s.defender.armour.physical > 0 and not s.defender.armour.enchanted,
    ),
)

_WHEN_ATTACKING = (
    Stat("skill", T("Vécu {n:+} en attaque", "Vécu {n:+} when attacking")),
    Stat("force", T("attaque en force {n:+} de plus", "forceful attack a further {n:+}"), ("force",)),
    Stat("their_defence", T("défense adverse {n:+}", "their defence {n:+}")),
    Stat("physical_damage", T("dommages physiques {n:+}", "physical damage {n:+}")),
    Stat("strips_protection", T("annule la protection physique adverse", "cancels their physical protection")),
    Stat("cows", T("attaque adverse {by} au round suivant", "their attack {by} next round")(by=COWED)),
)
_WHEN_DEFENDING = (
    Stat("defence", T("défense {n:+}", "defence {n:+}"), ("defending",)),
    Stat("first_defence", T("première défense {n:+}", "first defence {n:+}"), ("defending", "first")),
    Stat("tireless", T("sans malus cumulé", "no stacking penalty"), ("defending",)),
    Stat("protection", T("protections physique et magique {n:+}", "physical and magical protection {n:+}")),
    Stat("physical_protection", T("protection physique {n:+}", "physical protection {n:+}")),
    Stat("magical_protection", T("protection magique {n:+}", "magical protection {n:+}")),
    Stat("bronze", T("armure rendue magique, à {n:+}", "armour made magical, at {n:+}")),
    Stat("halves", T("divise par 2 les dommages physiques", "halves physical damage")),
    Stat("immune", T("annule tous les dommages", "cancels all damage")),
    Stat("immune_physical", T("annule les dommages physiques", "cancels physical damage")),
    Stat("soaks", T("retire jusqu’à {n} dommages", "removes up to {n} damage")),
)
_OUT_OF_A_BLOW = (
    Stat("speed", T("initiative et MV {n:+} sans Approche Feu", "initiative and MV {n:+} without a Fire Approche")),
    Stat("vigilance", T("vigilance {n:+}")),
)
ATTACK_STATS = frozenset({"attack", "damage", *(row.id for row in _WHEN_ATTACKING)})
DEFENCE_STATS = frozenset(row.id for row in _WHEN_DEFENDING)
SCIENCES = {"spell": T("Sort", "Spell"), "invocation": T("Invocation"), "formula": T("Formule", "Formula")}

EFFECTS = Effects(_CONDITIONS, __file__, (*_WHEN_ATTACKING, *_WHEN_DEFENDING, *_OUT_OF_A_BLOW), SCIENCES)
