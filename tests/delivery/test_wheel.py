"""The wheel, installed and run outside the checkout, with no Node."""

import json
import os
import shutil
import subprocess
import sys
import venv
from importlib import metadata

import pytest

from builder.paths import ROOT, VENV_BIN

SCENARIO = {"system": "nephilim", "attacker": {"skill": 6, "weapon": "epee"}, "defender": {"skill": 5}}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_file(dist, folder):
    return [*dist.glob("escarmouche-*-py3-none-any.whl")]


def git_url(dist, folder):
    """A repository of the files as they are now, committed or not."""
    clone = folder / "clone"
    shutil.copytree(ROOT / "engine", clone / "engine", ignore=shutil.ignore_patterns("__pycache__"))
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, clone)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), ("commit", "--no-verify", "--message=Test")):
        run("git", *identity, *command, cwd=clone)
    # The back end is the one pinned in .venv, so that the test needs no network.
    return ["--no-build-isolation", f"git+{clone.as_uri()}"]


def lend_dependencies(site_packages):
    """Those in .venv, so that pip needs no network. It still checks them against the wheel's pins."""
    for name in ("chardet", "et_xmlfile", "mwparserfromhell", "openpyxl"):
        for file in metadata.files(name):
            if ".." not in file.parts and file.suffix != ".pyc":
                (site_packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), site_packages / file)


@pytest.mark.parametrize("source", [built_file, git_url])
def test_it_installs_and_answers(dist, tmp_path, source):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "git-upload-pack"):
        (tools / name).symlink_to(shutil.which(name))
    without_node = {"env": os.environ | {"PATH": str(tools), "PYTHONPATH": ""}, "cwd": tmp_path}
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    scripts = home / VENV_BIN.name
    run(
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--no-index",
        "--no-deps",
        "-w",
        "wheels",
        *source(dist, tmp_path),
        **without_node,
    )
    lend_dependencies(next(home.glob("**/site-packages")))
    [wheel] = (tmp_path / "wheels").iterdir()
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-index", wheel, **without_node)

    # An unopposed blow at degree 6 hits on 1 to 60.
    answer = run(scripts / "escarmouche", "odds", "-", "--json", input=json.dumps(SCENARIO), **without_node)
    assert json.loads(answer)["hit"] == "3/5"
    workbook = ROOT / "tests/documents/samples/roster.xlsx"
    assert "Éloïse" in run(scripts / "escarmouche", "import", workbook, **without_node)
    script = f"import escarmouche; print(escarmouche.odds({SCENARIO})['hit'], escarmouche.__file__)"
    assert run(scripts / "python", "-c", script, **without_node).startswith(f"3/5 {home}")
