"""Fields whose values come from a closed list."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar, Unpack

from .errors import FORBIDDEN, InputError, too_large, unknown, wrong_type
from .fields import Common, Field, Json, Lookup
from .groups import MAX_ITEMS, Group
from .rows import Rows
from .text import Lang, T, Text, say

V = TypeVar("V")


class Row(Protocol):
    """A row of a game's table. It may also have a `hint` (what it does) and a `family` (a heading in menus)."""

    @property
    def id(self) -> str: ...
    @property
    def label(self) -> Text: ...


Forbids = Callable[[Any, Any], Text | None]


class Listed(Field[V]):
    """`forbids(context, row)` gives the reason why a row cannot be chosen.

    Given a table of `Rows` that packs may add to, it also takes a row that is written out, and keeps that in place of
    an id. Its control then names the `table`, for the page to offer the packs' rows.
    """

    def __init__(
        self,
        key: str,
        label: Text,
        rows: Iterable[Row] | Rows[Any],
        default: V,
        forbids: Forbids | None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, default, **common)
        self.rows: dict[str, Any] = rows if isinstance(rows, Rows) else {row.id: row for row in rows}
        self.table = rows if isinstance(rows, Rows) and rows.open else None
        self.forbids = forbids
        self._drawn: dict[Lang, list[dict[str, Any]]] = {}

    def has_rules(self) -> bool:
        return bool(self.unless or self.forbids)

    def allowed(self, context: Any) -> list[str]:
        return [key for key, row in self.rows.items() if not (self.forbids and self.forbids(context, row))]

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        return raw if self.table is None else self.table.stocked(raw, lookup)

    def _written(self, chosen: Any) -> Json:
        return chosen if self.table is None or chosen is None or isinstance(chosen, str) else self.table.dump(chosen)

    def _menu(self, chosen: Iterable[Any], options: list[dict[str, Any]], lang: Lang) -> tuple[list[Any], Json]:
        """The id of each option that is chosen, and the control's keys, with an option for each row written out."""
        if self.table is None:
            return list(chosen), {"options": options}
        ids = []
        for each in chosen:
            if each is not None and not isinstance(each, str):
                options.append(self.table.option(each, lang))
                each = options[-1]["id"]
            ids.append(each)
        return ids, {"options": options, "table": self.table.key}

    def _schema(self) -> dict[str, Any]:
        ids = {"enum": list(self.rows)}
        return ids if self.table is None else {"anyOf": [*[ids] * bool(self.rows), self.table.schema()]}

    def _known(self, raw: Json, path: str) -> Any:
        if self.table is not None and isinstance(raw, dict):
            return self.table.parse(raw, path)
        if not isinstance(raw, str):
            raise wrong_type(
                path, raw, T("un identifiant, comme « {id} »", "an id, such as “{id}”")(id=next(iter(self.rows), ""))
            )
        if raw not in self.rows:
            raise unknown(path, "unknown_id", raw, self.rows)
        return raw

    def _permit(self, row: Row, context: Any, path: str, instead: Any = None) -> None:
        if self.forbids and (reason := self.forbids(context, row)):
            text = T(
                "« {row} » est impossible ({reason}) : faites un autre choix.",
                "“{row}” is not possible ({reason}): choose another.",
            )
            raise InputError(path, FORBIDDEN, text(row=row, reason=reason), instead)

    def _options(self, context: Any, lang: Lang) -> list[dict[str, Any]]:
        if lang not in self._drawn:
            others = self.rows.names if isinstance(self.rows, Rows) else {}
            self._drawn[lang] = [
                {"id": row.id}
                | {part: say(text, lang) for part in ("label", "hint", "family") if (text := getattr(row, part, None))}
                | ({"names": names[lang]} if lang in (names := others.get(row.id, {})) else {})
                for row in self.rows.values()
            ]
        if not self.forbids:
            return list(self._drawn[lang])
        reasons = [self.forbids(context, row) for row in self.rows.values()]
        return [
            option | {"forbidden": say(why, lang)} if why else option
            for option, why in zip(self._drawn[lang], reasons, strict=True)
        ]


