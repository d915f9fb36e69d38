"""What a file gives: fighters, what was left unread, and the problems that stop the import."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import Lang, T, Text, joined, say
from ..interface.importing import Offer

MAX_LISTED = 50


class Cell(NamedTuple):
    """What an edit would replace."""

    id: str
    text: str = ""
    choices: Sequence[Offer] = ()
    closed: bool = False
    """Only its choices will do."""

    def to_json(self, lang: Lang) -> dict[str, Any]:
        choices = [{"value": say(value, lang), "label": say(label, lang)} for value, label in self.choices]
        return {"id": self.id, "text": self.text, "choices": choices, "closed": self.closed}


class Remark(NamedTuple):
    cause: Text
    row: int | None = None
    """As the spreadsheet numbers it."""
    subject: str = ""
    """A column's header, or an actor's name."""
    code: str = "unread"
    table: Text | None = None
    """Which sheet or table, in a file that has several."""
    sheet: str | None = None
    """That one's title."""
    name: str = ""
    """The fighter's."""
    cell: Cell | None = None
    laid: bool = False
    """The row's number does not tell which fighter it is."""

    @property
    def text(self) -> Text:
        named = T("« {name} »", "“{name}”")
        subject, name = (named(name=" ".join(each.split())[:80]) for each in (self.subject, self.name))
        row = T("ligne {row}", "row {row}") if self.table else T("Ligne {row}", "Row {row}")
        parts = [
            (self.table, self.table),
            (row(row=str(self.row)), self.row),
            (name, self.laid and self.name not in ("", self.subject)),
            (subject, self.subject),
        ]
        place = [part for part, given in parts if part and given]
        return (
            T("{place} : {cause}", "{place}: {cause}")(place=joined(place), cause=self.cause) if place else self.cause
        )

    def to_json(self, lang: Lang) -> dict[str, Any]:
        place = {"sheet": self.sheet, "row": self.row, "name": self.name, "subject": self.subject}
        words = {"code": self.code, "message": self.text.render(lang), "cause": self.cause.render(lang)}
        return place | words | {"cell": self.cell and self.cell.to_json(lang)}


@dataclass
class Found:
    source: str
    system: str | None = None
    fighters: list[Json] = field(default_factory=list)
    columns: list[tuple[str, str, Text]] = field(default_factory=list)
    """Each header that was understood, with the path and the name of its field."""
    unread: list[Remark] = field(default_factory=list)
    """Also what was guessed (code `guess`) and what looks wrong (code `scale`)."""
    problems: list[Remark] = field(default_factory=list)
    defaults: list[tuple[Json, Remark]] = field(default_factory=list)
    """The usual defaults that a fighter took, which the preview offers to change."""

    def refuse(self, error: InputError, row: int | None = None, subject: str = "") -> None:
        self.problems.append(Remark(error.text, row, subject, error.code))


class RosterError(InputError):
    """A file is refused whole. Its JSON lists the `problems`, each with its row."""

    def __init__(self, problems: list[Remark]) -> None:
        lines = [T("Rien n’a été importé.", "Nothing was imported."), *(each.text for each in problems[:MAX_LISTED])]
        if len(problems) > MAX_LISTED:
            lines.append(T("… et {n} de plus.", "… and {n} more.")(n=len(problems) - MAX_LISTED))
        super().__init__("file", problems[0].code, joined(lines, "\n"))
        self.problems = problems

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"problems": [problem.to_json(self.lang) for problem in self.problems]}
