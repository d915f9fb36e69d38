"""The rules reference, built from the tables that the rules use."""

from collections.abc import Sequence
from typing import Any

from ...core.steps import Standing
from ...core.text import T, Text, joined
from ...interface.reference import Line, Section, rulings
from . import attributes, fumbles, results
from .armours import PIECES
from .contest import LEVELS
from .locations import BODY
from .manoeuvres import MANOEUVRES, PRECISE, REACTIONS
from .model import Combatant, Options
from .principles import PRINCIPLES
from .recalled import BAND_TOPS, RECALLED, band_range
from .rulings import RULINGS
from .situations import CONDITIONS, SITUATIONS, Amount
from .weapons import GROUPS, WEAPONS, Weapon
from .wounds import MEANINGS

_USUAL = Options()
_NAME, _EFFECT, _DAMAGE = T("Nom", "Name"), T("Effet", "Effect"), T("Dégâts", "Damage")
_MELEE, _RANGED = T("Corps à corps", "Melee"), T("À distance", "At range")
_MINIMUM, _POINTS, _TRAITS = T("FOR/DEX", "STR/DEX"), T("PA/PV", "AP/HP"), T("Particularités", "Traits")
_FLAGS = {
    "two_handed": T("à deux mains", "two-handed"),
    "impales": T("empale", "impales"),
    "can_be_set": T("se cale", "can be set"),
    "parries_missiles": T("pare les projectiles", "parries missiles"),
}
_BULKS = range(5, 45, 5)
_STEP, _TOP = attributes.DEX_PER_ACTION, attributes.DEX_PER_ACTION * (attributes.MAX_ACTIONS - 1)
_DEX_BANDS = [*((f"{dex - _STEP + 1}–{dex}", dex) for dex in range(_STEP, _TOP + 1, _STEP)), (f"{_TOP + 1}+", _TOP + 1)]


def _results(table: results.Results) -> Section:
    """A cell that is deduced says so, since a line has only one standing."""
    deduced = T("{cell} (déduit)", "{cell} (deduced)")
    lines = [
        Line(
            [level, *(cell.label if cell.standing == "page" else deduced(cell=cell.label) for cell in row)],
            "page" if any(cell.standing == "page" for cell in row) else "ruling",
        )
        for level, row in zip(LEVELS, table.rows, strict=True)
    ]
    return Section(table.label, [T("Défense \\ attaque", "Defence \\ attack"), *(row.label for row in LEVELS)], lines)


def _modifiers(label: Text, amounts: Sequence[Amount | None]) -> Line:
    values = [_USUAL.value(amount) if isinstance(amount, str) else amount for amount in amounts]
    cells = [T("{n:+} %", "{n:+}%")(n=value) if value else "—" for value in values]
    return Line([label, *cells], "unverified" if any(isinstance(amount, str) for amount in amounts) else "page")


def _weapon(row: Weapon, *more: Any) -> Line:
    minimums = f"{row.min_str or '—'}/{row.min_dex or '—'}"
    traits = joined([label for flag, label in _FLAGS.items() if getattr(row, flag)])
    return Line([row, row.damage, *more, minimums, f"{row.ap}/{row.hp}" if row.hp else "—", traits], row.standing)


def _fumbles(title: Text, table: Sequence[fumbles.Row]) -> Section:
    lows = [1, *(row.top + 1 for row in table)]
    lines = [
        Line([f"{low}–{row.top}" if low < row.top else str(low), row], row.standing)
        for low, row in zip(lows, table, strict=False)
    ]
    return Section(title, [T("d20"), _EFFECT], lines)


def _named(title: Text, rows: Any, standings: dict[str, Standing]) -> Section:
    lines = [Line([row, row.hint], standings.get(row.id) or getattr(row, "standing", "page")) for row in rows.values()]
    return Section(title, [_NAME, _EFFECT], lines)


def _band(top: int) -> Line:
    dice, standing = attributes.modifier_band(top, _USUAL)
    return Line([band_range(top), dice], standing)


