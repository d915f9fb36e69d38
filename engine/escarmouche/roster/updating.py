"""Writing to a stored sheet what a fight changed in its fighter, and nothing else."""

from itertools import pairwise

from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import T
from ..fight.carrying import state_of
from ..fight.state import patched
from ..fight.tracker import Fight
from .entries import entry_of, read_entry

_CLASH = T(
    "La fiche a trop changé depuis ce combat : faites-en une nouvelle. Détail : {cause}",
    "The sheet has changed too much since this fight: make a new one. Detail: {cause}",
)


def updated(stored: Json, fight: Fight, fighter_id: Json, wounds: bool = True) -> dict[str, Json]:
    """`stored`, with the fight's changes. Where both changed the same value, the fight's stands."""
    rules, entry = fight.rules, read_entry(stored)
    states = _states(fight, fight.fighter(fighter_id)["id"])
    sheets = [state["sheet"] for state in states]
    sheet = _merged(rules.healed(sheets[0]), rules.healed(sheets[-1]), entry["sheet"])
    if wounds:
        # One by one: an earlier update may have written a wound that the fight has healed since.
        for before, after in pairwise({key: each.get(key) for key in rules.wounds} for each in sheets):
            sheet = _merged(before, after, sheet)
    first, last = ({key: state.get(key) for key in ("side", "played")} for state in (states[0], states[-1]))
    carried = {"state": state_of(fight.state, fighter_id)} if wounds else {}
    try:
        return entry_of(rules, sheet, _merged(first, last, entry) | carried)
    except InputError as error:
        raise InputError(error.field, error.code, _CLASH(cause=error.text)) from None


def party(stored: list[Json], fight: Fight) -> list[tuple[int | None, Json]]:
    """Each played fighter as it stands, with the place in `stored` of the played sheet of its name, if there is just one."""
    rules, entries, written = fight.rules, [read_entry(each) for each in stored], []
    came_along = fight.save()["base"]["fighters"]
    for me in fight.state.fighters.values():
        if not me.played:
            continue
        places = [at for at, each in enumerate(entries) if each["played"] and each["sheet"].get("name") == me.name]
        at = places[0] if len(places) == 1 else None
        sheet = rules.sheet.dump(me.sheet)
        joining = {"side": me.side, "played": True, "state": state_of(fight.state, me.id)}
        # One who came from another fight may have changed there, and no history here says how.
        if at is not None and me.id not in came_along:
            merged = updated(entries[at], fight, me.id, wounds=False)["sheet"]
            sheet = {key: value for key, value in merged.items() if key not in rules.wounds} | {
                key: sheet[key] for key in rules.wounds if key in sheet
            }
        written.append((at, entry_of(rules, sheet, joining)))
    return written


def _states(fight: Fight, fighter_id: str) -> list[Json]:
    """A fighter's JSON as it joined, then after each action in force."""
    saved = fight.save()
    documents = [saved["base"]]
    for entry in saved["entries"][: saved["cursor"]]:
        documents.append(patched(documents[-1], entry["changes"])[0])
    return [each["fighters"][fighter_id] for each in documents if fighter_id in each["fighters"]]


def _merged(before: Json, after: Json, current: Json) -> Json:
    """`current`, changed as `before` was to give `after`. None stands for an absent value."""
    if before == after:
        return current
    if before == current:
        return after
    kinds = {type(each) for each in (before, after, current) if each is not None}
    if kinds == {dict}:
        before, after, current = before or {}, after or {}, current or {}
        parts = {key: _merged(before.get(key), after.get(key), current.get(key)) for key in current | after}
        return {key: part for key, part in parts.items() if part is not None} or None
    if kinds == {list}:
        return _merged_list(before or [], after or [], current or [])
    return after


def _merged_list(before: list[Json], after: list[Json], current: list[Json]) -> list[Json]:
    """An item may be there twice, as a ticked box is. One that replaces another takes its place, which may matter."""
    merged, new = list(current), _less(after, before)
    for old in _less(before, after):
        at = next((index for index, item in enumerate(merged) if _label(item) == _label(old)), None)
        heir = next((item for item in new if _label(item) == _label(old)), None)
        if heir is not None:
            new.remove(heir)
            if at is not None:
                merged[at] = _merged(old, heir, merged[at])
        elif at is not None and merged.count(merged[at]) > after.count(merged[at]):
            index = before.index(old)
            merged[at : at + 1] = _less([item for item in after[index : index + 1] if item in new], merged)
    return merged + [item for item in _less(after, merged) if item in new]


def _less(items: list[Json], others: list[Json]) -> list[Json]:
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def _label(item: Json) -> Json:
    """What tells an item from the others of its list: its first word, such as a weapon's id or a Vécu's name."""
    if not isinstance(item, dict):
        return item
    return next((label for label in map(_label, item.values()) if isinstance(label, str)), item)
