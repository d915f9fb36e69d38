"""The page's workbench: a fight's sorts of fighter with some changes, and the simulation of that trial."""

from typing import Any

from ..core.fields import Json
from ..core.text import LANGUAGES, Lang, number, percent, say
from ..fight.recasting import Change, Sort, described, digest
from ..interface.round import Acting
from .crew import Crew, Errand
from .difficulty import level_of, levels
from .encounters import Encounter, recast_command
from .progress import Work, worded
from .simulation import Simulation, read_simulation, simulate
from .simulators import Memory
from .tallies import unpacked

PRECISION, SLOW_PRECISION = 0.02, 0.05


def _read(request: dict[str, Json]) -> tuple[Encounter, list[Change]]:
    """A change to fighters who are gone is dropped, so that a trial can follow a fight that has moved on."""
    encounter, raw = Encounter(request, ("changes",)), request.get("changes", [])
    if isinstance(raw, list):
        raw = [each for each in raw if not isinstance(each, dict) or str(each.get("sort")) in encounter.sorts]
    acting: Acting = encounter.fight.drafted("recast", params={"changes": raw})[1]
    changes = [
        change._replace(count=None) if change.count == len(encounter.sorts[change.sort].members) else change
        for change in acting.params.changes
    ]
    order = list(encounter.sorts)
    return encounter, sorted(
        (each for each in changes if each != Change(each.sort)), key=lambda each: order.index(each.sort)
    )


def workbench(request: dict[str, Json], lang: Lang) -> dict[str, Any]:
    """`stamp` names the state of the fight, and `command` makes the changes in it."""
    encounter, changes = _read(request)
    strength, by_sort = encounter.strength, {change.sort: change for change in changes}
    written = [change.to_json() for change in changes]

    def line(sort: Sort) -> dict[str, Any]:
        change = by_sort.get(sort.key, Change(sort.key))
        count = len(sort.members) if change.count is None else change.count
        alone = all(by_sort.get(other.key, Change("")).count == 0 for other in peers(sort) if other is not sort)
        return {
            "sort": sort.key,
            "label": say(sort, lang),
            "side": sort.side,
            "foe": sort.side != encounter.side,
            "count": count,
            "counts": [int(alone), len(sort.members) + encounter.room],
            "steps": change.steps,
            "span": strength.span(sort.sheet),
            "strength": say(strength.figures(change.applied(strength, sort.sheet, count))[0], lang),
            "weapon": change.weapon,
            "own_weapon": say(strength.weapon(sort.sheet), lang),
        }

    def peers(sort: Sort) -> list[Sort]:
        return [
            each for each in encounter.sorts.values() if (each.side == encounter.side) == (sort.side == encounter.side)
        ]

    return {
        "fight": encounter.fight.save(history=False),
        "stamp": digest(encounter.fight.state.document),
        "changes": written,
        "command": recast_command(written, encounter.conduct),
        "label": say(described(strength, encounter.sorts, changes), lang),
        "sorts": [*map(line, encounter.sorts.values())],
        "strength": say(strength.label, lang),
        "weapons": [
            {"id": key, "label": say(row, lang), "family": say(getattr(row, "family", None), lang)}
            for key, row in strength.weapons.items()
        ],
        "levels": levels(lang),
    }


def _simulation(encounter: Encounter, changes: list[Change]) -> Simulation:
    return read_simulation(encounter.request([change.to_json() for change in changes]))


def errand(request: dict[str, Json]) -> Errand:
    return _simulation(*_read(request)).errand()


def trial(request: dict[str, Json], lang: Lang, crew: Crew) -> Work[dict[str, Any]]:
    """A simulation's answer, with the `line` that the page keeps of it, in each language."""
    encounter, changes = _read(request)
    label = described(encounter.strength, encounter.sorts, changes)

    def with_line(answer: dict[str, Any]) -> dict[str, Any]:
        wins, falls, rounds = answer["victory"]["chance"], answer["party"]["any_falls"]["chance"], answer["rounds"]
        line = {
            each: {
                "label": say(label, each),
                "victory": percent(round(100 * wins), 100, each),
                "level": level_of(wins, each)["level_label"],
                "falls": percent(round(100 * falls), 100, each),
                "rounds": "—" if rounds is None else number(round(rounds), each),
            }
            for each in LANGUAGES
        }
        return answer | {"line": line}

    simulation, memory = _simulation(encounter, changes), Memory()
    # With no cache, a batch is a single fight.
    slow = sum(unpacked((yield from simulation.errand(memory)((0, 0)))).ends) == 1
    settings = simulation.settings._replace(precision=encounter.precision or (SLOW_PRECISION if slow else PRECISION))
    return (yield from worded(simulate(simulation._replace(settings=settings), lang, crew, memory), with_line))
