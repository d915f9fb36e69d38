"""What a file gives: fighters, what was left unread, and the problems that stop the import."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import Lang, T, Text, joined

MAX_LISTED = 50


class Remark(NamedTuple):
    cause: Text
    row: int | None = None
    """As the spreadsheet numbers it."""
    subject: str = ""
    """A column's header, or an actor's name."""
    code: str = "unread"
    table: Text | None = None
    """Which sheet or table, in a file that has several."""

    @property
    def text(self) -> Text:
        subject = T("« {name} »", "“{name}”")(name=" ".join(self.subject.split())[:80])
        row = T("ligne {row}", "row {row}") if self.table else T("Ligne {row}", "Row {row}")
        parts = [(self.table, self.table), (row(row=str(self.row)), self.row), (subject, self.subject)]
        place = [part for part, given in parts if part and given]
        return (
            T("{place} : {cause}", "{place}: {cause}")(place=joined(place), cause=self.cause) if place else self.cause
        )

    def to_json(self, lang: Lang) -> dict[str, Any]:
        return {"row": self.row, "subject": self.subject, "code": self.code, "message": self.text.render(lang)}


@dataclass
class Found:
    source: str
    system: str | None = None
    fighters: list[Json] = field(default_factory=list)
    columns: list[tuple[str, str, Text]] = field(default_factory=list)
    """Each header that was understood, with the path and the name of its field."""
    unread: list[Remark] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)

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
