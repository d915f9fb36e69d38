"""The fields of a combatant."""

from itertools import pairwise
from typing import Any, Literal, NamedTuple, Unpack

from ...core.choices import Choice, Entry, Many
from ...core.errors import FORBIDDEN, InputError
from ...core.fields import Common, Field, Integer, Words
from ...core.groups import Group, below
from ...core.table import Option
from ...core.text import Lang, T, Text, say
from .armours import MAX_IMPLANTED, MAX_RATING, ArmourRating
from .effects import EFFECTS
from .exchange import condition
from .model import Combatant, Options, Scenario
from .monitor import MAX_BOXES, STATES, Monitor, wound_modifier
from .pools import AGILITY, DODGE, REACTION
from .situations import EYES
from .weapons import GRADES, MAX_RECOIL, NAME, RECOIL_COST, UPGRADES, WEAPONS

MAX_EDGE = 20
MAX_PASSES = 3

PLAIN = T("Standard")
MONITOR = T("Moniteur de condition", "Condition monitor")
MARKS = [
    Integer("physical", T("Physique", "Physical"), 0, MAX_BOXES, always=True),
    Integer("stun", T("Étourdissant", "Stun"), 0, MAX_BOXES, always=True),
    Integer("overflow", T("Surplus", "Overflow"), 0, MAX_BOXES, always=True),
]

TRAITS = {
    row.id: row
    for row in (
        Option(
            "extra", T("Figurant", "Extra"), T("Pour l’option des blessures L/M/G/F.", "For the L/M/S/D wounds option.")
        ),
        Option("troll", T("Troll"), T("Allonge +1.", "Reach +1.")),
        Option(
            "ambidextrous", T("Ambidextre", "Ambidextrous"), T("Deux armes sans malus.", "Two weapons at no penalty.")
        ),
        Option("smartlink", T("Smartlink"), T("La Précision d’une arme vaut +3.", "A weapon’s Accuracy is worth +3.")),
        *(Option(key, EYES[key].label) for key in ("low_light", "thermographic")),
    )
}


class Seen(NamedTuple):
    """The context of a combatant's fields: the size of a monitor depends on the table's options."""

    who: Combatant
    options: Options


class MonitorField(Group[Monitor]):
    """The marks, drawn as the boxes of a sheet."""

    def __init__(self, **common: Unpack[Common]) -> None:
        drawn: Common = {"widget": "monitor", "always": True, **common}
        super().__init__("monitor", MONITOR, Monitor, MARKS, verify=_fits, **drawn)

    def control(self, value: Monitor, context: Seen, path: str, lang: Lang) -> dict[str, Any]:
        summary = {"summary": say(condition(*context), lang)}
        return super().control(value, context, path, lang) | _tappable(context) | summary


def _tappable(seen: Seen) -> dict[str, Any]:
    """The picture, with the value that a tap on each box sets."""
    drawn, gauge = drawn_monitor(*seen), seen.who.gauge(seen.options)
    taps = [
        [gauge.tapped(seen.who.monitor, row, box)._asdict() for box in range(len(marks))]
        for row, marks in enumerate(drawn["marks"])
    ]
    return drawn | {"taps": taps}


def drawn_monitor(who: Combatant, options: Options) -> dict[str, Any]:
    """What the page draws. Row by row, `marks` has each box's mark, and `rows` the penalty that starts with it."""
    gauge = who.gauge(options)

    def row(size: int) -> list[int]:
        penalties = [0, *(wound_modifier(size - box) for box in range(1, size + 1))]
        return [after if after != before else 0 for before, after in pairwise(penalties)]

    marks = gauge.rows(who.monitor)
    return {
        "value": who.monitor._asdict(),
        "marks": marks,
        "rows": [row(len(boxes)) for boxes in marks],
        "surplus": gauge.surplus,
        "overflowing": who.monitor.physical >= gauge.boxes,
    }


def _fits(seen: Seen, path: str) -> None:
    marks, gauge = seen.who.monitor, seen.who.gauge(seen.options)
    if (fitted := gauge.fitted(marks)) == marks:
        return
    if fitted[:2] == marks[:2]:
        text = T(
            "Il n’y a de Surplus qu’une fois les {boxes} cases marquées de croix : remettez-le à 0.",
            "There is no overflow until all {boxes} boxes are physical: set it to 0.",
        )
    else:
        text = T(
            "Ce moniteur n’a que {boxes} cases : marquez-en moins.", "This monitor has only {boxes} boxes: mark fewer."
        )
    boxes = gauge.stun_boxes if gauge.stun_boxes and marks.stun > gauge.stun_boxes else gauge.boxes
    raise InputError(path, FORBIDDEN, text(boxes=boxes), fitted._asdict())


def _other_state(seen: Seen, row: Option) -> Text | None:
    state = STATES[seen.who.gauge(seen.options).state(seen.who.monitor)]
    return None if row is state else T("son moniteur le dit {state}", "the monitor says {state}")(state=state)


def _not_ranged(seen: Seen) -> Text | None:
    return None if seen.who.held.shoots else T("il faut une arme à distance", "needs a ranged weapon")


def _no_weapon(seen: Seen) -> Text | None:
    weapon = seen.who.weapon
    return T("il faut une arme", "needs a weapon") if weapon is None or weapon.bodily else None


def _too_upgraded(seen: Seen, row: Any) -> Text | None:
    who = seen.who
    cost = sum(UPGRADES[key].cost for key in who.upgrades) + RECOIL_COST * who.recoil
    text = T(
        "{points} point{points:s} d’amélioration, et il en faut {cost}",
        "{points} upgrade point{points:s}, and {cost} needed",
    )
    return text(points=row.points, cost=cost) if cost > row.points else None


