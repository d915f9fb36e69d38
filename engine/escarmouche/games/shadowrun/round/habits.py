"""The attack and the defence that a sheet favours."""

from typing import Any

from ....core.choices import Choice, Entry
from ....core.fields import Field, Json
from ....core.groups import Group
from ....core.table import Option
from ....core.text import T, Text, joined
from ..model import Attack, Defence
from ..schema import ATTACK, DEFENCE


def _worded(group: Group[Any], test: Attack | Defence) -> Text:
    def said(field: Field[Any], value: Any) -> Any:
        if isinstance(field, Choice):
            return field.rows[value]
        return field.label if value is True else T("{label} {value}")(label=field.label, value=value)

    values = [(field, getattr(test, key)) for key, field in group.fields.items()]
    return joined([said(field, value) for field, value in values if value != field.default], " · ")


class FavouredAttack(Attack):
    @property
    def label(self) -> Text:
        return _worded(ATTACK, self)


class FavouredDefence(Defence):
    @property
    def label(self) -> Text:
        return _worded(DEFENCE, self)


class Habit(Entry):
    """A whole attack or defence, or just its manoeuvre. It is only parsed: what is legal depends on whom it meets.

    It is one value with a label, and no group, whose fields would each be a column of a spreadsheet.
    """

    def __init__(self, group: Group[Any], manoeuvres: dict[str, Option], record: Any) -> None:
        super().__init__(group.key, group.label, manoeuvres.values(), None, place="none")
        self.group, self.record = group, record

    def parse(self, raw: Json, path: str) -> Any:
        return self.record(*self.group.parse({"manoeuvre": raw} if isinstance(raw, str) else raw, path))

    def dump(self, value: Any) -> Json:
        return None if value is None else self.group.dump(value)

    def schema(self) -> dict[str, Any]:
        return self.group.schema()
