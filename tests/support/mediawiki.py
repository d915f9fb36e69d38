"""A real MediaWiki on SQLite, with the site copied into its /tools/ and the article's frame at the foot of a page."""

import contextlib
import os
import secrets
import shutil
import subprocess

from builder.browsers import MEDIAWIKI
from builder.paths import WIKI_PAGE
from tests.support.hosting import FRAME, documented, free_port, listening

TEXT = "Un paragraphe de règles, pour que le calculateur soit loin sous la ligne de flottaison.\n\n" * 200


def _maintain(script, *arguments, **options):
    done = subprocess.run(
        ["php", MEDIAWIKI / "maintenance" / script, *arguments], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr


def _environment(folder):
    return os.environ | {"MW_CONFIG_FILE": str(folder / "LocalSettings.php"), "MW_INSTALL_PATH": str(MEDIAWIKI)}


def edit(folder, title, text):
    """Save a page of the wiki that is `running` in this folder."""
    _maintain("edit.php", title, input=text, env=_environment(folder))


@contextlib.contextmanager
def running(site, folder):
    """Give the addresses of two articles: "same-origin" and "cross-origin", after where their frame comes from.

    The first has the frame of the real article, and the second that of docs/hosting.md.
    """
    port = free_port()
    origin, root, settings = f"http://127.0.0.1:{port}", folder / "www", folder / "LocalSettings.php"
    shutil.copytree(site, root / "tools")
    for name in ("index.php", "load.php", "resources", "skins"):
        (root / name).symlink_to(MEDIAWIKI / name)

    environment = _environment(folder)
    database = ("--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", f"--pass={secrets.token_hex()}")
    address = (f"--server={origin}", "--scriptpath=", "--lang=fr", "--skins=Vector,MinervaNeue")
    _maintain("install.php", *database, *address, "Wiki", "Admin", env=environment)
    with settings.open("a") as file:
        file.write(f"\n$wgRawHtml = true;\n$wgJobRunRate = 0;\n$wgCacheDirectory = '{folder}';\n")
        file.write("wfLoadExtension('ParserFunctions');\n")
    embeds = {
        "same-origin": f"<html>{FRAME.format(f'{origin}/tools/{WIKI_PAGE}')}</html>",
        "cross-origin": documented("html").replace('src="/', f'src="http://localhost:{port}/'),
    }
    for title, embed in embeds.items():
        edit(folder, title, f"{TEXT}== Calculateur ==\n{embed}")

    command = ["php", "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{port}", "-t", root]
    with listening(command, port, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        yield {title: f"{origin}/index.php?title={title.capitalize()}" for title in embeds}
