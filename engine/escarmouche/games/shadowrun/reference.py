"""The rules reference, built from the tables that the rules use."""

from ...core.text import T, Text, joined
from ...interface.reference import Line, Section, rulings
from . import budget, pools
from .armours import ARMOURS
from .damage import LEVELS, TWO_WEAPONS_DV, WEAK_POINT_DV
from .dice import DICE_PER_HIT, EDGES
from .legality import TORNADO_COST
from .monitor import WOUND_MODIFIERS
from .rulings import RULINGS
from .situations import COVERS, EYES, RANGES, RECALLED, VISIBILITY
from .weapons import GRADES, MODES, RANGE_PER_CONSTITUTION, SKILLS, UPGRADES, WEAPONS, Weapon

_WEAPON, _DV, _DICE, _EFFECT = T("Arme", "Weapon"), T("VD", "DV"), T("Dés", "Dice"), T("Effet", "Effect")


def _signed(dice: int) -> Text:
    return T("{n:+}")(n=dice) if dice else T("0")


def _range(weapon: Weapon) -> Text:
    if weapon.skill == "thrown":
        return T("{n} + {more} × Constitution")(n=weapon.range, more=RANGE_PER_CONSTITUTION)
    return T("{n}")(n=weapon.range) if weapon.range else T("1 500 et plus", "1,500 and more")


def _ranged(weapon: Weapon) -> Line:
    modes = joined([MODES[key].short for key in weapon.modes], "/")
    return Line((weapon, weapon.family, modes, weapon.code, _range(weapon), weapon.magazine), "source")


_ACTION_POINTS = (
    (
        T("Action rapide", "Quick action"),
        "1+",
        T("Recharger, changer d’arme, observer ; jamais attaquer.", "Reload, change weapon, observe; never attack."),
    ),
    (T("Anticipation"), "1", T("−{n}×PI aux tirs qui le visent.", "−{n}×IP to shots aimed at them.")(n=pools.PER_PASS)),
    (
        T("Harcèlement", "Harassment"),
        "1+",
        T("−{n}×PI aux actions d’une cible.", "−{n}×IP to one target’s actions.")(n=pools.PER_PASS),
    ),
    (T("Point faible", "Weak point"), "1+", T("VD +{n}.", "DV +{n}.")(n=WEAK_POINT_DV)),
    (
        T("Tornade", "Tornado"),
        str(TORNADO_COST),
        T(
            "Un jet contre 1+PI cibles à distance, 2×PI en mêlée.",
            "One roll against 1+IP targets at range, 2×IP in melee.",
        ),
    ),
    (T("Zen"), "1", T("+{n}×PI aux compétences de combat.", "+{n}×IP to combat skills.")(n=pools.PER_PASS)),
)
_SCALE = (
    (T("Bien plus facile", "Much easier"), "+2"),
    (T("Gênant", "Awkward"), T("−1 à −3", "−1 to −3")),
    (T("Difficile", "Hard"), T("−4 à −7", "−4 to −7")),
    (T("Presque impossible", "Nearly impossible"), T("−8 à −10", "−8 to −10")),
)
_SPECIAL = (
    (T("Deux armes (VD +{n})", "Two weapons (DV +{n})")(n=TWO_WEAPONS_DV), pools.TWO_WEAPONS),
    *((T("{skill} en mêlée", "{skill} in melee")(skill=SKILLS[key]), dice) for key, dice in pools.GUN_IN_MELEE.items()),
    (T("Coup de crosse", "Clubbing with a gun"), pools.CLUBBING),
    *(
        (T("Tir au corps à corps, à {n} main{n:s}", "Shot in melee, {n}-handed")(n=hands), dice)
        for hands, dice in pools.SHOT_IN_MELEE.items()
    ),
)

_PRINCIPLES = (
    Line(
        (
            T("Test"),
            T("Attribut + compétence en d6 ; un succès par 5 ou 6.", "Attribute + skill in d6; a hit for each 5 or 6."),
        ),
        "source",
    ),
    Line(
        (
            T("Dégâts", "Damage"),
            T("VD + succès nets − Constitution − armure.", "DV + net hits − Constitution − armour."),
        )
    ),
    Line(
        (T("VD « +n »", "DV “+n”"), T("n + Constitution + compétence / 2.", "n + Constitution + skill / 2.")), "source"
    ),
    Line(
        (
            T("Moniteur", "Monitor"),
            T("9 + Charisme / 2 + Constitution cases.", "9 + Charisma / 2 + Constitution boxes."),
        ),
        "source",
    ),
    Line(
        (
            T("Mourant", "Dying"),
            T(
                "Surplus +1 par minute ; mort à Constitution + Charisme.",
                "Overflow +1 a minute; dead at Constitution + Charisma.",
            ),
        )
    ),
    Line(
        (T("Initiative"), T("Réaction + {n} × PI, sans jet.", "Reaction + {n} × IP, with no roll.")(n=budget.PER_PASS)),
        "source",
    ),
    Line(
        (
            T("Test opposé", "Opposed test"),
            T(
                "À distance, contre Réaction + Esquive. Au corps à corps, le perdant subit les dégâts.",
                "At range, against Reaction + Dodge. In melee, the loser takes the damage.",
            ),
        )
    ),
    Line(
        (
            T("Surprise"),
            T(
                "Ni attaque ni esquive ; au corps à corps, Réaction seule.",
                "No attack and no dodge; in melee, Reaction alone.",
            ),
        )
    ),
    Line(
        (
            T("Tir de couverture", "Suppressive fire"),
            T(
                "Cône de 10 m sur 2 m. Les succès nets y sont un malus ; chacun subit la VD, moins ses succès d’esquive.",
                "A cone of 10 m by 2 m. Net hits are a penalty there; each takes the DV, less their dodge hits.",
            ),
        ),
        "source",
    ),
    Line(
        (
            T("Stabiliser", "Stabilise"),
            T(
                "Test étendu d’Intelligence + Premiers soins, dont le total doit dépasser le Surplus.",
                "An extended Intelligence + First aid test, whose total must exceed the overflow.",
            ),
        ),
        "source",
    ),
    Line(
        (
            T("Aide", "Teamwork"),
            T("Chaque aide donne la moitié de sa compétence.", "Each helper gives half their skill."),
        ),
        "source",
    ),
    Line((T("Sans jet", "No roll"), T("1 succès pour {n} dés.", "1 hit for {n} dice.")(n=DICE_PER_HIT)), "source"),
    Line(
        (
            T("Complication", "Glitch"),
            T(
                "Des 1 sur {n} % des dés ; échec critique sans aucun succès. Une arme Oméga s’enraye, ou explose.",
                "A 1 on {n}% of the dice; critical with no hit. An Omega weapon jams, or bursts.",
            )(n=RECALLED.glitch_percent),
        ),
        "unverified",
    ),
)

