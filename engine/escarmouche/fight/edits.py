"""What the game master changed, in words, for the log."""

from collections.abc import Iterator
from typing import Any

from ..core.choices import Entry, Listed, Many
from ..core.fields import Field
from ..core.groups import Group, ListOf
from ..core.text import T, Text, joined
from ..interface.pickers import Among, Several

_NOTHING = T("—")


def differences(field: Field[Any], before: Any, after: Any, context: Any, above: Any = None) -> Iterator[Text]:
    """One text for each value that differs. `above` names the group that a short label belongs to."""
    if before == after:
        return
    if isinstance(field, Group):
        inner = field.scope(context, after) if field.scope else context
        heading = None if field.widget == "group" else field.label
        for key, part in field.fields.items():
            yield from differences(part, field.part(before, key), field.part(after, key), inner, heading or above)
        return
    label = T("{above}, {label}")(above=above, label=field.label) if above else field.label
    yield T("{label} : {before} → {after}", "{label}: {before} → {after}")(
        label=label, before=_worded(field, before, context), after=_worded(field, after, context)
    )


def _worded(field: Field[Any], value: Any, context: Any) -> Any:
    if isinstance(value, bool):
        return T("oui", "yes") if value else T("non", "no")
    if isinstance(field, Entry) and value is not None:
        return _worded(field.custom, value, context) if field.custom and field.typed(value) else value
    if isinstance(field, Group):
        inner = field.scope(context, value) if field.scope else context
        parts = [
            T("{label} {value}")(label=part.label, value=_worded(part, field.part(value, key), inner))
            for key, part in field.fields.items()
            if field.part(value, key) != part.default
        ]
        return T("({parts})")(parts=parts) if parts else field.label
    if value is None or value in ("", ()):
        return _NOTHING
    if isinstance(field, ListOf):
        return joined([_worded(field.item, item, context) for item in value])
    if isinstance(field, Listed):
        return [field.rows[key] for key in value] if isinstance(field, Many) else field.rows[value]
    if isinstance(field, Among):
        return next((option.label for option in field.offered(context) if option.id == value), _NOTHING)
    if isinstance(field, Several):
        return [context.arena[key].name for key in value if key in context.arena.fighters]
    written = field.dump(value)
    return written if isinstance(written, str | int | float | list) else T("…")
