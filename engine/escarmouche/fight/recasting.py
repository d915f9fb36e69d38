"""Changing the number, the strength and the weapons of several sorts of fighter, as one action."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple
from zlib import crc32

from .. import games
from ..core.errors import FORBIDDEN, InputError
from ..core.fields import Field, Flag, Integer, Json
from ..core.groups import Group, ListOf
from ..core.table import Option
from ..core.text import T, Text, joined, verbatim
from ..interface.arena import Arena, Fighter
from ..interface.conduct import Conduct
from ..interface.pickers import Among
from ..interface.round import MAX_FIGHTERS, Acting, Action, parameters
from ..interface.strength import Strength
from .conducting import set_conduct
from .records import CONDUCT, Rules

MAX_STEPS = 200
UNCHANGED = T("Le combat tel quel", "The fight as it is")
_GONE = T(
    "Ces combattants ont changé ou quitté le combat depuis : refaites l’essai.",
    "These fighters have changed or left the fight since: make the trial again.",
)
_TWICE = T(
    "Ces combattants sont cités deux fois : gardez une ligne.", "These fighters are listed twice: keep one line."
)
_EXPOSED = T("sans protection", "no protection")
_NOW = T("{n} × {who}")
_RECOUNTED = T("{n} × {who} ({more:+})")


class Sort(NamedTuple):
    """The standing fighters of one side who differ only by their names and wounds. `key` outlasts those wounds."""

    key: str
    members: list[Fighter[Any, Any]]
    sheet: Any
    """A newcomer's."""

    @property
    def side(self) -> str:
        return self.members[0].side

    @property
    def label(self) -> Text:
        names = list(dict.fromkeys(_stem(each.name) for each in self.members))
        return verbatim(" / ".join(names if len(names) < 4 else [*names[:2], "…"]))


class Change(NamedTuple):
    """What becomes of a sort. The first `ahead` of them get one more step than the others."""

    sort: str
    count: int | None = None  # type: ignore[assignment]
    steps: int = 0
    ahead: int = 0
    weapon: str | None = None
    exposed: bool = False
    telling: bool = False

    def applied(self, strength: Strength[Any], sheet: Any, place: int) -> Any:
        sheet = strength.armed(sheet, self.weapon) if self.weapon else sheet
        sheet = strength.shifted(sheet, self.steps + (place < self.ahead))
        sheet = strength.exposed(sheet) if self.exposed else sheet
        return strength.telling(sheet) if self.telling else sheet

    def to_json(self) -> Json:
        return {key: value for key, value in self._asdict().items() if value != self._field_defaults.get(key)}


class Recast(NamedTuple):
    changes: tuple[Change, ...]
    conduct: Conduct | None


def strength_of(rules: Rules) -> Strength[Any]:
    strength: Strength[Any] = games.part(rules.game.id, "tactics.strength", "STRENGTH")
    return strength


def digest(document: Json) -> str:
    return f"{crc32(json.dumps(document, sort_keys=True).encode()):08x}"


def _stem(name: str) -> str:
    stem, _, last = name.rpartition(" ")
    return stem if stem and last.isdecimal() else name


def sorts_of(rules: Rules, fighters: Mapping[str, Fighter[Any, Any]]) -> dict[str, Sort]:
    found: dict[str, Sort] = {}
    for me in fighters.values():
        if rules.in_fight(me) and not me.bystander:
            sheet = rules.healed(rules.sheet.dump(me.sheet))
            key = digest([me.side, me.played and me.name, sheet | {"name": ""}])
            if key not in found:
                found[key] = Sort(key, [], rules.sheet.parse(sheet | {"name": _stem(me.name)}, "sheet"))
            found[key].members.append(me)
    return found


def described(strength: Strength[Any], sorts: Mapping[str, Sort], changes: Sequence[Change]) -> Text:
    parts = [part for change in changes for part in _described(strength, sorts[change.sort], change)]
    return joined(parts, T(" ; ", "; ")) if parts else UNCHANGED


def _described(strength: Strength[Any], sort: Sort, change: Change) -> Iterator[Text]:
    before = len(sort.members)
    count = before if change.count is None else change.count
    if not count:
        yield T("sans {who}", "without {who}")(who=sort)
        return
    old, plain = strength.figures(sort.sheet), change._replace(telling=False)
    shifted = (strength.figures(plain.applied(strength, sort.sheet, place)) for place in range(count))
    bands = [(figures, len(list(alike))) for figures, alike in groupby(shifted)]
    moving = [n for n, was in enumerate(old) if any(figures[n] != was for figures, _ in bands)]
    details = [joined([bands[-1][0][n] for n in moving])] if moving else []
    if len(bands) > 1:
        better = [figure for figure, other in zip(bands[0][0], bands[1][0], strict=True) if figure != other]
        details.append(T("dont {n} à {what}", "but {n} at {what}")(n=bands[0][1], what=better))
    details += [strength.weapons[change.weapon].label] if change.weapon else []
    details += [_EXPOSED] * change.exposed + [strength.telling_label] * change.telling
    counted = _RECOUNTED if count != before else _NOW if count > 1 else T("{who}")
    who = counted(n=count, who=sort, more=count - before)
    if details or count != before:
        yield T("{who} : {what}", "{who}: {what}")(who=who, what=details) if details else who


