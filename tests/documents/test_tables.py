"""From files to cells."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.paths import ENGINE
from escarmouche import InputError
from escarmouche.documents import Template, tables_of, templates_of, text_of
from tests.support.documents import CLEAN, PAGE, SAMPLES, WIKITEXT, book, ods_with, roster_book, saved, zipped

ROWS = [line.split(";") for line in CLEAN.splitlines()]
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize("name", ["roster.xlsx", "roster.ods"])
def test_a_workbook_saved_by_libreoffice(name):
    friends, cult, notes, secret = tables_of((SAMPLES / name).read_bytes())
    assert (friends.title, friends.rows) == ("Amis", [["Séance 3"] * 4, [], *ROWS[:3]])
    assert [friends.is_banner(row) for row in range(5)] == [True, False, False, False, False]
    assert (friends.merged[4, 1], friends.written(4)) == ((3, 1), ["Garde", "", "4", "Pistolet"])
    assert cult.rows == [ROWS[0], ROWS[3]]
    assert notes.rows == [["65 %", "2026-07-04", "TRUE", "#DIV/0!", "0.3", "0.571428571428571", "a\nb", "", "fin"]]
    assert set(notes.doubts) == {(0, 1), (0, 5)}
    assert (secret.title, secret.hidden, secret.rows) == ("Secret", True, [])


def test_a_formula_that_was_never_computed_is_not_an_empty_cell():
    assert "no stored value" in tables_of(saved(roster_book()))[0].doubts[4, 2].render("en")


def test_equal_values_are_not_a_banner():
    assert not tables_of(saved(book(A=[[3, 3, 3]])))[0].is_banner(0)


@pytest.mark.parametrize("text", [WIKITEXT, WIKITEXT.removesuffix("|}"), WIKITEXT.replace("\n", "\r\n"), PAGE])
def test_a_wiki_table(text):
    [table] = tables_of(text)
    assert (table.title, table.rows) == ("Séance 3", ROWS)
    assert table.headers == {(0, 0), (0, 1), (0, 2), (0, 3), (3, 0)}
    assert table.merged == {(2, 1): (1, 1)}


@pytest.mark.parametrize(
    ("inside", "rows"),
    [
        ("| a<br>b<br />c || [https://example.org d] || <nowiki>''e''</nowiki>", [["a\nb\nc", "d", "''e''"]]),
        ("| {{Ka|Feu}} || a{{!}}b || '''l'arc'''", [["{{Ka|Feu}}", "a|b", "l'arc"]]),
        ("|-\n|-\n| colspan=2 | a\n|-\n| || +3 || -2", [["a", "a"], ["", "+3", "-2"]]),
        ("| rowspan=999999999 | a || b\n|-\n| c", [["a", "b"], ["a", "c"]]),
        ("| <b>a || [[b || {{c\n|-\n| d", [["<b>a", "[[b", "{{c"], ["d"]]),
        ("- | ! a !! b | ||\n|- | |||\n| c || d | |||", [["a", "b"], ["c", "d"]]),
        ("|+ Titre\n| a\n* b\n* c", [["a\nb\nc"]]),
    ],
)
def test_what_a_wiki_cell_may_hold(inside, rows):
    assert tables_of(f"{{|\n{inside}\n|}}")[0].rows == rows


def test_tables_are_titled_by_their_heading_and_an_inner_one_stands_apart():
    tables = tables_of("== A ==\n:{|\n| x\n{|\n| y\n|}\n|}\n=== ''B'' ===\n<table><tr><td>z</td></tr></table>")
    assert [(table.title, table.rows) for table in tables] == [("A", [["x"]]), ("A", [["y"]]), ("B", [["z"]])]


def test_an_infobox():
    text = "{{Infobox Créature\n| nom = '''[[Daïmon]]'''<ref>{{p.|3}}</ref>\n| armes = Griffes<br>Crocs\n| 7 }} Texte."
    parameters = {"nom": "Daïmon", "armes": "Griffes\nCrocs", "1": "7"}
    assert templates_of(text) == [Template("Infobox Créature", parameters)]


def test_the_consumer_may_choose_the_separator():
    assert tables_of("a;b,c\nd;e")[0].rows == [["a", "b,c"], ["d", "e"]]
    assert tables_of("a;b,c\nd;e", lambda table: ("c" in table.rows[0],))[0].rows == [["a;b", "c"], ["d;e"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"])
def test_each_documented_encoding(encoding):
    assert text_of(CLEAN.encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (OLE, "old Office file"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (ods_with("", manifest="<manifest:encryption-data/>"), "password"),
        (zipped({"encrypted-package": ""}), "password"),
        (zipped({"word/document.xml": "<a/>"}), "not an .xlsx"),
        (saved(book(A=[[1]]))[:-300], "damaged"),
        (ods_with("<table:table-row>"), "damaged"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(InputError) as refusal:
        tables_of(data)
    assert cause in refusal.value.text.render("en")


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.text("abé09", min_size=1, max_size=4), min_size=2, max_size=4), min_size=1, max_size=4))
def test_every_format_gives_the_same_cells(rows):
    files = [
        saved(book(A=rows)),
        "\n".join(map("\t".join, rows)),
        "{|\n" + "".join(f"|-\n| {' || '.join(row)}\n" for row in rows) + "|}",
        "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>",
    ]
    assert [tables_of(file)[0].rows for file in files] == [rows] * len(files)


def test_pasted_cells_load_no_library():
    script = "import sys, escarmouche; escarmouche.import_roster('Nom;Vécu\\nA;3'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ENGINE, capture_output=True, text=True, check=True)
    assert not {"chardet", "openpyxl", "mwparserfromhell"} & set(loaded.stdout.split())