def weapon_fields() -> list[Field[Any]]:
    """A weapon and its upgrades."""
    return [
        Entry(
            "weapon",
            T("Arme", "Weapon"),
            WEAPONS,
            None,
            none=T("Non précisée", "Not stated"),
        ),
        Many(
            "upgrades",
            T("Améliorations de l’arme", "Weapon upgrades"),
            UPGRADES.values(),
            forbids=lambda seen, row: _not_ranged(seen) if row.ranged_only else None,
            unless=_no_weapon,
            place="rare",
            widget="toggles",
        ),
        Integer(
            "recoil",
            T("Compensation de recul", "Recoil compensation"),
            0,
            MAX_RECOIL,
            unless=_not_ranged,
            shown=lambda seen: "full_auto" in seen.who.modes,
            place="rare",
        ),
        Choice(
            "weapon_grade",
            T("Qualité de l’arme", "Weapon grade"),
            GRADES.values(),
            forbids=_too_upgraded,
            none=T("Non précisée", "Not stated"),
            unless=_no_weapon,
            place="rare",
            help=T(
                "Limite les améliorations. Une arme Oméga peut s’enrayer.",
                "Limits the upgrades. An Omega weapon may jam.",
            ),
        ),
    ]


def rating(key: str, label: Text, default: int = 0, **common: Unpack[Common]) -> Integer:
    return Integer(key, label, 0, MAX_RATING, default, **common)


def combatant_fields() -> list[Field[Any]]:
    return [
        rating("agility", AGILITY, 2),
        rating("skill", T("Compétence d’arme", "Weapon skill")),
        rating("reaction", REACTION, 2),
        rating("dodge", DODGE),
        *weapon_fields(),
        ArmourRating(),
        rating(
            "constitution",
            T("Constitution"),
            help=T("Ork 1, troll 2, Dur-à-cuire +1.", "Ork 1, troll 2, Toughness +1."),
        ),
        rating("charisma", T("Charisme", "Charisma"), 2),
        Words("name", NAME, place="rare"),
        rating("intelligence", T("Intelligence"), 2, place="none"),
        Integer("edge", T("Chance", "Edge"), 0, MAX_EDGE, place="rare"),
        Integer(
            "edge_spent",
            T("Chance dépensée", "Edge spent"),
            0,
            MAX_EDGE,
            place="rare",
            shown=lambda seen: seen.who.edge > 0,
        ),
        Integer(
            "passes",
            T("PI", "IP"),
            0,
            MAX_PASSES,
            place="rare",
            help=T("Passes d’initiative en plus : 1 PA chacune.", "Extra initiative passes: 1 AP each."),
        ),
        Integer(
            "points_spent",
            T("PA déjà dépensés", "AP already spent"),
            0,
            MAX_PASSES,
            place="rare",
            shown=lambda seen: seen.who.passes > 0,
        ),
        Many("traits", T("Traits"), TRAITS.values(), place="rare", widget="toggles"),
        EFFECTS.field(place="rare"),
        Choice("armour_grade", T("Qualité de l’armure", "Armour grade"), GRADES.values(), none=PLAIN, place="rare"),
        Integer(
            "implanted_armour",
            T("Armure implantée", "Implanted armour"),
            0,
            MAX_IMPLANTED,
            place="rare",
            help=T("Ne se cumule pas avec l’armure portée.", "Does not add to worn armour."),
        ),
        Integer("extra_boxes", T("Cases d’augmentation", "Augmentation boxes"), 0, 3, place="rare"),
        MonitorField(place="last"),
        # A result's combatant can be passed back as it is.
        Choice("state", T("État", "State"), STATES.values(), forbids=_other_state, place="none"),
    ]


def _able(seen: Seen, path: str) -> None:
    if not seen.who.standing(seen.options):
        text = T(
            "Un combattant {state} n’attaque pas : effacez des cases de son moniteur, ou choisissez-en un autre.",
            "A fighter who is {state} cannot attack: clear some boxes of their monitor, or choose another.",
        )
        raise InputError(below(path, "monitor"), "cannot_act", text(state=condition(*seen))).showing(_tappable(seen))


class Side(Group[Combatant]):
    """Both roles read the same keys. A form folds those that count for nothing in the attack at hand."""

    def __init__(self, role: Literal["attacker", "defender"], label: Text) -> None:
        super().__init__(
            role,
            label,
            Combatant,
            combatant_fields(),
            scope=lambda s, who: Seen(who, s.options),
            verify=_able if role == "attacker" else None,
            required=True,
        )

    def controls(self, value: Combatant, context: Scenario, path: str, lang: Lang) -> list[dict[str, Any]]:
        idle = {below(path, key) for key in self._idle(context)}
        drawn = super().controls(value, context, path, lang)
        return [control | {"place": "rare"} if control["path"] in idle else control for control in drawn]

    def _idle(self, s: Scenario) -> tuple[str, ...]:
        if self.key == "defender":
            return ("reaction", "dodge") if s.counter else ("agility", "skill", "weapon")
        if s.counter:
            return ("reaction", "dodge", "charisma")
        unhurt = () if any(s.attacker.monitor) else ("monitor",)
        return ("reaction", "dodge", "charisma", "armour", *unhurt, *(() if s.weapon.muscle else ("constitution",)))


COMBATANT = Side("defender", T("Défenseur", "Defender"))
