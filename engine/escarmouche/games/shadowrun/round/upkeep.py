"""What follows from wounds and from time: states, effects that end, and dying by the minute."""

from ....core.steps import Rule
from ....core.text import T
from ....interface.clock import MINUTE
from ....interface.timed import Timed, ended
from ..budget import Spent, edge_after
from ..exchange import tell_fate
from ..monitor import STATES, Monitor
from .records import HANDS, MAIN, Arena, Hindrance, combatant

# The source does not say how long a turn lasts.
SECONDS = 3

ENDS = Rule("hindrance_ends", T("{who} : fin de « {what} »", "{who}: “{what}” ends"), "ruling", kind="note")
BLEEDS = Rule("dying_minute", T("{who} : Surplus de Dégâts {n:+}", "{who}: overflow {n:+}"), kind="heading")


def refresh(arena: Arena, key: str) -> None:
    """Bring a fighter's status in line with its sheet."""
    me = arena[key]
    gauge = combatant(me.sheet).gauge(arena.scene.options)
    monitor = gauge.fitted(me.sheet.monitor)
    state = gauge.state(monitor)
    sheet = me.sheet._replace(monitor=monitor, stable=me.sheet.stable and state == "dying", points_spent=0)
    arsenal, spent = sheet.arsenal, me.status.spent
    held = HANDS if me.status.worn().destroyed else me.status.held
    status = me.status._replace(
        state=state,
        held=held if held in arsenal else MAIN,
        wear=tuple([each for each in me.status.wear if each.weapon in arsenal]),
        spent=spent._replace(points=me.sheet.points_spent or spent.points),
    )
    if not status.upright:
        status = status._replace(first=False, spent=Spent(status.spent.points))
    if state != "dying" or sheet.stable:
        status = status._replace(bleeding=0, aid=0, aid_wait=0)
    if (sheet, status) != (me.sheet, me.status):
        arena.put(me._replace(sheet=sheet, status=status))
    if not status.upright:
        release(arena, key)
    if state == "dead" != me.status.state and sheet.edge and gauge.surplus:
        label = T("{who} : griller un point de Chance pour survivre", "{who}: burn a point of Edge to survive")
        arena.suggest(label(who=me.name), "survive", key)


def wounded(arena: Arena, key: str, monitor: Monitor) -> None:
    """A new wound undoes a stabilisation."""
    if monitor != arena[key].sheet.monitor:
        arena.wounded.add(key)
        arena.set_sheet(key, monitor=monitor, stable=False)
        refresh(arena, key)


def spend_edge(arena: Arena, key: str, use: str | None) -> None:
    if use:
        edge, spent = edge_after(combatant(arena[key].sheet), use)
        arena.set_sheet(key, edge=edge, edge_spent=spent)


def spend_point(arena: Arena, key: str, **effects: bool) -> None:
    spent = arena[key].status.spent
    arena.set_status(key, spent=spent._replace(points=spent.points + 1, **effects))


def finish(arena: Arena, key: str) -> None:
    arena.set_status(key, acted=True)
    arena.end_turn()


def hinder(arena: Arena, key: str, what: Hindrance, source: str) -> None:
    arena.set_status(key, hindrances=(*arena[key].status.hindrances, Timed(what, None, source, arena.scene.round)))


def release(arena: Arena, source: str, before: int | None = None) -> None:
    """End what `source` puts on others: all of it, or what dates from `before` that round."""

    def over(each: Timed[Hindrance]) -> bool:
        return each.source == source and (before is None or each.since < before)

    for other in [each for each in arena.fighters.values() if any(map(over, each.status.hindrances))]:
        arena.set_status(other.id, hindrances=ended(other.status.hindrances, over, arena.log, other.name, ENDS))


def end_round(arena: Arena) -> None:
    for fighter in arena:
        status = fighter.status._replace(acted=False, first=False, surprised=False, spent=Spent())
        if status != fighter.status:
            arena.put(fighter._replace(status=status))


def elapse(arena: Arena, seconds: int) -> None:
    for fighter in arena:
        if seconds > SECONDS and fighter.status.hindrances:
            arena.set_status(fighter.id, hindrances=())
        if fighter.status.state == "dying" and not fighter.sheet.stable:
            _bleed(arena, fighter.id, seconds)


def _bleed(arena: Arena, key: str, seconds: int) -> None:
    me, options = arena[key], arena.scene.options
    minutes, rest = divmod(me.status.bleeding + seconds, MINUTE)
    arena.set_status(key, bleeding=rest, aid_wait=max(0, me.status.aid_wait - seconds))
    if minutes:
        who = combatant(me.sheet)
        gauge = who.gauge(options)
        minutes = min(minutes, gauge.surplus - who.monitor.overflow)
        who = who._replace(monitor=gauge.marked(who.monitor, minutes, False))
        arena.log(BLEEDS, who=me.name, n=minutes)
        tell_fate(who, options, arena.log)
        wounded(arena, key, who.monitor)
        if arena[key].status.state == "dead":
            arena.tell(T("{who} est {state}", "{who} is {state}")(who=me.name, state=STATES["dead"]))
