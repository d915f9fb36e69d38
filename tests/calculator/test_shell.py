"""The command line, run as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import escarmouche
from escarmouche.cli import main

ROOT = Path(__file__).parents[2]
MELEE = ROOT / "examples/nephilim-melee.json"


def run(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.json")), ids=lambda path: path.stem)
def test_examples(capsys, example):
    scenario = json.loads(example.read_text("utf-8"))
    assert json.loads(run(capsys, "odds", example, "--json")[1]) == escarmouche.odds(scenario)
    assert json.loads(run(capsys, "resolve", example, "--json")[1]) == escarmouche.resolve(scenario)


def test_readable_text_in_both_languages(capsys):
    assert run(capsys, "resolve", MELEE)[1].startswith("Critique\u00a0: 7 dommages physiques")
    assert run(capsys, "--lang", "en", "resolve", MELEE)[1].startswith("Critical: 7 physical damage")
    assert run(capsys, "odds", MELEE, "--lang", "en")[1].startswith("Hits 90% · Wounds 90% · Puts out 0%")
    assert "Sword, axe | 2 | 0" in run(capsys, "rules", "nephilim", "--lang", "en")[1]


def test_refusals(capsys, tmp_path):
    broken = tmp_path / "broken.json"
    broken.write_text('{"system": "nephilim",\n "attacker": }')
    status, out, _ = run(capsys, "resolve", broken, "--json", "--lang", "en")
    assert (status, json.loads(out)["error"]["code"]) == (2, "bad_json")
    assert "line 2" in out
    status, out, err = run(capsys, "odds", tmp_path / "absent.json")
    assert (status, out) == (2, "")
    assert "absent.json" in err


def test_utf16_on_standard_input_with_an_ascii_terminal():
    done = subprocess.run(
        [sys.executable, "-m", "escarmouche", "resolve", "-"],
        input=MELEE.read_text("utf-8").encode("utf-16"),
        env=os.environ | {"PYTHONPATH": str(ROOT / "engine"), "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert "réussite critique" in done.stdout.decode()
