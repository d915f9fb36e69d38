"""What makes a fighter stronger or weaker: `games/<id>/tactics/strength.py` exposes `STRENGTH`, a `Strength`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.text import Text

S = TypeVar("S")


class Strength(NamedTuple, Generic[S]):
    """`S` is a parsed sheet. Whatever changes one must keep it valid, and leave it its wounds."""

    label: Text
    shifted: Callable[[S, int], S]
    """So many steps stronger, or weaker. A step is the smallest change that a game master would bother to make."""
    span: Callable[[S], tuple[int, int]]
    """The steps that make it as feeble, and as mighty, as is of any use."""
    figures: Callable[[S], Sequence[Text]]
    """What the steps change, the main figure first."""
    level: Callable[[S], int]
    """Tells a leader from a minion."""
    exposed: Callable[[S], S]
    """Without armour or immunity, for a foe whom nothing could hurt."""
    telling: Callable[[S], S]
    """With blows that get through, for a foe whose skill is of no use against armour or immunity."""
    telling_label: Text
    weapons: Mapping[str, Any]
    """Rows with a `label`."""
    feeblest_weapon: str
    armed: Callable[[S, str], S]
    """With that weapon as its main one."""
    weapon: Callable[[S], Text]
    """The name of its main weapon."""
    stride: int = 1
    """The steps between two columns of a grid."""


def moved(value: int, steps: int, low: int, high: int) -> int:
    """`value + steps` within bounds. A value that is already past one of them stays there."""
    return max(min(low, value), min(max(high, value), value + steps))
