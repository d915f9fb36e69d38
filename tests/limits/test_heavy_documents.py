"""Workbooks and wiki pages past their limits, read by a process whose memory and time are capped."""

from base64 import b64encode

import pytest

from tests.limits.test_heavy_input import capped
from tests.support.documents import HOSTILE, ods_with, xlsx_with


def previewed(data):
    [reply] = capped(("roster.preview", {"base64": b64encode(data).decode(), "system": "nephilim"}))
    return reply


@pytest.mark.parametrize("name", HOSTILE)
def test_it_is_refused_with_its_cause(name):
    make, cause = HOSTILE[name]
    assert cause in previewed(make())["error"]["message"]


def test_a_million_styled_empty_rows_in_excel():
    rows = "".join(f'<row r="{n}" s="0"><c r="A{n}" s="0"/><c r="B{n}" s="0"/></row>' for n in range(3, 2**20))
    assert len(previewed(xlsx_with(rows))["ok"]["fighters"]) == 1


def test_a_million_styled_empty_rows_in_libreoffice():
    def row(*cells):
        inside = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
        return f"<table:table-row>{inside}</table:table-row>"

    empty = '<table:table-cell table:style-name="a" table:number-columns-repeated="16384"/>'
    rest = f'<table:table-row table:number-rows-repeated="1048574">{empty}</table:table-row>'
    assert len(previewed(ods_with(row("Nom", "Vécu") + row("Garde", 4) + rest))["ok"]["fighters"]) == 1


def test_a_wiki_table_of_2000_fighters():
    rows = "|-\n| '''[[Garde]]''' || 4 || [[Pistolet]] || Gilet léger || Sécurité || 3\n" * 2000
    table = f"{{|\n! Nom !! Vécu !! Arme !! Armure !! Camp !! Nombre\n{rows}|}}"
    assert len(previewed(table.encode())["ok"]["fighters"]) == 2000