def _recast(rules: Rules, actions: Callable[[], Mapping[str, Action]], acting: Acting) -> None:
    arena, _, (changes, conduct) = acting
    strength, sorts, told = strength_of(rules), sorts_of(rules, arena.fighters), len(arena.summary)
    for change in changes:
        members = sorts[change.sort].members
        for me in members[len(members) if change.count is None else change.count :]:
            actions()["leave"].run(Acting(arena, arena[me.id]))
    for change in changes:
        sort = sorts[change.sort]
        for place, me in enumerate(arena[each.id] for each in sort.members[: change.count]):
            if (sheet := change.applied(strength, me.sheet, place)) != me.sheet:
                rules.edited(arena, arena.put(me._replace(sheet=sheet)), me)
        places = range(len(sort.members), change.count or 0)
        for sheet, alike in groupby(change.applied(strength, sort.sheet, place) for place in places):
            _reinforce(actions(), arena, sort, sheet, len(list(alike)))
    del arena.summary[told:]
    arena.tell(
        T("Le MJ règle le combat — {what}", "The GM tunes the fight — {what}")(what=described(strength, sorts, changes))
    )
    if conduct is not None:
        set_conduct(arena, conduct)


def _reinforce(actions: Mapping[str, Action], arena: Arena[Any, Any], sort: Sort, sheet: Any, count: int) -> None:
    """Newcomers are as hidden and as surprised as their like, and behave as it does."""
    like, join, surprise = sort.members[-1], actions["join"], actions.get("surprise")
    params = join.params.default._replace(side=like.side, played=like.played, hidden=like.hidden)
    join.run(Acting(arena, None, params._replace(sheet=sheet, count=count)))
    newcomers = list(arena.fighters)[-count:]
    for key in newcomers if like.conduct else ():
        arena.put(arena[key]._replace(conduct=like.conduct and like.conduct._replace(leader=False)))
    if surprise and surprise.draft and like.id in (chosen := surprise.draft(Acting(arena)))[0]:
        surprise.run(Acting(arena, None, chosen._make([tuple(dict.fromkeys([*chosen[0], *newcomers]))])))


class _Sorts(Among):
    def check(self, value: str | None, context: Any, path: str) -> None:
        if value is None or not self.accepts(value, context):
            raise InputError(path, "stale", _GONE)


def _once_each(acting: Acting, path: str) -> None:
    keys = [change.sort for change in acting.params.changes]
    if len(set(keys)) < len(keys):
        raise InputError(f"{path}.changes", FORBIDDEN, _TWICE)


def recasting(rules: Rules, actions: Callable[[], Mapping[str, Action]]) -> Action:
    def sorts(acting: Acting) -> list[Option]:
        return [Option(key, sort.label) for key, sort in sorts_of(rules, acting.arena.fighters).items()]

    def weapons(acting: Acting) -> list[Option]:
        return [Option(key, row.label) for key, row in strength_of(rules).weapons.items()]

    fields: list[Field[Any]] = [
        _Sorts("sort", T("Combattants", "Fighters"), sorts, required=True),
        Integer("count", T("Nombre", "How many"), 0, MAX_FIGHTERS, None),
        Integer("steps", T("Crans de puissance", "Steps of strength"), -MAX_STEPS, MAX_STEPS),
        Integer("ahead", T("Combien en ont un de plus", "How many get one more"), 0, MAX_FIGHTERS),
        Among("weapon", T("Arme", "Weapon"), weapons, none=T("La même", "The same")),
        Flag("exposed", T("Sans protection", "No protection")),
        Flag("telling", T("Coups qui portent", "Blows that tell")),
    ]
    changes = ListOf(
        "changes", T("Changements", "Changes"), Group("", T("Changement", "Change"), Change, fields), MAX_FIGHTERS
    )
    return Action(
        "recast",
        T("Régler le combat", "Tune the fight"),
        partial(_recast, rules, actions),
        parameters(Recast, [changes, CONDUCT], _once_each),
        "fight",
        listed=False,
    )
