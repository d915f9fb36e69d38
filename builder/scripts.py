"""The page's JavaScript and CSS, bundled by esbuild, and its first screen, rendered under Node."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

from builder.cache import cached, recipe
from builder.files import Files, read_tree
from builder.paths import BUILDER, WEB
from builder.shell import run


@dataclass(frozen=True)
class Scripts:
    hosted: Files
    """By hashed name."""
    first: list[str]
    """The application's entry, then the other hosted scripts that it needs before it can run."""
    whole_app: bytes
    """The application in one piece, for the single file."""
    service_worker: bytes
    packages: list[str]
    """The npm packages whose code is in all of the above."""

    def named(self, entry: str) -> str:
        """The hashed name of an entry point: `style`, `guard`, `worker` or `pyodide`."""
        return next(name for name in self.hosted if name.startswith(f"{entry}-"))


def bundle() -> Scripts:
    def make() -> Files:
        with tempfile.TemporaryDirectory() as folder:
            run("node", BUILDER / "node/bundle.js", folder)
            return read_tree(Path(folder))

    made = cached("scripts", [recipe(), read_tree(WEB)], make)
    return Scripts(
        hosted={name.removeprefix("hosted/"): content for name, content in made.items() if name.startswith("hosted/")},
        first=json.loads(made["first.json"]),
        whole_app=made["inline/app.js"],
        service_worker=made["inline/service-worker.js"],
        packages=json.loads(made["packages.json"]),
    )


def prerender(config: dict[str, object]) -> str:
    """The HTML of `page(config)` in web/prerender.js."""
    text = json.dumps(config | {"framed": False})

    def make() -> Files:
        with tempfile.TemporaryDirectory() as folder:
            return {"html": run("node", BUILDER / "node/prerender.js", folder, stdin=text).encode()}

    return cached(f"prerender-{config['delivery']}", [recipe(), read_tree(WEB), text.encode()], make)["html"].decode()
