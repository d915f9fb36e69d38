"""The links that a wiki writes: `nom=Daïmon&menace=7` is one row of a roster's spreadsheet, form-encoded."""

from urllib.parse import parse_qsl

from ..calculator.packs import Shelf
from ..core.errors import InputError
from ..core.fields import Json, Words
from ..core.text import T, joined
from ..documents import Table
from ..documents.text import tidied
from ..fight.records import rules_of
from ..roster.found import Remark
from ..roster.spreadsheet import find_header, read_table

MAX_LINK = 4000

_LINK = Words("link", T("Lien", "Link"), longest=MAX_LINK)
_REFUSED = T(
    "Ce lien ne donne pas de créature : corrigez-le sur le wiki. {causes}",
    "This link gives no creature: mend it on the wiki. {causes}",
)
_ASSUMED = T("Faute de précision dans le lien, {guess}", "As the link does not say, {guess}")
_NAMELESS = Remark(T("Son nom manque.", "Its name is missing."), code="missing")


def read_creature(shelf: Shelf, link: Json) -> tuple[Json, list[Remark]]:
    """A roster's fighter, and what was assumed or not read. A template leaves empty what its infobox lacks."""
    pairs = [(tidied(key).strip(), tidied(text).strip()) for key, text in parse_qsl(_LINK.parse(link, "link"))]
    cells = [(key, text) for key, text in pairs if key and text and key != "game"]
    rules, headers = rules_of(shelf.system), [key for key, _ in cells]
    header = find_header(rules, Table(rows=[headers]))
    problems = [_NAMELESS]
    if header and header.name is not None:
        found = read_table(rules, Table(rows=[headers, [text for _, text in cells]]), header, shelf)
        if found.fighters:
            assumed = [remark._replace(cause=_ASSUMED(guess=remark.cause)) for _, remark in found.defaults]
            return found.fighters[0], [remark._replace(row=None) for remark in assumed + found.unread]
        problems = found.problems
    causes = joined([remark._replace(row=None).text for remark in problems], " ")
    raise InputError("link", problems[0].code, _REFUSED(causes=causes))
