"""MediaWiki's wikitext, parsed by mwparserfromhell. Its tables are then collected as a rendered page's are."""

import re
from collections.abc import Iterator
from typing import Any

from mwparserfromhell import nodes
from mwparserfromhell.parser.builder import Builder
from mwparserfromhell.parser.tokenizer import Tokenizer
from mwparserfromhell.parser.tokens import ArgumentClose, ArgumentOpen, TemplateClose, TemplateOpen

from ..core.errors import InputError
from ..core.text import T, fold
from .rendered import Collector, plain
from .table import Table

MAX_DEPTH = 60
MAX_MARKS = 150_000
"""Brackets, braces, bars and angle brackets."""
MAX_STEPS = 2_000_000
"""Of the parser, which goes back over all that follows each piece of markup left open."""

_PUSH_STEPS = 10
_STYLE = re.compile("'{2,5}|__[A-Z]{3,20}__")
_CAPTION = re.compile(r"^ *+\|\+(?:[^|\[{\n]*+\|(?!\|))?", re.MULTILINE)
_TABLE_EDGE = re.compile(r"^[ :]*+(\{\||\|\})", re.MULTILINE)
# The columns that come along when a page is copied from its history's comparison.
_DIFF = re.compile(r"^- \| (.*) \| \|\|$| \| \|\|\|$", re.MULTILINE)
_NOT_TEXT = {"file", "fichier", "image", "category", "categorie"}
_WRAPPERS = {"nowrap", "nobr", "small", "petit", "abbr", "abreviation", "center", "centrer"}
_NOTES = {"refnec", "refn", "efn", "sfn", "note", "citation needed", "ancre", "anchor"}


class _Bounded(Tokenizer):  # type: ignore[misc]
    """The library's own tokenizer in Python, which is the one that Pyodide has."""

    steps = 0

    def _push(self, context: int = 0) -> None:
        if self._depth >= MAX_DEPTH:
            raise _tangled()
        self.steps += _PUSH_STEPS
        super()._push(context)

    def _read(self, delta: int = 0, *, strict: bool = False) -> Any:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise _tangled()
        return super()._read(delta, strict=strict)


def _tangled() -> InputError:
    text = T(
        "Ce wikitexte a trop de balises, imbriquées ou jamais fermées : corrigez la page, ou ne gardez que son tableau.",
        "This wikitext has too much markup, nested or never closed: mend the page, or keep only its table.",
    )
    return InputError("file", "too_large", text)


def _parsed(text: str) -> Any:
    if sum(map(text.count, "[]{}|<>")) > MAX_MARKS:
        raise _tangled()
    tokens, depth = _Bounded().tokenize(text, skip_style_tags=True), 0
    # A run of braces nests templates without the tokenizer going any deeper.
    for token in tokens:
        depth += isinstance(token, TemplateOpen | ArgumentOpen) - isinstance(token, TemplateClose | ArgumentClose)
        if depth > MAX_DEPTH:
            raise _tangled()
    return Builder().build(tokens)


def tables_in(text: str) -> list[Table]:
    """The library knows neither captions, nor indented tables, nor that the end of a page closes a table."""
    text = _TABLE_EDGE.sub(r"\1", _DIFF.sub(r"\1", text))
    edges = _TABLE_EDGE.findall(text)
    text = _CAPTION.sub('|role="caption"|', text) + "\n|}" * (edges.count("{|") - edges.count("|}"))
    collector = Collector()
    _show(_parsed(text), collector)
    return collector.finished()


def templates_in(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    for template in _outer_templates(_parsed(text)):
        yield _plain(template.name), {_plain(each.name): _plain(each.value) for each in template.params}


def _outer_templates(code: Any) -> Iterator[Any]:
    for node in code.nodes:
        if isinstance(node, nodes.Template):
            yield node
        elif isinstance(node, nodes.Tag) and node.contents and str(node.tag).lower() != "ref":
            yield from _outer_templates(node.contents)


class _Plain(Collector):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def _write(self, text: str) -> None:
        self.pieces.append(text)


def _plain(code: Any) -> str:
    collector = _Plain()
    _show(code, collector)
    return plain(collector.pieces)


def _show(code: Any, page: Collector) -> None:
    """Tell the page what MediaWiki would write."""
    for node in code.nodes:
        if isinstance(node, nodes.Text):
            page.handle_data(_STYLE.sub("", node.value))
        elif isinstance(node, nodes.HTMLEntity):
            page.handle_data(node.normalize())
        elif isinstance(node, nodes.Wikilink):
            space, colon, _ = str(node.title).partition(":")
            if not (colon and fold(space.strip()) in _NOT_TEXT):
                _show(node.text or node.title, page)
        elif isinstance(node, nodes.ExternalLink):
            _show(node.title or node.url, page)
        elif isinstance(node, nodes.Heading):
            page.handle_starttag("h2", [])
            _show(node.title, page)
            page.handle_endtag("h2")
        elif isinstance(node, nodes.Template):
            _show_template(node, page)
        elif isinstance(node, nodes.Tag):
            _show_tag(node, page)
        elif isinstance(node, nodes.Argument):
            page.handle_data(str(node))


def _show_template(template: Any, page: Collector) -> None:
    """Only the wiki can expand a template. One that may stand for a value stays as written, so that it is noticed."""
    name = fold(str(template.name).strip())
    if name in _WRAPPERS and template.has(1):
        _show(template.get(1).value, page)
    elif name.startswith("formatnum:"):
        page.handle_data(name.partition(":")[2])
    elif name not in _NOTES:
        page.handle_data("|" if name == "!" else str(template))


def _show_tag(tag: Any, page: Collector) -> None:
    name = str(tag.tag).strip().lower()
    attributes: list[tuple[str, str | None]] = [
        (str(each.name).strip().lower(), str(each.value or "")) for each in tag.attributes
    ]
    if name == "nowiki":
        page.handle_data(str(tag.contents or ""))
        return
    if ("role", "caption") in attributes:
        name = "caption"
    page.handle_starttag(name, attributes)
    if tag.contents:
        _show(tag.contents, page)
    page.handle_endtag(name)
