"""`serve`: the built site, in the developer's browser."""

import contextlib
import threading
import webbrowser
from pathlib import Path

from builder.paths import APP_FOLDER, APP_PAGE, WIKI_PAGE
from builder.server import Reply, serving, static
from builder.shell import BuildError

USUAL_PORT = 8000


def serve(site: Path, port: int | None, *, open_browser: bool) -> None:
    """Serve until interrupted. With no `port`, take the usual one, or any other if it is busy."""

    def respond(path: str) -> Reply:
        return Reply(302, headers={"Location": f"/{APP_FOLDER}"}) if path == "/" else static(site, path)

    with contextlib.ExitStack() as stack:
        try:
            origin = stack.enter_context(serving(respond, USUAL_PORT if port is None else port))
        except (OSError, OverflowError) as error:
            if port is not None:
                raise BuildError(f"Cannot listen on port {port} ({error}): choose another with --port.") from error
            origin = stack.enter_context(serving(respond))
        print(f"Escarmouche:     {origin}/{APP_PAGE}\nThe wiki's page: {origin}/{WIKI_PAGE}\nCtrl+C stops.", flush=True)
        if open_browser:
            webbrowser.open(f"{origin}/{APP_PAGE}")
        forever = threading.Event()
        while not forever.wait(1):  # On Windows, Ctrl+C does not interrupt a wait without a time limit.
            pass
