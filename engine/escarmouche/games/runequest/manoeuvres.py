"""The kinds of attack and of reaction."""

from typing import NamedTuple

from ...core.steps import Standing
from ...core.table import Option
from ...core.text import T, Text

PRECISE_MODIFIER, FLURRY, OFF_HAND_ATTACK = -40, -20, -20
AIM_BONUS, MAX_AIM = 10, 3
TWO_HANDED_GRIP = 20


class Manoeuvre(NamedTuple):
    id: str
    label: Text
    hint: Text
    modifier: int = 0
    standing: Standing = "page"
    family: Text | None = None


_GRAPPLING = T("Empoignade", "Grappling")

MANOEUVRES = {
    row.id: row
    for row in (
        Manoeuvre("standard", T("Attaque simple", "Plain attack"), T("Un coup ou un tir.", "One blow or one shot.")),
        Manoeuvre(
            "charge",
            T("Charge"),
            T(
                "Après un élan en ligne droite : dégâts accrus, recul doublé.",
                "After a straight run: more damage, double knockback.",
            ),
            standing="unverified",
        ),
        Manoeuvre(
            "flurry",
            T("Nuée de coups", "Flurry"),
            T(
                "Toutes ses actions d’un seul élan, chaque coup à {n:+} %.",
                "Every action at once, each blow at {n:+}%.",
            )(n=FLURRY),
            FLURRY,
        ),
        Manoeuvre(
            "off_hand",
            T("Arme secondaire", "Off-hand attack"),
            T(
                "Un coup de plus, à {n:+} %, avec la seconde arme ou le bouclier.",
                "One more blow, at {n:+}%, with the second weapon or the shield.",
            )(n=OFF_HAND_ATTACK),
            OFF_HAND_ATTACK,
        ),
        Manoeuvre(
            "set",
            T("Arme calée contre une charge", "Weapon set against a charge"),
            T("Frappe avant celui qui charge, avec un bonus.", "Strikes before the charger, with a bonus."),
            standing="unverified",
        ),
        Manoeuvre(
            "grapple",
            T("Empoigner", "Grapple"),
            T(
                "Toucher en Bagarre, sans dégâts, puis gagner un test opposé.",
                "Hit with Unarmed, for no damage, then win an opposed test.",
            ),
            family=_GRAPPLING,
        ),
        Manoeuvre(
            "break_free",
            T("Se libérer", "Break free"),
            T("Libre si la prise de l’adversaire échoue.", "Free if the opponent’s hold fails."),
            family=_GRAPPLING,
        ),
        Manoeuvre(
            "immobilise",
            T("Immobiliser un membre", "Immobilise a limb"),
            T("Le membre ne sert plus tant que dure la prise.", "The limb is of no use while the hold lasts."),
            standing="unverified",
            family=_GRAPPLING,
        ),
        Manoeuvre(
            "inflict_pain",
            T("Infliger la douleur", "Inflict pain"),
            T("Des dégâts que l’armure n’arrête pas.", "Damage that armour does not stop."),
            standing="unverified",
            family=_GRAPPLING,
        ),
        Manoeuvre(
            "throw",
            T("Projeter", "Throw"),
            T(
                "Jette l’adversaire à terre, le blesse et met fin à la prise.",
                "Floors and hurts the opponent, and ends the hold.",
            ),
            standing="unverified",
            family=_GRAPPLING,
        ),
    )
}

PRECISE = {
    row.id: row
    for row in (
        Option(
            "location",
            T("Viser une localisation", "Pick the location"),
            T("{n:+} %. Pas de d20.", "{n:+}%. No d20.")(n=PRECISE_MODIFIER),
        ),
        Option(
            "bypass_armour",
            T("Passer l’armure", "Bypass armour"),
            T("{n:+} %. L’armure ne compte pas.", "{n:+}%. Armour does not count.")(n=PRECISE_MODIFIER),
        ),
        Option(
            "strike_weapon",
            T("Frapper l’arme", "Strike the weapon"),
            T("{n:+} %. L’objet subit les dégâts, moins ses PA.", "{n:+}%. The object takes the damage, less its AP.")(
                n=PRECISE_MODIFIER
            ),
        ),
        Option(
            "disarm",
            T("Désarmer", "Disarm"),
            T("{n:+} %, puis un test opposé. Pas de dégâts.", "{n:+}%, then an opposed test. No damage.")(
                n=PRECISE_MODIFIER
            ),
        ),
    )
}
AT_A_WEAPON = ("strike_weapon", "disarm")

REACTIONS = {
    row.id: row
    for row in (
        Option(
            "none", T("Aucune", "None"), T("L’attaque ne dépend que de son dé.", "The attack stands on its own roll.")
        ),
        Option(
            "dodge",
            T("Esquive", "Dodge"),
            T("Évite le coup, ou le réduit au minimum.", "Avoids the blow, or cuts it to its minimum."),
        ),
        Option(
            "parry",
            T("Parade", "Parry"),
            T(
                "Détourne le coup, ou en retranche les PA de l’arme.",
                "Turns the blow, or takes the weapon’s AP off it.",
            ),
        ),
        Option(
            "dive",
            T("Plongeon", "Dive"),
            T(
                "Une Esquive contre un tir ou un souffle ; finit à terre.",
                "A Dodge against a shot or a breath; ends prone.",
            ),
        ),
    )
}
