"""« Moniteur de condition »: crosses first, strokes after them, and what the marked boxes do."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T

MAX_BOXES = 10_000
# With fewer than so many unmarked boxes, so many dice.
WOUND_MODIFIERS = ((3, -4), (6, -2), (9, -1))

STATES = {
    row.id: row
    for row in (
        Option("standing", T("debout", "standing")),
        Option("unconscious", T("inconscient", "unconscious")),
        Option("dying", T("mourant", "dying")),
        Option("dead", T("mort", "dead")),
    )
}


class Monitor(NamedTuple):
    """The crosses, the strokes, and the « Surplus de Dégâts »."""

    physical: int = 0
    stun: int = 0
    overflow: int = 0


class Gauge(NamedTuple):
    """A blank monitor. `stun_boxes` is 0 unless strokes have a monitor of their own; `surplus` kills."""

    boxes: int
    stun_boxes: int
    surplus: int

    def room_for_stun(self, physical: int) -> int:
        return self.stun_boxes or self.boxes - physical

    def marked(self, monitor: Monitor, damage: int, stun: bool) -> Monitor:
        """Strokes fill the empty boxes and the rest turns to crosses. Crosses shift strokes, and push them off."""
        physical, strokes, overflow = monitor
        if stun:
            filled = min(damage, self.room_for_stun(physical) - strokes)
            strokes, damage = strokes + filled, damage - filled
        crossed = min(damage, self.boxes - physical)
        physical += crossed
        return Monitor(
            physical, min(strokes, self.room_for_stun(physical)), min(MAX_BOXES, overflow + damage - crossed)
        )

    def fitted(self, monitor: Monitor) -> Monitor:
        """The nearest marks that this monitor can hold."""
        physical = min(monitor.physical, self.boxes)
        overflow = monitor.overflow if physical == self.boxes else 0
        return Monitor(physical, min(monitor.stun, self.room_for_stun(physical)), overflow)

    def rows(self, monitor: Monitor) -> list[list[str]]:
        """Each box's mark, "physical", "stun" or "free". A second row, if there is one, holds the strokes."""
        crosses, strokes = ["physical"] * monitor.physical, ["stun"] * monitor.stun
        rows = (
            [(crosses, self.boxes), (strokes, self.stun_boxes)]
            if self.stun_boxes
            else [(crosses + strokes, self.boxes)]
        )
        return [marks + ["free"] * (size - len(marks)) for marks, size in rows]

    def tapped(self, monitor: Monitor, row: int, box: int) -> Monitor:
        """A tap strokes up to a free box, crosses up to a stroked one, and clears from a crossed one.

        Of two monitors, each has its own mark: a tap marks up to a free box, and clears from a marked one.
        """
        physical, stun, _ = monitor
        if row:
            return monitor._replace(stun=box + (box >= stun))
        if self.stun_boxes:
            return Monitor(box + (box >= physical), stun)
        if box < physical:
            return Monitor(box)
        if box < physical + stun:
            return Monitor(box + 1, physical + stun - box - 1)
        return Monitor(physical, box + 1 - physical)

    def state(self, monitor: Monitor) -> str:
        if monitor.physical >= self.boxes:
            return "dead" if monitor.overflow >= self.surplus else "dying"
        return "unconscious" if monitor.stun >= self.room_for_stun(monitor.physical) else "standing"

    def unmarked(self, monitor: Monitor) -> int:
        """The boxes that set the wound modifier. Of two monitors it is the worse, and a blank one never counts."""
        if not self.stun_boxes:
            return self.boxes - monitor.physical - monitor.stun
        physical = self.boxes - monitor.physical
        return min(physical, self.stun_boxes - monitor.stun) if monitor.stun else physical

    def modifier(self, monitor: Monitor) -> int:
        return wound_modifier(self.unmarked(monitor))


def wound_modifier(unmarked: int) -> int:
    for fewer_than, dice in WOUND_MODIFIERS:
        if unmarked < fewer_than:
            return dice
    return 0


def gauge(charisma: int, constitution: int, extra_boxes: int, two_monitors: bool) -> Gauge:
    if two_monitors:
        return Gauge(10 + constitution + extra_boxes, 8 + charisma // 2, constitution + charisma)
    return Gauge(9 + charisma // 2 + constitution + extra_boxes, 0, constitution + charisma)
