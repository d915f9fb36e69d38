"""A static web server on the loopback, for `serve`, the tests and the benchmark."""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

# Not `mimetypes`: it reads the system's own table, which on Windows often has scripts wrong.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wasm": "application/wasm",
    ".gz": "application/gzip",
}


@dataclass
class Reply:
    status: int = 200
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


Responder = Callable[[str], Reply]
"""From the path of a request to its reply."""


def static(folder: Path, path: str) -> Reply:
    """What a plain web server whose root is `folder` answers."""
    file = (folder / path.lstrip("/")).resolve()
    if file.is_dir() and not path.endswith("/"):
        return Reply(301, headers={"Location": f"{PurePosixPath(path).name}/"})
    if file.is_dir():
        file /= "index.html"
    if not file.is_file() or not file.is_relative_to(folder.resolve()):
        return Reply(404, b"Not found", {"Content-Type": "text/plain"})
    media_type = MEDIA_TYPES.get(file.suffix, "application/octet-stream")
    return Reply(200, file.read_bytes(), {"Content-Type": media_type, "Cache-Control": "no-cache"})


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in the middle of a download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            sys.excepthook(*sys.exc_info())


@contextlib.contextmanager
def serving(
    respond: Responder, port: int = 0, pace: Callable[[bytes], Iterable[bytes]] = lambda body: [body]
) -> Iterator[str]:
    """Serve in the background and give the origin. Port 0 is any free one. `pace` gives out a body piece by piece."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            reply = respond(unquote(urlsplit(self.path).path))
            self.send_response(reply.status)
            for name, value in ({"Content-Length": str(len(reply.body))} | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.writelines(pace(reply.body))

        def log_message(self, format: str, *args: object) -> None:
            """Requests are not logged."""

    with _Server(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
