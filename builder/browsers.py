"""Finding, or else installing, the programs that the tests drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

from builder.paths import CACHE
from builder.shell import BuildError, run

CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
UNWANTED_FEATURES = (
    # Each new window would spend a second of processor time preparing an address bar that nobody sees.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # This list replaces Playwright's own, so it repeats what steadies navigation and keeps Chromium off the network.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "HttpsUpgrades"),
    *("HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect", "LensOverlay", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "Translate"),
)
MEDIAWIKI = Path(os.environ.get("ESCARMOUCHE_MEDIAWIKI", "/usr/share/mediawiki"))
APACHE_MODULES = Path("/etc/apache2/mods-available")
CONDA_PREFIX = CACHE / "conda"
GECKODRIVER = "geckodriver=0.37.1"


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("ESCARMOUCHE_CHROMIUM"):
        if not shutil.which(chosen):
            raise BuildError(f"ESCARMOUCHE_CHROMIUM is {chosen!r}, which is not a program: correct it or unset it.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, (*CHROMIUM_NAMES, playwright.chromium.executable_path))), None)


def launch_chromium(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(**launch_options(playwright, *arguments))


def launch_options(playwright: Playwright, *arguments: str) -> dict[str, Any]:
    executable = find_chromium(playwright)
    if not executable:
        raise BuildError("No Chromium was found: `python3 build.py test` installs one.")
    quiet = f"--disable-features={','.join(UNWANTED_FEATURES)}"
    return {"executable_path": executable, "args": [quiet, *arguments]}


def ensure_chromium() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
        print("Installing Chromium…", flush=True)
        if not _apt_install(["chromium"]) or not find_chromium(playwright):
            advice = "Install Chromium or Chrome, or set ESCARMOUCHE_CHROMIUM to its path."
            run(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium", advice=advice)


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(CONDA_PREFIX / "bin/geckodriver")


def find_server(name: str) -> str | None:
    """Debian only puts /usr/sbin on root's PATH."""
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def ensure_the_others() -> None:
    """Firefox, WebKitGTK, their drivers, MediaWiki with PHP and SQLite, nginx and Apache."""
    present = {
        "firefox-esr": find_firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "mediawiki": MEDIAWIKI.is_dir(),
        "nginx": find_server("nginx"),
        "apache2": find_server("apache2") and APACHE_MODULES.is_dir(),
        "php-cli": shutil.which("php"),
        "php-sqlite3": shutil.which("php") and "pdo_sqlite" in run("php", "-m"),
    }
    if missing := [package for package, found in present.items() if not found]:
        print(f"Installing {', '.join(missing)}…", flush=True)
        if not _apt_install(missing):
            raise BuildError(f"--all needs these Debian packages: sudo apt-get install {' '.join(missing)}")
    if not find_geckodriver():
        if not shutil.which("micromamba"):
            raise BuildError("--all needs geckodriver: put it on the PATH, or micromamba, which can install it.")
        print("Installing geckodriver…", flush=True)
        run("micromamba", "create", "--yes", "--prefix", CONDA_PREFIX, "--channel", "conda-forge", GECKODRIVER)


def _apt_install(packages: list[str]) -> bool:
    """Only as root, as in a container: this never asks for a password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=environment)
    install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
    return subprocess.run(install, env=environment, stdout=subprocess.DEVNULL).returncode == 0
