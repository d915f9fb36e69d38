"""The result tables: what the attack's level and the reaction's level give together."""

from typing import NamedTuple

from ...core.steps import Standing
from ...core.table import Option
from ...core.text import T, Text, joined
from .contest import FAILURE, SUCCESS
from .model import Scenario

EFFECTS = {
    row.id: row
    for row in (
        Option("give_ground", T("le défenseur cède du terrain", "the defender gives ground")),
        Option("exposed", T("l’attaquant est exposé", "the attacker is exposed")),
        Option("riposte", T("le défenseur peut riposter", "the defender may riposte")),
        Option("attacker_riposte", T("l’attaquant peut riposter", "the attacker may riposte")),
        Option("attacker_fumble", T("échec absolu de l’attaquant", "the attacker fumbles")),
        Option("defender_fumble", T("échec absolu du défenseur", "the defender fumbles")),
    )
}
_HITS = {
    "normal": T("l’attaque touche", "the attack hits"),
    "max": T("l’attaque touche, dégâts maximaux", "the attack hits, maximum damage"),
    "min": T("l’attaque touche, dégâts minimaux", "the attack hits, minimum damage"),
    "half": T("l’attaque touche, demi-dégâts", "the attack hits, half damage"),
    "holds": T("la prise tient", "the hold succeeds"),
    "free": T("la prise est rompue", "the hold is broken"),
}
_MISSES = {"miss": T("l’attaque échoue", "the attack fails"), "fails": T("la prise échoue", "the hold fails")}
_MISSES["held"] = T("la prise tient bon", "the hold stands")
_PARRIED = (
    T("moins les PA de l’arme qui pare", "less the parrying weapon’s AP"),
    T("moins deux fois les PA de l’arme qui pare", "less twice the parrying weapon’s AP"),
)


class Cell(NamedTuple):
    outcome: str
    parry: int = 0
    """How many times the parrying weapon's AP come off the damage."""
    effects: tuple[str, ...] = ()
    standing: Standing = "page"

    @property
    def hit(self) -> bool:
        return self.outcome in _HITS

    @property
    def label(self) -> Text:
        parts = [_HITS.get(self.outcome) or _MISSES[self.outcome], *_PARRIED[self.parry - 1 : self.parry]]
        return joined([joined(parts), *(EFFECTS[key] for key in self.effects)], T(" ; ", "; "))


class Results(NamedTuple):
    """`rows[defence level][attack level]`. When it is not `opposed`, no result is lowered."""

    id: str
    label: Text
    rows: tuple[tuple[Cell, ...], ...]
    opposed: bool = True


_SHORT = {"A": "attacker_fumble", "D": "defender_fumble", "ground": "give_ground"}


def _cell(written: str) -> Cell:
    """An outcome, then -AP or -2AP, then effects. A and D are fumbles, and ? marks a cell that is deduced."""
    outcome, *words = written.split()
    effects = tuple(_SHORT.get(word, word) for word in words if word not in ("-AP", "-2AP", "?"))
    return Cell(outcome, ("-AP" in words) + 2 * ("-2AP" in words), effects, "ruling" if "?" in words else "page")


def _rows(*rows: str) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(map(_cell, row.split("|"))) for row in rows)


# Each line is a level of the reaction and each column a level of the attack: critical, success, failure, fumble.
DODGE = Results(
    "dodge",
    T("Tableau de l’esquive", "Dodge table"),
    _rows(
        "min        | miss          | miss exposed | miss exposed A",
        "normal     | min           | miss         | miss A ?",
        "max ground | normal ground | miss         | miss A ?",
        "max D      | max D         | miss D ?     | miss A D ?",
    ),
)
DODGE_EXPOSING_A_SUCCESS = DODGE._replace(rows=_rows("min | miss exposed | miss | miss exposed A") + DODGE.rows[1:])
PARRY = Results(
    "parry",
    T("Tableau de la parade", "Parry table"),
    _rows(
        "max -2AP | normal -2AP | miss riposte | miss riposte A",
        "max -AP  | normal -AP  | miss         | miss A",
        "max      | normal      | miss         | miss A",
        "max D    | max D       | miss D       | miss A D ?",
    ),
)
GRAPPLE = Results(
    "grapple",
    T("Tableau de l’empoignade", "Grapple table"),
    _rows(
        "fails ?   | fails ?   | fails riposte ? | fails riposte A",
        "holds ?   | fails ?   | fails ?         | fails A",
        "holds ?   | holds ?   | fails ?         | fails A",
        "holds D ? | holds D ? | fails D ?       | fails A D",
    ),
)
DIVE = Results(
    "dive",
    T("Plongeon hors d’une zone", "Dive out of an area"),
    _rows(
        "half ?  | half ?     | miss ?   | miss A ?",
        "half ?  | half ?     | miss ?   | miss A ?",
        "max ?   | normal ?   | miss ?   | miss A ?",
        "max D ? | normal D ? | miss D ? | miss A D ?",
    ),
    opposed=False,
)
UNOPPOSED = Results("unopposed", T("Sans réaction", "No reaction"), _rows("max | normal | miss | miss A"))

_SWAPPED = {"attacker_fumble": "defender_fumble", "defender_fumble": "attacker_fumble", "riposte": "attacker_riposte"}


def _escape(cell: Cell) -> Cell:
    return Cell("held" if cell.hit else "free", 0, tuple(_SWAPPED[key] for key in cell.effects), cell.standing)


# Whoever breaks free reads the grapple table as its defender.
BREAK_FREE = GRAPPLE._replace(rows=tuple(tuple(map(_escape, column)) for column in zip(*GRAPPLE.rows, strict=True)))
PARRY_AT_RANGE = PARRY._replace(
    rows=tuple(
        tuple(cell._replace(effects=tuple(key for key in cell.effects if key != "riposte")) for cell in row)
        for row in PARRY.rows
    )
)
AUTOMATIC_MISS = UNOPPOSED.rows[0][FAILURE]


def table_for(s: Scenario) -> Results:
    """The table that a defended blow is read on."""
    if s.holding:
        return BREAK_FREE if s.attack.manoeuvre == "break_free" else GRAPPLE
    if s.defence.manoeuvre == "parry":
        return PARRY_AT_RANGE if s.weapon.ranged else PARRY
    if s.weapon.type == "area":
        return DIVE
    return DODGE if s.options.exposed_on == "failure" else DODGE_EXPOSING_A_SUCCESS


def meets_the_weapon(s: Scenario, defence: int | None) -> bool:
    """Whether a bare limb is parried by a weapon, and so takes that weapon's damage."""
    parried = defence is not None and defence <= SUCCESS and s.defence.manoeuvre == "parry"
    return parried and s.weapon.type == "unarmed" and s.parrying.type != "unarmed"
