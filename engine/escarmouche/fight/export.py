"""A fight's log as a document, in Markdown or in MediaWiki's wikitext. Whatever users typed stays text."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..core.errors import unknown
from ..core.steps import STANDINGS
from ..core.text import Lang, T, say

# Besides markup: what would start a list or a heading's rule, and what would become a link or an emoji by itself.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&~|#${}@^]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_WIKITEXT = re.compile(r"[<>&\[\]{}|'~_]|^[*#:;=-]|=$|:(?=\S)|(?:(?<=ISBN)|(?<=RFC)|(?<=PMID))\s")


class Markup(NamedTuple):
    escape: Callable[[str], str]
    title: str
    heading: str
    entry: str
    step: str
    strong: str
    struck: str


def _markdown(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        harmless = found[0] in ".)" and text[found.start() - 1].isdigit() and not text[: found.start()].isdigit()
        return found[0] if harmless else "\\" + found[0]

    return _MARKDOWN.sub(escaped, text)


def _wikitext(text: str) -> str:
    return _WIKITEXT.sub(lambda found: f"&#{ord(found[0])};", text)


FORMATS = {
    "markdown": Markup(_markdown, "# {}", "## {}", "- {}", "  - {}", "**{}**", "~~{}~~"),
    "wikitext": Markup(_wikitext, "== {} ==", "=== {} ===", "* {}", "** {}", "'''{}'''", "<s>{}</s>"),
}


def written(name: str, log: Sequence[dict[str, Any]], markup: object, steps: bool, lang: Lang) -> str:
    """`log` is as `Fight.log` gives it. Without `steps`, only each action's summary is written."""
    if not isinstance(markup, str) or markup not in FORMATS:
        raise unknown("format", "unknown_id", markup, FORMATS)
    style = FORMATS[markup]

    def plain(text: str) -> str:
        return style.escape(" ".join(filter(None, re.split(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+", text.strip()))))

    lines, current = [style.title.format(plain(name) or say(T("Combat", "Fight"), lang))], None
    for entry in log:
        if entry["round"] != current:
            current = entry["round"]
            heading = T("Round {n}")(n=current) if current else T("Préparation", "Preparation")
            lines += ["", style.heading.format(say(heading, lang)), ""]
        summary = plain(entry["summary"]) or "…"
        lines.append(style.entry.format(style.struck.format(summary) if entry["overruled"] else summary))
        for step in entry["steps"] if steps else ():
            text = plain(step["text"]) or "…"
            source = "" if step["standing"] == "page" else f" ({say(STANDINGS[step['standing']][0], lang)})"
            lines.append(style.step.format((style.strong.format(text) if step["kind"] == "heading" else text) + source))
    return "\n".join(lines) + "\n"
