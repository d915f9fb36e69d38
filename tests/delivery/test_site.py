"""What the build writes."""

import re
import subprocess
import sys

import pytest

from builder import documents, settings, site
from builder.files import read_tree
from builder.paths import ROOT
from builder.shell import BuildError
from tests.support import form
from tests.support.page import open_ready


def test_the_site_adds_three_names_to_the_folder_and_none_is_generic(dist):
    names = sorted(path.name for path in (dist / "site").iterdir())
    assert names == ["calculateur-nephilim-NL-combat.html", "escarmouche", "escarmouche-sw.js"]


def test_every_asset_has_a_hash_in_its_name(dist):
    names = set(read_tree(dist / "site/escarmouche")) - {"index.html", "escarmouche.html"}
    assert len(names) > 10
    assert [
        name for name in names if not re.fullmatch(r"assets/[\w-]+-([0-9a-f]{12}|[0-9A-Z]{8})\.[a-z.]+", name)
    ] == []


def test_a_rebuild_runs_no_tool_and_gives_the_same_files(dist, tmp_path, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *command, **_: pytest.fail(f"It ran {command}"))
    site.build(tmp_path, settings.load())
    assert read_tree(tmp_path) == read_tree(dist)


def test_the_notices_ship_with_the_site(dist):
    [notices] = (dist / "site/escarmouche/assets").glob("notices-*.html")
    text = notices.read_text("utf-8")
    for name in ("Escarmouche", "Pyodide", "Python", "Emscripten", "micropip", "lit-html", "openpyxl"):
        assert f"<h2>{name}" in text
    assert "belong to their publishers" in text


def test_the_guide_stands_alone(tmp_path, monkeypatch):
    (tmp_path / "dé.png").write_bytes(b"picture")
    guide = tmp_path / "guide.md"
    guide.write_text("# Un été\n\n![dé](dé.png) [haut](#un-été) [ailleurs](hosting.md)\n\n|a|\n|-|\n|b|", "utf-8")
    monkeypatch.setitem(documents.GUIDES, "guide", ("Guide", guide))
    page = documents.render([], None)["guide"].decode()
    for part in ('<h1 id="un-été">', 'src="data:image/png;base64,cGljdHVyZQ=="', "<a>ailleurs</a>", "<td>b</td>"):
        assert part in page


@pytest.mark.parametrize("address", ["wiki.example/Combat", "ftp://wiki.example/", "https://wiki.example/#Combat"])
def test_a_setting_that_is_no_address_is_refused(address):
    with pytest.raises(BuildError, match="public-url"):
        settings.load(public_url=address)


@pytest.mark.usefixtures("dist")
def test_serve_gives_an_address_that_opens_the_application(page):
    command = [sys.executable, ROOT / "build.py", "serve", "--port=0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
            form.expect_alive(open_ready(page, origin))
        finally:
            server.terminate()


def test_without_node_the_build_says_so(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", "serve"], env={"PATH": str(tmp_path)}, capture_output=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith(b"Escarmouche needs Node 20 or later")


def test_on_an_old_python_the_build_says_so():
    old = "import runpy, sys; sys.version_info = (3, 9, 2); runpy.run_path('build.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", old], cwd=ROOT, capture_output=True)
    assert done.returncode == 1
    assert done.stderr.startswith(b"Escarmouche needs Python 3.11 or later")