SECTIONS = (
    Section(T("Principes", "Principles"), (T("Sujet", "Topic"), T("Règle", "Rule")), _PRINCIPLES),
    Section(
        T("Armes de mêlée", "Melee weapons"),
        (_WEAPON, _DV, T("Allonge", "Reach"), T("Mains", "Hands")),
        [Line((row, row.code, row.reach, row.hands), row.standing) for row in WEAPONS.values() if row.strikes],
    ),
    Section(
        T("Armes à distance", "Ranged weapons"),
        (_WEAPON, pools.SKILL, T("Modes"), _DV, T("Portée (m)", "Range (m)"), T("Munitions", "Rounds")),
        [_ranged(row) for row in WEAPONS.values() if row.shoots],
    ),
    Section(
        T("Modes de tir", "Fire modes"),
        (T("Mode"), _EFFECT),
        [Line((row, row.hint), "source") for row in MODES.values()],
    ),
    Section(
        T("Améliorations", "Upgrades"),
        (T("Amélioration", "Upgrade"), T("Points")),
        [Line((row, row.cost), "source") for row in UPGRADES.values()],
    ),
    Section(
        T("Armures", "Armour"),
        (T("Armure", "Armour"), T("Indice", "Rating")),
        [Line((row, row.rating), "source") for row in ARMOURS.values()],
    ),
    Section(
        T("Qualités", "Grades"),
        (T("Qualité", "Grade"), T("Points d’amélioration", "Upgrade points"), T("Armure", "Armour")),
        [Line((row, row.points, _signed(row.armour)), "source") for row in GRADES.values()],
    ),
    Section(
        T("Portée", "Range"),
        (T("Distance"), _DICE),
        [Line((T("Jusqu’à {n} m", "Up to {n} m")(n=metres), _signed(dice)), "source") for metres, dice in RANGES],
    ),
    Section(
        T("Échelle des modificateurs", "Scale of modifiers"),
        (T("Circonstances", "Circumstances"), _DICE),
        [Line(row, "source") for row in _SCALE],
    ),
    Section(
        T("Visibilité", "Visibility"),
        (T("Condition"), *(row.label for row in EYES.values())),
        [Line((row, *map(_signed, getattr(RECALLED, key))), "unverified") for key, row in VISIBILITY.items()],
    ),
    Section(
        T("Couvert", "Cover"),
        (T("Couvert", "Cover"), _DICE),
        [Line((row, _signed(getattr(RECALLED, key))), "unverified") for key, row in COVERS.items()],
    ),
    Section(
        T("Attaques particulières", "Special attacks"),
        (T("Cas", "Case"), _DICE),
        [Line((label, _signed(dice))) for label, dice in _SPECIAL],
    ),
    Section(
        T("Modificateur de blessure", "Wound modifier"),
        (T("Cases indemnes", "Unmarked boxes"), _DICE),
        [Line((T("Moins de {n}", "Fewer than {n}")(n=boxes), _signed(dice))) for boxes, dice in WOUND_MODIFIERS[::-1]],
    ),
    Section(
        T("Blessures L/M/G/F (option)", "L/M/S/D wounds (option)"),
        (T("Blessure", "Wound"), T("Succès nets", "Net hits"), T("Cases", "Boxes")),
        [Line((row, net, row.boxes), "source") for net, row in enumerate(LEVELS, 1)],
    ),
    Section(
        T("Points d’Action", "Action points"),
        (T("Usage", "Use"), T("PA", "AP"), _EFFECT),
        [Line(row) for row in _ACTION_POINTS],
    ),
    Section(
        T("Chance", "Edge"), (T("Usage", "Use"), _EFFECT), [Line((row, row.hint), "source") for row in EDGES.values()]
    ),
    rulings(RULINGS),
)
