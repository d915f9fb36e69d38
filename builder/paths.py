"""Where things are in the checkout, and the names that a deployment takes."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDER = ROOT / "builder"
ENGINE = ROOT / "engine"
WEB = ROOT / "web"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
VENV_PYTHON = VENV_BIN / ("python.exe" if os.name == "nt" else "python")
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"

# The site shares its folder with other people's files: these three are the only names that it adds there.
WIKI_PAGE = "calculateur-nephilim-NL-combat.html"
PACK_LIST = "escarmouche-packs.txt"
"""The administrator's own file: no build writes or removes it."""
SERVICE_WORKER = "escarmouche-sw.js"
APP_FOLDER = "escarmouche/"

APP_PAGE = APP_FOLDER + "index.html"
ASSETS = APP_FOLDER + "assets/"
SINGLE_FILE = "escarmouche.html"
