"""A web server that a test can break, update and switch off. The site is in /tools/, as on the wiki."""

import contextlib
import re
import shutil
import socket
import subprocess
import threading
import time
from fnmatch import fnmatch

from builder.paths import APP_PAGE, ROOT, SINGLE_FILE, WIKI_PAGE
from builder.server import Reply, serving, static

# As in the wiki's article: 400 px tall, no scrolling, and a listener that only exists once the frame has loaded.
FRAME = """<iframe title="Calculateur" src="{}" width="100%" height="400" style="border:none;" scrolling="no"
onload="var f=this;window.addEventListener('message',function(e){{
if(e.data&&e.data.nephCalcHeight)f.style.height=e.data.nephCalcHeight+'px'}})"></iframe>"""


def documented(language):
    """The block of docs/hosting.md in this language, as a reader would copy it."""
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.M | re.S)
    [block] = [text for found, text in blocks if found == language]
    return block


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def listening(command, port, **options):
    """Run a server, from when it answers on `port`."""
    with subprocess.Popen(command, **options) as server:
        try:
            while True:
                assert server.poll() is None, f"{command[0]} exited with status {server.returncode}."
                with contextlib.suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield
        finally:
            server.terminate()


class Host:
    def __init__(self, site, root):
        self.root, self.tools = root, root / "tools"
        shutil.copytree(site, self.tools, ignore=shutil.ignore_patterns(SINGLE_FILE))
        self.requests = []
        """The path of each request so far."""
        self.faults = {}
        """From a pattern of paths, such as `*/python-*`, to a function that alters the reply."""
        self.drops_html = False
        """Whether `name.html` redirects to `name`, and `index.html` to its folder."""
        self._gates = []
        self._running = contextlib.ExitStack()
        self.origin = self._running.enter_context(serving(self._respond))
        self.other_origin = self.origin.replace("127.0.0.1", "localhost")
        """The same server, as another site."""
        self.app_url, self.wiki_url = f"{self.origin}/tools/{APP_PAGE}", f"{self.origin}/tools/{WIKI_PAGE}"

    def _respond(self, path):
        self.requests.append(path)
        if self.drops_html and path.endswith(".html"):
            return Reply(308, headers={"Location": path.removesuffix(".html").removesuffix("index")})
        if self.drops_html and (self.root / f"{path[1:]}.html").is_file():
            path += ".html"
        reply = static(self.root, path)
        for pattern, alter in list(self.faults.items()):
            if fnmatch(path, pattern):
                reply = alter(reply)
        return reply

    def asked_for(self, pattern):
        return [path for path in self.requests if fnmatch(path, pattern)]

    def hold(self, pattern):
        """Keep these files waiting until the function that this returns is called."""
        gate = threading.Event()
        self._gates.append(gate)
        self.faults[pattern] = lambda reply: gate.wait() and reply
        return gate.set

    def article(self, frame_url, above=0):
        """Publish a page that embeds the calculator below `above` pixels of text, and give its address."""
        body = f'<div style="height:{above}px"></div>{FRAME.format(frame_url)}'
        (self.root / "article.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{body}', "utf-8")
        return f"{self.origin}/article.html"

    def stop(self):
        for gate in self._gates:
            gate.set()
        self._running.close()


def missing(reply):
    return Reply(404)


def truncated(reply):
    """As after an interrupted copy: the server sends all that it has."""
    return Reply(200, reply.body[: len(reply.body) // 2], reply.headers)


def cut_off(reply):
    """As when the connection drops: the server announced more."""
    return with_header("Content-Length", str(len(reply.body)))(truncated(reply))


def appending(text):
    return lambda reply: Reply(reply.status, reply.body + text.encode(), reply.headers)


def with_header(name, value):
    return lambda reply: Reply(reply.status, reply.body, reply.headers | {name: value})
