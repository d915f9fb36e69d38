"""Fields whose options depend on the fight: a fighter, a carried weapon, a named skill."""

from collections.abc import Callable, Iterable
from typing import Any, Unpack

from ..core.errors import FORBIDDEN, InputError, quoted, too_large, wrong_type
from ..core.fields import Common, Field, Json, Words
from ..core.table import Option
from ..core.text import Lang, T, Text, say, verbatim
from .arena import Fighter
from .round import MAX_FIGHTERS, Acting

Offered = Callable[[Any], Iterable[Option]]
Fits = Callable[[Acting, Fighter[Any, Any]], bool]

_ID = Words("", T("Identifiant", "Id"))


class Among(Field[str | None]):
    """One of the ids that `offered(context)` lists. Without `none`, which names the empty answer, one is needed.

    A form replaces an id that is not offered by the first that is, so list the most sensible first.
    """

    widget = "select"

    def __init__(
        self,
        key: str,
        label: Text,
        offered: Offered,
        default: str | None = None,
        *,
        none: Text | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, default, **common)
        self.offered, self.none = offered, none

    def parse(self, raw: Json, path: str) -> str:
        return _ID.parse(raw, path)

    def has_rules(self) -> bool:
        return True

    @property
    def checks_default(self) -> bool:
        return self.none is None

    def accepts(self, value: str, context: Any) -> bool:
        return any(option.id == value for option in self.offered(context))

    def check(self, value: str | None, context: Any, path: str) -> None:
        super().check(value, context, path)
        if not (bool(self.none) if value is None else self.accepts(value, context)):
            ids = [option.id for option in self.offered(context)]
            raise _not_offered(path, self.label, value, ids, ids[0] if ids and not self.none else None)

    def control(self, value: str | None, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        empty = [{"id": None, "label": say(self.none, lang)}] if self.none else []
        return super().control(value, context, path, lang) | {"options": empty + _drawn(self.offered(context), lang)}

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "string"}


class Someone(Among):
    """The id of a fighter for whom `fits(acting, fighter)` holds, enemies first. Its context is an `Acting`."""

    widget = "fighter"

    def __init__(self, key: str, label: Text, fits: Fits, *, none: Text | None = None, **common: Unpack[Common]):
        super().__init__(key, label, lambda acting: _fighters(acting, fits), none=none, **common)
        self.fits = fits

    def accepts(self, value: str, context: Acting) -> bool:
        return value in context.arena.fighters and self.fits(context, context.arena[value])


class Several(Field[tuple[str, ...]]):
    """The ids of some fighters for whom `fits` holds, in the order given. Its context is an `Acting`."""

    widget = "checks"

    def __init__(self, key: str, label: Text, fits: Fits, **common: Unpack[Common]) -> None:
        super().__init__(key, label, (), **common)
        self.fits = fits

    def parse(self, raw: Json, path: str) -> tuple[str, ...]:
        if not isinstance(raw, list):
            raise wrong_type(path, raw, T("une liste", "a list"))
        if len(raw) > MAX_FIGHTERS:
            raise too_large(path, MAX_FIGHTERS, T("combattants", "fighters"))
        return tuple(dict.fromkeys(_ID.parse(item, path) for item in raw))

    def dump(self, value: tuple[str, ...]) -> Json:
        return list(value)

    def has_rules(self) -> bool:
        return True

    def check(self, value: tuple[str, ...], context: Acting, path: str) -> None:
        super().check(value, context, path)
        for key in value:
            if key not in context.arena.fighters or not self.fits(context, context.arena[key]):
                ids = [option.id for option in _fighters(context, self.fits)]
                raise _not_offered(path, self.label, key, ids, [other for other in value if other in ids])

    def control(self, value: tuple[str, ...], context: Acting, path: str, lang: Lang) -> dict[str, Any]:
        options = _drawn(_fighters(context, self.fits), lang)
        return super().control(value, context, path, lang) | {"options": options, "active": len(value)}

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "array", "items": {"type": "string"}, "maxItems": MAX_FIGHTERS}


def _fighters(acting: Acting, fits: Fits) -> list[Option]:
    side = acting.me.side if acting.me else None
    found = sorted(
        (each for each in acting.arena if fits(acting, each)), key=lambda each: (each.bystander, each.side == side)
    )
    return [Option(each.id, verbatim(each.name), verbatim(each.side)) for each in found]


def _drawn(options: Iterable[Option], lang: Lang) -> list[dict[str, Any]]:
    return [
        {"id": option.id, "label": say(option.label, lang)} | ({"hint": say(option.hint, lang)} if option.hint else {})
        for option in options
    ]


def _not_offered(path: str, label: Text, value: str | None, ids: list[str], instead: Json) -> InputError:
    cause = (
        T("« {label} » manque.", "“{label}” is missing.")
        if value is None
        else T("{value} ne convient pas pour « {label} ».", "{value} does not fit “{label}”.")
    )
    way_out = (
        T("Choisissez parmi : {ids}.", "Choose among: {ids}.")(ids=ids[:20] + ["…"] * (len(ids) > 20))
        if ids
        else T("Aucun choix n’est possible pour l’instant.", "Nothing can be chosen for now.")
    )
    text = T("{cause} {way_out}")(cause=cause(value=quoted(value), label=label), way_out=way_out)
    return InputError(path, FORBIDDEN, text, instead)
