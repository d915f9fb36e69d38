"""Stat blocks as people paste them: a name, then “Menace : 6” lines, or a run with commas."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..calculator.packs import Shelf
from ..core.choices import Listed, Many
from ..core.errors import too_large
from ..core.fields import Integer
from ..core.groups import Group, ListOf
from ..core.text import T
from ..documents.table import MAX_COLUMNS, trimmed
from ..fight.records import Rules
from .cells import Cells, is_blank, split_figure
from .columns import Column, columns_of, lead_of
from .entries import MAX_ROSTER
from .headers import Laid
from .words import key_of

MAX_PIECES = 30_000
MAX_PREAMBLE = 200
"""Lines before the first value."""
_MOST_IN_A_LINE = 200
_LONGEST = 300
"""Of a piece that may be a value. A longer one is prose."""
_NAME_WORDS, _HEADER_WORDS = 8, 4
_MARKUP = re.compile(r"^[\s>#*•·=–—-]++|\*\*|__|'{2,}+|(?<!=)={2,}+ *+$")
_PIECE = re.compile(r"(?:\([^()]{0,200}+\)|(?<=\d),(?=\d)|[^,;|•])++")
_KEYED = re.compile(r"([^:=\t(]{1,60}+(?:\([^()]{0,20}+\) *+)?)[:=\t][\s:]*+(.*)")
_RUN = re.compile(r"(?<=[\d%)])\s++(?=[^\W\d_]{2})")
_WRAPPED = re.compile(r"([^():]{1,80}+)\((.+)\)\.?")
_FIGURE = re.compile(r"[+−-]?\d")
_SECTIONS = key_of(
    "caractéristiques caracs attributs compétences combat équipement matériel profil statistiques autres notes "
    "characteristics attributes abilities skills equipment gear stats statistics other"
)
"""“Attributs : AGI 4” names no fighter, while “Ganger : AGI 4” does."""

Pair = tuple[str, str]


class Entry(NamedTuple):
    header: str
    text: str
    line: int


class Block(NamedTuple):
    name: str
    line: int
    entries: list[Entry]


def table_of(blocks: Sequence[Block], title: str) -> Laid:
    """A header that a block gives twice gets two columns, which must then agree."""
    _check_size(len(blocks), 0)
    table, places = Laid(title, [["Nom"]]), {("", 0): 0}
    for number, block in enumerate(blocks, 1):
        cells, seen = {0: block.name}, dict[str, int]()
        table.lines[number, 0] = block.line
        for header, text, line in block.entries:
            seen[header] = seen.get(header, 0) + 1
            at = places.setdefault((header, seen[header]), len(places))
            cells[at], table.lines[number, at] = text, line
        _check_size(0, len(places))
        table.rows.append(trimmed([cells.get(at, "") for at in range(max(cells) + 1)]))
    table.rows[0] += [header for header, _ in list(places)[1:]]
    return table


def _check_size(blocks: int, headers: int) -> None:
    if blocks > MAX_ROSTER:
        raise too_large("file", MAX_ROSTER, T("fiches", "sheets"))
    if headers > MAX_COLUMNS:
        raise too_large("file", MAX_COLUMNS, T("rubriques différentes", "different entries"))


def blocks_in(rules: Rules, lines: Sequence[str], packs: Shelf | None) -> list[Block]:
    """No block, if no line gives a value under a known header. What is not understood is an entry with no text."""
    reader = _Reader(rules, packs)
    if len(lines) > MAX_PIECES or sum(line.count(mark) for line in lines for mark in ",;|•") > MAX_PIECES:
        raise too_large(
            "file",
            MAX_PIECES,
            T("lignes ou séparateurs, sans en-tête « Nom »", "lines or separators, without a “Name” header"),
        )
    plain = [_MARKUP.sub("", line).strip() for line in lines]
    for at, line in enumerate(plain):
        if at > MAX_PREAMBLE and not reader.understood:
            break
        if not is_blank(line):
            reader.read(line, at + 1, at > 0 and is_blank(plain[at - 1]), "".join(plain[at + 1 : at + 2]))
    return reader.blocks if reader.understood else []


def _pieces(line: str) -> list[str]:
    """A line with too many is one piece, of prose."""
    parts = re.split(r" [–—-] |(?<=[\d%)])\. ", line, maxsplit=_MOST_IN_A_LINE)
    pieces = [piece for part in parts for found in _PIECE.findall(part) if (piece := found.strip().removesuffix("."))]
    return pieces if len(pieces) <= _MOST_IN_A_LINE else [line]


class _Reader:
    def __init__(self, rules: Rules, packs: Shelf | None) -> None:
        self.columns, self.phrase = columns_of(rules), rules.importing.phrase
        self.cells = Cells(rules.importing.values, packs)
        tops = ((column, _table_of(column)) for column in self.columns.by_path.values() if len(column.chain) == 1)
        self.tables = [(column, rows) for column, rows in tops if rows is not None]
        self.blocks: list[Block] = []
        self.understood = False
        self._open = False
        """Whether the last entry may go on after a comma."""
        self._items = 0
        self._headers: set[str] = set()

    def read(self, line: str, number: int, after_gap: bool, following: str) -> None:
        name, pieces = self._named(line, after_gap, following)
        if name:
            self._begin(name, number)
        self._open = False
        for piece in pieces:
            self._piece(piece, number)

    def _begin(self, name: str, number: int) -> None:
        self.blocks.append(Block(name, number, []))
        self._items = 0
        _check_size(len(self.blocks), 0)

    def _named(self, line: str, after_gap: bool, following: str) -> tuple[str, list[str]]:
        """The name that begins a block on this line, if any, and the other pieces."""
        wrapped = _WRAPPED.fullmatch(line)
        if wrapped and not self._known(line) and any(map(self._known, _pieces(wrapped[2]))):
            return wrapped[1].strip(), _pieces(wrapped[2])
        first, *rest = pieces = _pieces(line) or [line]
        entries = self.blocks[-1].entries if self.blocks else None
        fresh = entries is None or (after_gap and bool(entries))
        if self._pairs(first) is not None:
            return "", pieces
        if keyed := _KEYED.fullmatch(first):
            title, given = keyed[1].strip(), [*filter(None, [keyed[2]]), *rest]
            if key_of(title) <= _SECTIONS and (not keyed[2] or self._known(keyed[2])):
                return "", given
            if self._known(keyed[2]) or (not keyed[2] and (fresh or self._repeats(_pieces(following)))):
                return title, given
            return "", pieces
        if any(map(self._known, rest)) and (fresh or not self._bare(first)):
            return first, rest
        if entries is not None and key_of(line) <= _SECTIONS:
            return "", []
        titled = len(line.split()) <= _NAME_WORDS and not (line.endswith(".") and entries is not None)
        if titled and (fresh or (not self._bare(first) and (not entries or self._repeats(_pieces(following))))):
            return line.removesuffix("."), []
        return "", pieces if self._bare(first) else [line]

    def _repeats(self, pieces: list[str]) -> bool:
        """Whether these pieces give again what the block has."""
        had = {self.columns.heading(entry.header) for entry in self.blocks[-1].entries[:100]} - {None}
        return any(self.columns.heading(header) in had for each in pieces for header, _ in self._pairs(each) or ())

    def _known(self, piece: str) -> bool:
        return bool(self._pairs(piece))

    def _pairs(self, piece: str) -> Sequence[Pair] | None:
        """None unless it has a known header."""
        if len(piece) > _LONGEST:
            return None
        if self.phrase and (own := self.phrase(piece)) is not None:
            return own
        run = [self._pair(part) for part in _RUN.split(piece)]
        if len(run) == 1 or all(run):
            return [pair for pair in run if pair] or None
        if sum(map(bool, run)) > 2:
            return [pair or split_figure(part) for pair, part in zip(run, _RUN.split(piece), strict=True)]
        return [pair] if (pair := self._pair(piece)) else None

    def _pair(self, piece: str) -> Pair | None:
        if keyed := _KEYED.fullmatch(piece):
            header, text = keyed[1].strip(), keyed[2].strip()
            return (header, text) if self.columns.heading(header) else None
        words = piece.split()
        for count in range(min(len(words) - 1, _HEADER_WORDS), 0, -1):
            header, text = " ".join(words[:count]), " ".join(words[count:])
            heading = None if _FIGURE.match(words[count - 1]) else self.columns.heading(header)
            if heading and heading.columns[0].path != "name":
                worded = any(not isinstance(column.chain[-1], Integer) for column in heading.columns)
                if _FIGURE.match(text) or (worded and self.blocks and not self._bare(piece)):
                    return header, text
        return None

    def _bare(self, piece: str) -> list[Column]:
        """The columns whose table has a row of this name: “pistolet”, “Épée 65 %”."""
        names = {piece, split_figure(piece)[0]} if len(piece) < _LONGEST else ()
        return [column for column, rows in self.tables if any(self.cells.named(rows, name) for name in names)]

    def _piece(self, piece: str, number: int) -> None:
        entries = self.blocks[-1].entries if self.blocks else []
        if (pairs := self._pairs(piece)) is not None:
            self.understood |= bool(pairs)
            for header, text in pairs:
                self._add(self._numbered(header), text, number)
            self._items += any("#" in header for header, _ in pairs)
        elif keyed := _KEYED.fullmatch(piece):
            self._add(keyed[1].strip(), keyed[2], number)
        else:
            bare = self._bare(piece)
            heading = self.columns.heading(entries[-1].header) if self._open else None
            if self._open and not (heading and bare and not {*bare} & {*heading.columns}):
                entries[-1] = entries[-1]._replace(text=f"{entries[-1].text}, {piece}"[:3000])
            elif bare:
                column = next((column for column in reversed(bare) if column.listed), bare[0])
                self._add(self.columns.header(column, "fr"), piece, number)
                self._open = False
            else:
                self._add(piece[:80], "", number)

    def _numbered(self, header: str) -> str:
        if "#" not in header or (path := header.replace(".#", "")) not in self.columns.by_path:
            return header
        return self.columns.header(self.columns.by_path[path], "en", self._items + 1)

    def _add(self, header: str, text: str, number: int) -> None:
        heading = self.columns.heading(header)
        if heading and heading.columns[0].path == "name" and text:
            self._begin(text, number)
            self._open = False
            return
        if not self.blocks:
            self._begin("", number)
        entries = self.blocks[-1].entries
        self._headers.add(header)
        _check_size(0, max(len(self._headers), len(entries)) * self.understood)
        several = heading and any(isinstance(column.chain[-1], ListOf | Many) for column in heading.columns)
        earlier = next((each for each in entries[-50:] if each.header == header), None) if several else None
        if earlier:
            entries.remove(earlier)
        entries.append(Entry(header, f"{earlier.text} ; {text}"[:3000] if earlier else text, number))
        self._open = bool(text) and not _FIGURE.match(text)


def _table_of(column: Column) -> Any:
    """The rows that a column names, unless they are too common as words to be told without a header."""
    field: Any = column.chain[0]
    field = field.item if isinstance(field, ListOf) else field
    field = lead_of(field) if isinstance(field, Group) else field
    told = isinstance(field, Listed) and (field.table is not None or column.chain[0].place == "main")
    return field.rows if told else None