SECTIONS = [
    Section(T("Principes", "Principles"), [T("Sujet", "Topic"), T("Règle", "Rule")], PRINCIPLES),
    _named(T("Attaques", "Attacks"), MANOEUVRES, {}),
    _named(T("Attaques précises", "Precise attacks"), PRECISE, {}),
    _named(T("Réactions", "Reactions"), REACTIONS, {"dive": "ruling"}),
    *map(_results, (results.DODGE, results.PARRY, results.GRAPPLE, results.DIVE)),
    Section(
        T("Situations"),
        [_NAME, _MELEE, T("Réaction", "Reaction"), _RANGED],
        [_modifiers(row.label, (row.melee, row.reaction, row.ranged)) for row in SITUATIONS.values()],
    ),
    Section(
        T("États", "Conditions"),
        [
            _NAME,
            _MELEE,
            T("Parade", "Parry"),
            T("Esquive", "Dodge"),
            _RANGED,
            T("Coups reçus", "Blows at them"),
            T("Tirs reçus", "Shots at them"),
        ],
        [_modifiers(row.label, row[2:]) for row in CONDITIONS.values() if any(row[2:])],
    ),
    Section(
        T("Localisations, et PV selon TAI + CON", "Locations, and HP by SIZ + CON"),
        [_NAME, T("d20"), *(T(f"{top - 4}–{top}") for top in _BULKS)],
        [
            Line(
                [row, f"{row.faces[0]}–{row.faces[-1]}"]
                + [attributes.full_hit_points(Combatant(siz=top - 1, con=1), _USUAL)[place] for top in _BULKS],
                "unverified",
            )
            for place, row in enumerate(BODY)
        ],
    ),
    Section(
        T("Blessures", "Wounds"),
        [T("PV de la localisation", "Location’s HP"), _EFFECT],
        [
            Line(
                [
                    reach,
                    MEANINGS[level, vital](actions=_USUAL.value(f"{level}_lost_actions") if level != "major" else 0),
                ],
                "peers" if level == "major" else "unverified",
            )
            for level, vital, reach in (
                ("minor", False, T("0")),
                ("serious", False, T("Sous 0, un membre", "Below 0, a limb")),
                ("serious", True, T("Sous 0, le tronc ou la tête", "Below 0, trunk or head")),
                ("major", False, T("Sous l’opposé des PV de départ, un membre", "Below minus the starting HP, a limb")),
                (
                    "major",
                    True,
                    T(
                        "Sous l’opposé des PV de départ, le tronc ou la tête",
                        "Below minus the starting HP, trunk or head",
                    ),
                ),
            )
        ],
    ),
    Section(
        T("Actions de Combat", "Combat actions"),
        [T("DEX"), T("Actions, et autant de Réactions", "Actions, and as many reactions")],
        [Line([span, attributes.combat_actions(Combatant(dex=dex))], "source") for span, dex in _DEX_BANDS],
    ),
    Section(
        T("Modificateur aux dégâts", "Damage modifier"),
        [T("FOR + TAI", "STR + SIZ"), _DAMAGE],
        [_band(top) for top in BAND_TOPS],
    ),
    Section(
        T("Armes de mêlée", "Melee weapons"),
        [_NAME, _DAMAGE, T("Compétence", "Skill"), T("ENC"), _MINIMUM, _POINTS, _TRAITS],
        [_weapon(row, GROUPS[row.group or ""], row.enc) for row in WEAPONS.values() if not row.ranged],
    ),
    Section(
        T("Armes à distance", "Ranged weapons"),
        [_NAME, _DAMAGE, T("Portée (m)", "Range (m)"), T("Recharge", "Load"), _MINIMUM, _POINTS, _TRAITS],
        [_weapon(row, row.range, row.load or "—") for row in WEAPONS.values() if row.ranged],
    ),
    Section(
        T("Armures", "Armour"),
        [_NAME, _EFFECT, T("Pénalité", "Penalty")],
        [Line([row, row.hint, T("{n} %", "{n}%")(n=-row.penalty)], row.standing) for row in PIECES.values()],
    ),
    _fumbles(T("Échecs absolus au corps à corps", "Melee fumbles"), fumbles.MELEE),
    _fumbles(T("Échecs absolus sans arme", "Natural weapon fumbles"), fumbles.NATURAL),
    _fumbles(T("Échecs absolus à distance", "Ranged fumbles"), fumbles.RANGED),
    Section(
        T("Valeurs citées de mémoire", "Recalled values"),
        [_NAME, T("Valeur", "Value")],
        [Line([row, row.default], "unverified") for row in RECALLED.values()],
    ),
    rulings(RULINGS),
]
