"""Table options: the page's open points, then the recalled values. Each `help` gives the reason for its default."""

from typing import Any

from ...core.choices import Choice
from ...core.errors import InputError
from ...core.fields import Field, Flag, Integer, Json, Throw
from ...core.groups import Group
from ...core.table import Option
from ...core.text import T
from .abilities import TIER_BONUSES, tier_label
from .equipment import MAX_BONUS, WEAPONS, Model
from .model import SECONDS, Options, Scenario, WeaponDice


def _correction(row: Model) -> Throw:
    """Beside a scenario, only the weapons in hand and those already corrected are shown."""

    def matters(context: Scenario | Options) -> bool:
        if not isinstance(context, Scenario):
            return True
        held = row.id in (context.attacker.weapon.model, context.defender.weapon.model)
        return held or getattr(context.options.weapon_dice, row.id) != row.damage

    return Throw(row.id, row.label, str(row.damage), shown=matters)


_CORRECTIONS = [*map(_correction, WEAPONS.values())]


class Tiers(Field[tuple[int, ...]]):
    """One bonus for each tier of levels."""

    widget = "numbers"
    _BONUS = Integer("", T("Bonus"), 0, MAX_BONUS)

    def parse(self, raw: Json, path: str) -> tuple[int, ...]:
        if not isinstance(raw, list) or len(raw) != len(TIER_BONUSES):
            text = T(
                "Indiquez {n} bonus, un par palier, comme {bonuses}.",
                "Give {n} bonuses, one per tier, such as {bonuses}.",
            )
            raise InputError(path, "wrong_type", text(n=len(TIER_BONUSES), bonuses=TIER_BONUSES))
        return tuple(self._BONUS.parse(bonus, path) for bonus in raw)

    def dump(self, value: tuple[int, ...]) -> Json:
        return list(value)

    def schema(self) -> dict[str, Any]:
        count = len(TIER_BONUSES)
        return super().schema() | {"type": "array", "items": self._BONUS.schema(), "minItems": count, "maxItems": count}


FIELDS: list[Field[Any]] = [
    Flag(
        "dice_total",
        T("Saisir la somme des dés de dégâts", "Type the sum of the damage dice"),
        help=T("Plus rapide pour 8d6. Sinon, chaque dé est montré.", "Quicker for 8d6. Otherwise each die is shown."),
    ),
    Choice(
        "prone_at_range",
        T("Tir sur une cible à terre", "Shooting at a prone target"),
        (
            Option("both", T("désavantage et DEF-P +2", "disadvantage and DEF-P +2")),
            Option("disadvantage", T("désavantage seul", "disadvantage alone")),
        ),
        "both",
        help=T(
            "Un tableau de la page donne le +2, un autre le désavantage.",
            "One table of the page gives the +2, another the disadvantage.",
        ),
    ),
    Choice(
        "double_twenty",
        T("20 naturel contre 20 naturel", "Natural 20 against natural 20"),
        (
            Option("attacker", T("l’attaque touche", "the attack hits")),
            Option("totals", T("les totaux départagent", "the totals decide")),
        ),
        "attacker",
        help=T(
            "Le 20 de l’attaquant touche d’office ; celui du défenseur ne vaut que +2.",
            "The attacker’s 20 always hits; the defender’s is only worth +2.",
        ),
    ),
    Choice(
        "vig_in_defence",
        T("VIG dans la DEF-P", "VIG in the DEF-P"),
        (Option("half", T("la moitié", "half")), Option("whole", T("en entier", "all of it"))),
        "half",
        help=T(
            "La formule dit deux fois la moitié ; un exemple de la page compte tout le modificateur.",
            "The formula says half, twice; one example on the page counts the whole modifier.",
        ),
    ),
    Flag(
        "resistance_first",
        T("Plancher à 0 avant la vulnérabilité", "Floor at 0 before vulnerability"),
        help=T(
            "La page ne donne pas d’ordre : par défaut, tout s’additionne avant le plancher.",
            "The page gives no order: by default, everything is summed before the floor.",
        ),
    ),
    Choice(
        "advantage_stacking",
        T("Avantages contre désavantages", "Advantages against disadvantages"),
        (
            Option("cancel", T("ils s’annulent tous", "they all cancel out")),
            Option("majority", T("les plus nombreux l’emportent", "the more numerous prevail")),
        ),
        "cancel",
        help=T(
            "La page ne les définit pas ; règle citée de mémoire de D&D 5e.",
            "The page does not define them; the rule is recalled from D&D 5e.",
        ),
    ),
    Integer(
        "advantage_bonus",
        T("Avantage en bonus fixe", "Advantage as a flat bonus"),
        0,
        20,
        help=T(
            "0 : deux d20, dont on garde le meilleur ou le pire (de mémoire, D&D 5e).",
            "0: two d20, keeping the better or the worse (recalled from D&D 5e).",
        ),
    ),
    Tiers(
        "proficiency_by_tier",
        T("Maîtrise par palier", "Proficiency by tier"),
        TIER_BONUSES,
        help=T(
            "{first}, puis de quatre en quatre. Cité de mémoire de D&D 5e.",
            "{first}, then every four. Recalled from D&D 5e.",
        )(first=tier_label(0)),
    ),
    Group(
        "weapon_dice",
        T("Dés des armes", "Weapon dice"),
        WeaponDice,
        _CORRECTIONS,
        widget="box",
        shown=lambda context: any(field.visible(context) for field in _CORRECTIONS),
        help=T(
            "La page ne donne que l’épée et les mains nues ; le reste est cité de mémoire de D&D 5e.",
            "The page gives only the sword and bare hands; the rest is recalled from D&D 5e.",
        ),
    ),
]

OPTIONS = Group("options", T("Options de table", "Table options"), Options, FIELDS)
_ROUND = Integer(
    "round_seconds",
    T("Durée d’un round (s)", "Length of a round (s)"),
    1,
    60,
    SECONDS,
    help=T(
        "La page n’en donne pas ; citée de mémoire de D&D 5e. Elle ne sert qu’à l’horloge.",
        "The page gives none; recalled from D&D 5e. Only the clock uses it.",
    ),
)
FIGHT_OPTIONS = Group("options", OPTIONS.label, Options, [*FIELDS, _ROUND])
