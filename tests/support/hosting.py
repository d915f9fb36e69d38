"""A web server that a test can break, update and switch off. The site is in /tools/, as on the wiki."""

import contextlib
import shutil
import threading
from fnmatch import fnmatch

from builder.paths import APP_PAGE, SINGLE_FILE, WIKI_PAGE
from builder.server import Reply, serving, static

# As in the wiki's article: 400 px tall, no scrolling, and a listener that only exists once the frame has loaded.
FRAME = """<iframe title="Calculateur" src="{}" width="100%" height="400" style="border:none;" scrolling="no"
onload="var f=this;window.addEventListener('message',function(e){{
if(e.data&&e.data.nephCalcHeight)f.style.height=e.data.nephCalcHeight+'px'}})"></iframe>"""


class Host:
    def __init__(self, site, root):
        self.root, self.tools = root, root / "tools"
        shutil.copytree(site, self.tools, ignore=shutil.ignore_patterns(SINGLE_FILE))
        self.requests = []
        """The path of each request so far."""
        self.faults = {}
        """From a pattern of paths, such as `*/python-*`, to a function that alters the reply."""
        self._gates = []
        self._running = contextlib.ExitStack()
        self.origin = self._running.enter_context(serving(self._respond))
        self.other_origin = self.origin.replace("127.0.0.1", "localhost")
        """The same server, as another site."""
        self.app_url, self.wiki_url = f"{self.origin}/tools/{APP_PAGE}", f"{self.origin}/tools/{WIKI_PAGE}"

    def _respond(self, path):
        self.requests.append(path)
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


def with_header(name, value):
    return lambda reply: Reply(reply.status, reply.body, reply.headers | {name: value})
