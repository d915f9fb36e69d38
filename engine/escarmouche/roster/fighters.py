"""One row's cells as a fighter, with each remark beside the cell that could be changed."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..calculator.packs import Shelf
from ..core.errors import NOT_APPLICABLE, InputError
from ..core.fields import Json
from ..core.forms import value_at
from ..core.text import OR, T, Text, joined
from ..fight.records import PARTY, Rules
from ..interface.importing import Guess, Offer
from .cells import Near, quote
from .columns import Column, Heading, columns_of
from .entries import entry_of
from .found import Cell, Found, Remark
from .rows import MAX_CELL, Builder, Given, with_neighbours
from .scale import off_scale

_POSITION = re.compile(r"\.(\d+)")
_SKIPPED = T(
    "hors des tables, donc non lu : {names}. Mettez dans un pack ce qui compte en combat.",
    "in no table, so not read: {names}. Put in a pack whatever counts in a fight.",
)


class Filled(NamedTuple):
    """A cell that says something."""

    id: str
    title: str
    heading: Heading
    text: str
    line: int
    doubt: Text | None = None


class Row(NamedTuple):
    number: int
    about: Remark
    """Where it is, and whose."""
    cells: Sequence[Filled]
    side: str = ""
    """That of the sub-heading above."""


class Fighters:
    """Reads rows into `found`. `reading` is the one that the whole file takes."""

    def __init__(self, rules: Rules, found: Found, packs: Shelf | None, reading: Guess | None) -> None:
        self.rules, self.found, self.packs, self.reading = rules, found, packs, reading
        self.columns, self.builder = columns_of(rules), Builder(rules.importing, packs)
        self._fields = self.columns.fields | self.columns.joining
        self._filled: dict[tuple[str, int], Filled] = {}

    def read(self, row: Row) -> None:
        before = len(self.found.problems)
        built = self._built(row, self._given(row))
        if len(self.found.problems) > before:
            return
        guesses, review = self.builder.cells.guesses, self.rules.importing.review
        try:
            guesses += review(built) if review else ()
            fighter = self._entry(row, built)
        except InputError as error:
            self.found.problems.append(self._refusal(row, error))
            return
        self.found.fighters.append(fighter)
        for path, names in self.builder.skipped.items():
            skipped = Guess(_SKIPPED(names=joined(quote(name[:80]) for name in names)), path)
            self.found.unread.append(self._guessed(row, skipped, "unread"))
        for guess in guesses:
            if guess.safe:
                self.found.defaults.append((fighter, self._guessed(row, guess, "guess")))
            else:
                self.found.unread.append(self._guessed(row, guess, "guess"))
        odd = list(off_scale(self.rules, fighter["sheet"]))
        typed = [each for each in odd if self._about(each.path)]
        copied = [each for each in odd if each not in typed and each.value in [other.value for other in typed]]
        self.found.unread += [self._guessed(row, each, "scale") for each in odd if each not in copied]

    def _given(self, row: Row) -> Given:
        given, self._filled = Given(), {}
        for cell in row.cells:
            try:
                if cell.doubt:
                    raise InputError("", "ambiguous", cell.doubt)
                column = self._column(cell.heading, cell.text)
                for place, item, text in self._parts(row, cell, column):
                    self._filled[place.path, item] = cell
                    given.put(place, item, text)
            except InputError as error:
                self.found.problems.append(_beside(row, cell, error.text, error.code))
        return given

    def _parts(self, row: Row, cell: Filled, column: Column) -> list[tuple[Column, int, str]]:
        """“Épée ; Arc” is one in hand and one carried, unless other columns are about either."""
        if len(column.chain) == 1 and len(cell.text) <= MAX_CELL and (other := self.columns.further(column)):
            tops = (column.chain[0], other.chain[0])
            alone = sum(each.heading.columns[0].chain[0] in tops for each in row.cells if each.title) == 1
            if alone and len(texts := self.builder.split(column.chain[0], cell.text)) > 1:
                return [(other if item else column, item or 1, text) for item, text in enumerate(texts)]
        return [(column, cell.heading.item, cell.text)]

    def _built(self, row: Row, given: Given) -> dict[str, Json]:
        built = {}
        self.builder.cells.guesses.clear()
        self.builder.skipped.clear()
        for key, part in given.inside.items():
            try:
                built[key] = self.builder.build(self._fields[key], part, key)
            except InputError as error:
                self.found.problems.append(self._refusal(row, error))
        return with_neighbours(self._fields, built)

    def _entry(self, row: Row, built: dict[str, Json]) -> Json:
        """A value that the rest of the row makes pointless is left out, and the preview says so."""
        joining = {key: built.pop(key) for key in self.columns.joining if key in built}
        if side := row.side or (joining.get("played") and PARTY):
            joining.setdefault("side", side)
        if self.reading:
            built[self.reading.path] = self.reading.value
        finish = self.rules.importing.finish
        sheet = finish(built) if finish else built
        if self.packs:
            sheet = self.rules.sheet.stocked(sheet, self.packs)
        while True:
            try:
                return entry_of(self.rules, sheet, joining)
            except InputError as error:
                above, _, key = error.field.rpartition(".")
                record = value_at(sheet, above)
                if error.code != NOT_APPLICABLE or not isinstance(record, dict) or record.pop(key, None) is None:
                    raise
                self.found.unread.append(self._refusal(row, error)._replace(code="unread", cell=None))

    def _refusal(self, row: Row, error: InputError) -> Remark:
        """A value that is missing can be given in a cell of its own."""
        if isinstance(error.instead, Guess):
            return self._guessed(row, error.instead._replace(text=error.text), error.code)
        if cell := self._about(error.field, error.position):
            return _beside(row, cell, error.text, error.code, _offers(cell.text, error.instead))
        added = Cell(f"{row.number}:{error.field}") if error.field in self.columns.by_path else None
        return row.about._replace(cause=error.text, code=error.code, cell=added)

    def _guessed(self, row: Row, guess: Guess, code: str) -> Remark:
        if not guess.choices:
            cell = self._about(guess.path)
            return _beside(row, cell, guess.text, code) if cell else row.about._replace(cause=guess.text, code=code)
        cell = self._filled.get(_place(guess.path))
        chosen = str(guess.value)
        offered = Cell(cell.id if cell else f"{row.number}:{guess.path}", chosen, guess.choices, closed=True)
        return row.about._replace(cause=guess.text, code=code, subject=cell.title if cell else "", cell=offered)

    def _about(self, field: str, position: int | None = None) -> Filled | None:
        """The cell that a path is about, if the row fills it."""
        path, item = _place(field, position or 1)
        related = [key for key in self._filled if f"{path}.".startswith(f"{key[0]}.") or key[0].startswith(f"{path}.")]
        return self._filled[min(related, key=lambda key: (key[1] != item, key[0] != path))] if related else None

    def _column(self, heading: Heading, text: str) -> Column:
        """Of the columns that share a header, the one that can read this cell; the inner one if both can."""
        if len(heading.columns) == 1:
            return heading.columns[0]
        able = [column for column in heading.columns if self._reads(column, text)]
        able = [column for column in able if not any(other.path.startswith(f"{column.path}.") for other in able)]
        if len(able) > 1:
            cause = T("Cet en-tête est ambigu : écrivez {names}.", "This header is ambiguous: write {names}.")
            raise InputError("", "ambiguous", cause(names=joined((quote(self._spelled(each)) for each in able), OR)))
        if able:
            return able[0]
        worded = [column for column in heading.columns if hasattr(column.chain[-1], "rows") and text[0].isalpha()]
        return (worded or heading.columns)[0]

    def _spelled(self, column: Column) -> Text:
        return T("{fr}", "{en}")(fr=self.columns.header(column, "fr"), en=self.columns.header(column, "en"))

    def _reads(self, column: Column, text: str) -> bool:
        given, top = Given(), column.chain[0]
        try:
            given.put(column, 1, text)
            self.builder.build(top, given.inside[top.key], top.key)
        except InputError:
            return False
        return True


def _place(path: str, item: int = 1) -> tuple[str, int]:
    position = _POSITION.search(path)
    return _POSITION.sub("", path), int(position[1]) + 1 if position else item


def _beside(row: Row, cell: Filled, cause: Text, code: str, choices: Sequence[Offer] = ()) -> Remark:
    return row.about._replace(
        cause=cause, code=code, row=cell.line, subject=cell.title, cell=Cell(cell.id, cell.text, choices)
    )


def _offers(text: str, near: Any) -> list[Offer]:
    """The whole cell, with each suggestion in place of the words at fault."""
    if not isinstance(near, Near):
        return []
    before, words, after = (text if near.words in text else " ".join(text.split())).partition(near.words)
    return [(joined([before, name, after], ""), name) for name in near.names if words]