class Choice(Listed[str | None]):
    """One id. With no default, `none` names the empty answer, or `implied(context)` gives the id that then applies.

    `caption(context, row)` words a row by context, and `variant(context, row)` gives the row whose hint applies.
    Widgets: `select`, or `segments` for a few short labels.
    """

    widget = "select"

    def __init__(
        self,
        key: str,
        label: Text,
        rows: Iterable[Row] | Rows[Any],
        default: str | None = None,
        *,
        forbids: Forbids | None = None,
        none: Text | None = None,
        implied: Callable[[Any], str | None] | None = None,
        caption: Callable[[Any, Any], Text] | None = None,
        variant: Callable[[Any, Any], Any] | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, rows, default, forbids, **common)
        self.none, self.implied, self.caption, self.variant = none, implied, caption, variant

    def parse(self, raw: Json, path: str) -> str:
        return self._known(raw, path)  # type: ignore[no-any-return]

    def dump(self, value: str | None) -> Json:
        return self._written(value)

    def check(self, value: str | None, context: Any, path: str) -> None:
        super().check(value, context, path)
        if value is not None and value != self.default:
            self._permit(self.rows[value], context, path)

    def control(self, value: str | None, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        options = self._options(context, lang)
        if self.caption:
            options = [
                option | {"label": say(self.caption(context, self.rows[option["id"]]), lang)} for option in options
            ]
        if self.variant:
            options = [
                option | {"hint": say(self.variant(context, self.rows[option["id"]]).hint, lang)} for option in options
            ]
        if self.none:
            options.insert(0, {"id": None, "label": say(self.none, lang)})
        (chosen,), menu = self._menu(
            [self.implied(context) if value is None and self.implied else value], options, lang
        )
        return {**super().control(value, context, path, lang), **menu, "value": chosen}

    def schema(self) -> dict[str, Any]:
        return super().schema() | self._schema()


class Entry(Listed[Any]):
    """A row of a table, given by its id, or by typed values that `custom`, the table's group, reads into a row."""

    widget = "select"

    def __init__(
        self,
        key: str,
        label: Text,
        rows: Iterable[Row] | Rows[Any],
        default: str | None,
        *,
        none: Text | None = None,
        forbids: Forbids | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, rows, None, forbids, **common)
        self.default = None if default is None else self.rows[default]
        self.custom, self.none = None if self.table is None else self.table.group, none

    def typed(self, value: Any) -> bool:
        return value is not None and self.rows.get(value.id) != value

    def parse(self, raw: Json, path: str) -> Any:
        return self.rows[self._known(raw, path)]

    def dump(self, value: Any) -> Json:
        if self.custom and self.typed(value):
            return self._written(value)
        return None if value is None else value.id

    def has_rules(self) -> bool:
        return super().has_rules() or bool(self.custom and self.custom.has_rules())

    def check(self, value: Any, context: Any, path: str) -> None:
        super().check(value, context, path)
        if value is not None and value is not self.default:
            self._permit(value, context, path)
            if self.custom and self.typed(value):
                self.custom.check(value, context, path)

    def control(self, value: Any, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        options = self._options(context, lang)
        if self.none:
            options.insert(0, {"id": None, "label": say(self.none, lang)})
        packed, menu = self._menu([value] if getattr(value, "pack", "") else [], options, lang)
        drawn: dict[str, Any] = super().control(value, context, path, lang) | menu
        if self.custom:
            # Typed values start from those of the row in hand.
            options.append(
                {
                    "id": "*",
                    "label": say(self.custom.label, lang),
                    "sets": self.custom.dump(value or self.custom.default),
                }
            )
            if packed:
                drawn["value"] = packed[0]
            elif self.typed(value):
                drawn |= {"value": "*", "children": self.custom.controls(value, context, path, lang)}
        return drawn

    def schema(self) -> dict[str, Any]:
        return super().schema() | self._schema()


class Led(Group[V]):
    """A record whose first field names a row. That name alone stands for the record."""

    @property
    def _lead(self) -> Field[Any]:
        return next(iter(self.fields.values()))

    def parse(self, raw: Json, path: str) -> V:
        if isinstance(raw, str):
            self._lead.parse(raw, path)
        return super().parse(self._whole(raw), path)

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        return super().stocked(self._whole(raw), lookup)

    def _whole(self, raw: Json) -> Json:
        return {self._lead.key: raw} if isinstance(raw, str) else raw

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": ["object", "string"]}


class Many(Listed[tuple[str, ...]]):
    """Some ids, kept in the table's order; a repeated one counts once. Widgets: `checks`, `toggles` or `search`."""

    widget = "checks"

    def __init__(
        self,
        key: str,
        label: Text,
        rows: Iterable[Row] | Rows[Any],
        default: tuple[str, ...] = (),
        *,
        forbids: Forbids | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, rows, default, forbids, **common)

    def parse(self, raw: Json, path: str) -> tuple[str, ...]:
        if not isinstance(raw, list):
            raise wrong_type(path, raw, T("une liste", "a list"))
        if len(raw) > MAX_ITEMS:
            raise too_large(path, MAX_ITEMS, T("éléments", "items"))
        chosen = dict.fromkeys([self._known(item, path) for item in raw])
        listed = [key for key in self.rows if key in chosen] if chosen else []
        return (*listed, *[row for row in chosen if not isinstance(row, str)])

    def dump(self, value: tuple[str, ...]) -> Json:
        return list(value) if self.table is None else [self._written(each) for each in value]

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        return [Listed.stocked(self, item, lookup) for item in raw] if isinstance(raw, list) else raw

    def check(self, value: tuple[str, ...], context: Any, path: str) -> None:
        super().check(value, context, path)
        for key in value if self.forbids else ():
            self._permit(self.rows[key], context, path, self.dump(tuple([other for other in value if other != key])))

    def control(self, value: tuple[str, ...], context: Any, path: str, lang: Lang) -> dict[str, Any]:
        chosen, menu = self._menu(value, self._options(context, lang), lang)
        return {**super().control(value, context, path, lang), **menu, "value": chosen, "active": len(value)}

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "array", "items": self._schema(), "maxItems": MAX_ITEMS}
