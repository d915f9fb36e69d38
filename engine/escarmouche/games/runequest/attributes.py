"""What a fighter's characteristics and gear give."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.dice import Dice, read_dice
from ...core.steps import Standing, Term
from ...interface.effects import MAX_AMOUNT, PROTECTION, THEIRS
from ...interface.stacking import within
from .armours import PIECES, Piece
from .locations import BODY, ByLocation
from .model import AVERAGE, Combatant, Options
from .recalled import BAND_TOPS, CHECKED_BANDS, band_id

MAX_ACTIONS = 4
DEX_PER_ACTION = 6


class Layer(NamedTuple):
    """The armour that counts on a location."""

    ap: int
    standing: Standing
    piece: Piece | None = None
    effects: Sequence[Term] = ()
    """Their part of `ap`."""


def combat_actions(who: Combatant) -> int:
    """Combat actions in a round, and as many reactions."""
    return min(MAX_ACTIONS, -(-(who.dex or AVERAGE) // DEX_PER_ACTION))


def strike_rank_modifier(who: Combatant, options: Options) -> int:
    return ((who.int or AVERAGE) + (who.dex or AVERAGE) + (options.strike_rank_rounding == "up")) // 2


def movement(who: Combatant, options: Options) -> int:
    """Metres in one action. One useless leg halves it, and two leave a crawl."""
    metres: int = options.value("movement") if who.movement is None else who.movement
    if "both_legs" in who.conditions:
        return min(1, metres)
    return -(-metres // 2) if "one_leg" in who.conditions else metres


def modifier_band(top: int, options: Options) -> tuple[Dice, Standing]:
    if top in CHECKED_BANDS:
        return read_dice(CHECKED_BANDS[top], ""), "source"
    return options.value(band_id(top)), options.standing(band_id(top))


def damage_modifier(who: Combatant, options: Options) -> tuple[Dice, Standing]:
    """The one that was typed, else that of STR+SIZ, else none."""
    if who.damage_modifier is not None or who.str is None:
        return who.damage_modifier or Dice(), "page"
    return modifier_band(next((top for top in BAND_TOPS if who.str + who.siz <= top), BAND_TOPS[-1]), options)


def full_hit_points(who: Combatant, options: Options) -> ByLocation[int]:
    return _full_hit_points(who.siz + who.con, who.max_hit_points, options)


@lru_cache(maxsize=256)
def _full_hit_points(bulk: int, stated: ByLocation[int | None], options: Options) -> ByLocation[int]:
    base = -(-bulk // options.value("hit_points_step"))
    return ByLocation(
        *(own or max(1, base + options.value(f"hit_points_{row.part}")) for row, own in zip(BODY, stated, strict=True))
    )


def hit_points_standing(who: Combatant, place: int, options: Options) -> Standing:
    return (
        "page" if who.max_hit_points[place] else options.standing("hit_points_step", f"hit_points_{BODY[place].part}")
    )


def hit_points(who: Combatant, options: Options) -> ByLocation[int]:
    pairs = zip(who.hit_points, full_hit_points(who, options), strict=True)
    return ByLocation(*[full if left is None else min(full, left) for left, full in pairs])


def layers(who: Combatant, options: Options) -> ByLocation[Layer]:
    return _layers(who.armour, who.armour_pieces, options)


@lru_cache(maxsize=256)
def _layers(points: ByLocation[int], worn: tuple[Any, ...], options: Options) -> ByLocation[Layer]:
    pieces = [options.row(PIECES[key]) for key in worn]
    return ByLocation(
        *(
            max(
                (
                    Layer(own, "page"),
                    *(Layer(piece.ap, piece.standing, piece) for piece in pieces if row.id in piece.covers),
                ),
                key=lambda layer: layer.ap,
            )
            for row, own in zip(BODY, points, strict=True)
        )
    )


def protected(worn: ByLocation[Layer], effects: Sequence[Term]) -> ByLocation[Layer]:
    """The protection of effects counts as armour points on every location."""
    added = [(layer, within(effects, -layer.ap, MAX_AMOUNT)) for layer in worn]
    return ByLocation(
        *[layer._replace(ap=layer.ap + sum([term.amount for term in terms]), effects=terms) for layer, terms in added]
    )


def layers_at_rest(who: Combatant, options: Options) -> ByLocation[Layer]:
    """Against what is no blow, and so meets no effect's conditions."""
    effects = [
        Term(THEIRS, bonus.amount, row)
        for row in who.effects
        for bonus in row.acts
        if bonus.stat == PROTECTION and not bonus.when
    ]
    return protected(layers(who, options), effects) if effects else layers(who, options)


def armour_penalty(who: Combatant, options: Options) -> int:
    """One percent for each point on each location."""
    return sum([layer.ap for layer in layers(who, options)])
