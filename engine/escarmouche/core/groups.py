"""Fields made of other fields: records and lists."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, Unpack

from .errors import as_object, missing, too_large, unknown, wrong_type
from .fields import Common, Field, Json, Lookup
from .text import Lang, T, Text, say

R = TypeVar("R")
MAX_ITEMS = 100


def below(path: str, key: object) -> str:
    return f"{path}.{key}" if path else str(key)


def itself(context: Any, value: Any) -> Any:
    """A `scope` for a group whose rules look at nothing outside it."""
    return value


class Group(Field[R]):
    """A JSON object, read into `make(**values)`. `part` gives its value for a key: by default, an attribute.

    `scope(context, record)` gives the context of the inner fields. `verify(context, path)` raises on any rule that no
    single field can state. Widgets: `group` (the fields in line with their neighbours), `row` (short numbers side by
    side) or `box` (a titled frame).
    """

    widget = "group"

    def __init__(
        self,
        key: str,
        label: Text,
        make: Callable[..., R],
        fields: Sequence[Field[Any]],
        *,
        scope: Callable[[Any, R], Any] | None = None,
        verify: Callable[[Any, str], None] | None = None,
        part: Callable[[R, str], Any] = getattr,
        **common: Unpack[Common],
    ) -> None:
        self.make, self.scope, self.verify, self.part = make, scope, verify, part
        self.fields = {field.key: field for field in fields}
        self._defaults = {field.key: field.default for field in fields}
        self._required = [field for field in fields if field.required]
        self._ruled = [field for field in fields if field.has_rules()]
        self._proposing = [field for field in fields if field.proposes]
        super().__init__(key, label, make(**self._defaults), **common)

    def read(self, raw: Json, path: str = "", context: Any = None) -> R:
        """Parse and check a whole document."""
        value = self.parse(raw, path)
        self.check(value, value if context is None else context, path)
        return value

    def parse(self, raw: Json, path: str) -> R:
        raw = as_object(raw, path)
        values = self._defaults.copy()
        prefix = f"{path}." if path else ""
        for key, item in raw.items():
            field = self.fields.get(key)
            if field is None:
                raise unknown(
                    prefix + str(key)[:60].encode("utf-8", "replace").decode(), "unknown_key", key, self.fields
                )
            if item is not None or field.default is not None or field.required:
                values[key] = field.parse(item, prefix + key)
        for field in self._required:
            if field.key not in raw:
                raise missing(prefix + field.key, field.label)
        return self.make(**values)

    def dump(self, value: R) -> Json:
        parts = ((field, self.part(value, key)) for key, field in self.fields.items())
        return {field.key: field.dump(part) for field, part in parts if field.always or part != field.default}

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        """A key that is left out is written if `lookup` changes its default."""
        if not isinstance(raw, dict):
            return raw
        found = dict(raw)
        for key, field in self.fields.items():
            given = raw[key] if key in raw else field.dump(field.default)
            if (now := field.stocked(given, lookup)) != given:
                found[key] = now
        return found

    def has_rules(self) -> bool:
        return bool(self.unless or self._ruled or self.verify)

    def check(self, value: R, context: Any, path: str) -> None:
        super().check(value, context, path)
        inner = self.scope(context, value) if self.scope else context
        prefix = f"{path}." if path else ""
        for field in self._ruled:
            part = self.part(value, field.key)
            if part is not field.default or field.checks_default:
                field.check(part, inner, prefix + field.key)
        if self.verify:
            self.verify(inner, path)

    @property
    def checks_default(self) -> bool:
        return True

    @property
    def proposes(self) -> bool:
        return bool(self._proposing)

    def propose(self, value: R, context: Any, path: str) -> None:
        for field in self._proposing:
            inner = self.scope(context, value) if self.scope else context
            field.propose(self.part(value, field.key), inner, below(path, field.key))

    def controls(self, value: R, context: Any, path: str, lang: Lang) -> list[dict[str, Any]]:
        """The controls of the visible fields. Those of a plain inner group are listed in its stead."""
        inner = self.scope(context, value) if self.scope else context
        drawn: list[dict[str, Any]] = []
        for key, field in self.fields.items():
            if field.visible(inner):
                control = field.control(self.part(value, key), inner, below(path, key), lang)
                if control["widget"] == "group":
                    drawn += [
                        child if field.place == "main" else child | {"place": field.place}
                        for child in control["children"]
                    ]
                else:
                    drawn.append(control)
        return drawn

    def control(self, value: R, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        children = self.controls(value, context, path, lang)
        drawn = {"path": path, "widget": self.widget, "label": self.label.render(lang), "place": self.place}
        return drawn | {
            "help": say(self.help, lang),
            "children": children,
            "active": sum(child["active"] for child in children),
        }

    def schema(self) -> dict[str, Any]:
        properties = {
            key: field.schema()
            if field.default is not None or field.required
            else {"anyOf": [field.schema(), {"type": "null"}]}
            for key, field in self.fields.items()
        }
        required = {"required": [field.key for field in self._required]} if self._required else {}
        return super().schema() | {"type": "object", "properties": properties, "additionalProperties": False} | required


class ListOf(Field[tuple[Any, ...]]):
    """A list of `item`, whose own key is unused. A form's "add" button appends `fresh`, by default the item's default."""

    widget = "list"

    def __init__(
        self,
        key: str,
        label: Text,
        item: Field[Any],
        most: int = MAX_ITEMS,
        fresh: Json = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, (), **common)
        self.item, self.most, self.fresh = item, most, fresh

    def parse(self, raw: Json, path: str) -> tuple[Any, ...]:
        if not isinstance(raw, list):
            raise wrong_type(path, raw, T("une liste", "a list"))
        if len(raw) > self.most:
            raise too_large(path, self.most, T("éléments", "items"))
        return tuple(self.item.parse(item, below(path, index)) for index, item in enumerate(raw))

    def dump(self, value: tuple[Any, ...]) -> Json:
        return [self.item.dump(item) for item in value]

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        return [self.item.stocked(item, lookup) for item in raw] if isinstance(raw, list) else raw

    def has_rules(self) -> bool:
        return bool(self.unless) or self.item.has_rules()

    def check(self, value: tuple[Any, ...], context: Any, path: str) -> None:
        super().check(value, context, path)
        for index, item in enumerate(value):
            self.item.check(item, context, below(path, index))

    def control(self, value: tuple[Any, ...], context: Any, path: str, lang: Lang) -> dict[str, Any]:
        return super().control(value, context, path, lang) | {
            "children": [
                self.item.control(item, context, below(path, index), lang) for index, item in enumerate(value)
            ],
            "active": len(value),
            "item": self.item.label.render(lang),
            "fresh": self.item.dump(self.item.default) if self.fresh is None else self.fresh,
            "max": self.most,
        }

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "array", "items": self.item.schema(), "maxItems": self.most}
