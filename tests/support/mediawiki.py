"""A real MediaWiki on SQLite, with the site copied into its /tools/ and the article's frame at the foot of a page."""

import contextlib
import os
import secrets
import shutil
import socket
import subprocess
import time

from builder.browsers import MEDIAWIKI
from builder.paths import WIKI_PAGE
from tests.support.hosting import FRAME

TEXT = "Un paragraphe de règles, pour que le calculateur soit loin sous la ligne de flottaison.\n\n" * 200


def _maintain(script, *arguments, **options):
    done = subprocess.run(
        ["php", MEDIAWIKI / "maintenance" / script, *arguments], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr


@contextlib.contextmanager
def running(site, folder):
    """Give the addresses of two articles: "same-origin" and "cross-origin", after where their frame comes from."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    origin, root, settings = f"http://127.0.0.1:{port}", folder / "www", folder / "LocalSettings.php"
    shutil.copytree(site, root / "tools")
    for name in ("index.php", "load.php", "resources", "skins"):
        (root / name).symlink_to(MEDIAWIKI / name)

    environment = os.environ | {"MW_CONFIG_FILE": str(settings), "MW_INSTALL_PATH": str(MEDIAWIKI)}
    database = ("--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", f"--pass={secrets.token_hex()}")
    address = (f"--server={origin}", "--scriptpath=", "--lang=fr", "--skins=Vector,MinervaNeue")
    _maintain("install.php", *database, *address, "Wiki", "Admin", env=environment)
    with settings.open("a") as file:
        file.write(f"\n$wgRawHtml = true;\n$wgJobRunRate = 0;\n$wgCacheDirectory = '{folder}';\n")
    hosts = {"same-origin": origin, "cross-origin": f"http://localhost:{port}"}
    for title, host in hosts.items():
        frame = FRAME.format(f"{host}/tools/{WIKI_PAGE}")
        _maintain("edit.php", title, input=f"{TEXT}== Calculateur ==\n<html>{frame}</html>", env=environment)

    command = ["php", "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{port}", "-t", root]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_for(server, port)
            yield {title: f"{origin}/index.php?title={title.capitalize()}" for title in hosts}
        finally:
            server.terminate()


def _wait_for(server, port):
    while server.poll() is None:
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise AssertionError(f"PHP's server exited with status {server.returncode}.")
