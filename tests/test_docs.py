"""The examples in the README and in docs/ run as they stand, and their links lead somewhere."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

import escarmouche
from escarmouche.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def examples(page):
    """Python blocks, `escarmouche` commands, and JSON blocks that are whole scenarios, in order."""
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python" or (
            language == "json" and '"system"' in code and '"attacker"' in code and "…" not in code
        ):
            yield language, code
        elif language == "sh":
            yield from ((language, line) for line in code.splitlines() if line.startswith("escarmouche "))


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, code in examples(page):
        if language == "python":
            exec(code, names)
        elif language == "json":
            assert escarmouche.resolve(json.loads(code))["steps"]
        else:
            words = shlex.split(code, comments=True)[1:]
            redirected = words[-2:-1] == [">"]
            capsys.readouterr()
            assert main(words[:-2] if redirected else words) == 0, code
            if redirected:
                Path(words[-1]).write_text(capsys.readouterr().out, "utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []
