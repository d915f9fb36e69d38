"""One roster, in each kind of file. The two workbooks in the samples are `roster_book()` as LibreOffice saves it."""

import io
import zipfile
from datetime import date
from pathlib import Path

from openpyxl import Workbook

SAMPLES = Path(__file__).parents[1] / "documents/samples"
CLEAN = "Nom;Camp;Vécu;Arme\nÉloïse;Alliés;6;Épée\nGarde;Alliés;4;Pistolet\nPrêtre;Culte;10;Dague\n"
WIKITEXT = """== Les [[PNJ]] ==
{| class="wikitable"
|+ style="color:red" | Séance 3
! Nom !! Camp !! Vécu !! Arme
|-
| '''[[Éloïse (PNJ)|Éloïse]]'''<ref name="a">Voir {{p.|12}} | bas</ref> || rowspan="2" | Alliés || style="x:y" | 6 || [[&Eacute;pée]]
|- style="a:b"
| [[Fichier:Garde.png|20px]] Garde <!-- || 9 -->
| {{formatnum:4}}
| {{nobr|''Pistolet''}}<ref name="a" />
|-
! scope="row" | Prêtre
| Culte || 10&nbsp; || Dague{{refnec}}
|}"""
PAGE = """<!DOCTYPE html><html><head><script>x = "<table><tr><td>no"</script></head><body>
<table><tr><td>Bandeau</td></tr></table><div id="mw-content-text"><div class="mw-parser-output">
<h2><span class="mw-headline">Séance 3</span><span class="mw-editsection"><span>[</span>modifier]</span></h2>
<table class="wikitable"><tbody><tr><th>Nom</th><th>Camp</th><th>Vécu</th><th>Arme
</th></tr><tr><td><b><a href="#">Éloïse</a></b><sup class="reference"><a>[1]</a></sup></td><td rowspan="2">Alliés</td>
<td><span style="display:none">006</span>6</td><td><style>b{}</style>&Eacute;pée</td></tr>
<tr><td><img src="g.png"> Garde<td>4<td>Pistolet<tr><th>Prêtre<td>Culte<td>10&#160;<td>Dague</tbody></table>
<table class="navbox"><tr><td><table><tr><th>Nom</th></tr></table></td></tr></table></div></div></body></html>"""
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def book(**sheets):
    made = Workbook()
    made.remove(made.active)
    for title, rows in sheets.items():
        sheet = made.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return made


def roster_book():
    header = ["Nom", "Camp", "Vécu", "Arme"]
    made = book(
        Amis=[["Séance 3"], [], header, ["Éloïse", "Alliés", 6.0, "Épée"], ["Garde", None, "=C4-2", "Pistolet"]],
        Culte=[header, ["Prêtre", "Culte", 10, "Dague"]],
        Notes=[[0.65, date(2026, 7, 4), True, "=1/0", 0.1 + 0.2, 4 / 7, "a\nb", '=""', "fin"]],
        Secret=[header, ["Traître", "Culte", 9, "Dague"]],
    )
    made["Amis"].merge_cells("A1:H1")
    made["Amis"].merge_cells("B4:B5")
    for cell, style in {"A1": "0%", "B1": "dd/mm", "F1": "# ?/?"}.items():
        made["Notes"][cell].number_format = style
    made["Secret"].sheet_state = "hidden"
    return made


def saved(made):
    file = io.BytesIO()
    made.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def xlsx_with(rows="", after=""):
    """One fighter, then this XML among its sheet's rows, and after them."""
    parts, name = parts_of(saved(book(A=[["Nom", "Vécu"], ["Garde", 4]]))), "xl/worksheets/sheet1.xml"
    return zipped(parts | {name: parts[name].replace(b"</sheetData>", f"{rows}</sheetData>{after}".encode())})


def ods_with(rows, manifest="", prologue=""):
    spaces = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet></office:body>"
    content = f"{prologue}<office:document-content {spaces}>{body}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": manifest, "content.xml": content})


def every_kind():
    return {
        "windows.csv": CLEAN.encode("cp1252"),
        "roster.xlsx": (SAMPLES / "roster.xlsx").read_bytes(),
        "roster.ods": (SAMPLES / "roster.ods").read_bytes(),
        "wikitext.txt": WIKITEXT.encode(),
        "page.html": PAGE.encode(),
    }


def _ods_cell(row="", cell=""):
    return ods_with(
        f"<table:table-row {row}><table:table-cell {cell}><text:p>a</text:p></table:table-cell></table:table-row>"
    )


def _wiki(text):
    return f"{{|\n| {text}\n|}}".encode()


FAR = '<row r="9000"><c r="ALL9000"><v>1</v></c></row>'
HOSTILE = {
    "inflated": (lambda: zipped({"xl/workbook.xml": bytes(40_000_000)}), "30 MB"),
    "sheets": (lambda: saved(book(**{f"S{n}": [] for n in range(101)})), "100 sheets"),
    "rows": (lambda: xlsx_with('<row r="999999999"><c r="A999999999"><v>1</v></c></row>'), "10,000 rows"),
    "columns": (lambda: xlsx_with('<row r="3"><c r="XFD3"><v>1</v></c></row>'), "1,000 columns"),
    "merged": (lambda: xlsx_with(FAR, '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'), "merged"),
    "elements": (lambda: xlsx_with("<row/>" * 700_000), "600,000"),
    "deep xml": (lambda: ods_with("<a>" * 50_000 + "</a>" * 50_000), "nesting"),
    "entities": (lambda: ods_with("&a;", prologue='<!DOCTYPE a [<!ENTITY a "b">]>'), "damaged"),
    "repeated rows": (lambda: _ods_cell(row='table:number-rows-repeated="999999999"'), "10,000 rows"),
    "repeated cells": (lambda: _ods_cell(cell='table:number-columns-repeated="999999999"'), "1,000 columns"),
    "templates": (lambda: _wiki("{{a|" * 40_000), "never closed"),
    "links": (lambda: _wiki("[[a|" * 40_000), "never closed"),
    "nested tags": (lambda: _wiki("<b>" * 30_000 + "</b>" * 30_000), "never closed"),
    "nested tables": (lambda: b"{|\n|\n" * 20_000, "never closed"),
    "nested cells": (lambda: b"<table><tr><td>" * 100_000, "nested tables"),
    "spans": (lambda: b"<table>" + b"<tr><td colspan=99999 rowspan=99999>a" * 50_000, "1,000 columns"),
    "braces": (lambda: _wiki("{{" * 490_000), "never closed"),
    "matched braces": (lambda: _wiki("{{" * 20_000 + "a" + "}}" * 20_000), "never closed"),
    "brackets": (lambda: _wiki("[[" * 490_000), "never closed"),
    "fewer brackets": (lambda: _wiki("[[" * 70_000), "No header"),
    "comments": (lambda: _wiki("<!--" * 140_000), "never closed"),
    "open tags": (lambda: b"<table>" + b"<a " * 900_000, "No header"),
}
"""Files past a limit, or vandalised, each with words of its refusal."""
