"""Filling in web/index.html, the template of all three deliveries."""

import json
from dataclasses import dataclass

from builder.paths import WEB
from builder.runtime import Runtime
from builder.scripts import Scripts, prerender
from builder.settings import Settings
from builder.shell import BuildError

# Shown by the style sheet after a while, unless a script has run. With no script at all, nothing else can speak.
NO_SCRIPT_NOTICE = """<p id="no-script" class="notice error">Le calculateur n’a pas démarré : JavaScript est désactivé,
bloqué par la politique de sécurité du site (CSP), ou ses fichiers manquent sur le serveur. Autorisez-le ou prévenez
l’administrateur du site, puis rechargez la page. <span lang="en">The calculator did not start: JavaScript is off,
blocked by the site’s security policy (CSP), or its files are missing from the server. Allow it or tell the site’s
administrator, then reload the page.</span></p>"""


@dataclass(frozen=True)
class Parts:
    """What every delivery is made of."""

    settings: Settings
    runtime: Runtime
    scripts: Scripts


def config(parts: Parts, delivery: str, **addresses: str | None) -> dict[str, object]:
    """What web/runtime/config.js reads."""
    return {
        "delivery": delivery,
        "articleUrl": parts.settings.article_url,
        "publicUrl": parts.settings.public_url,
        "guideUrl": None,
        **addresses,
        "prebuilt": parts.runtime.prebuilt,
    }


def archives(runtime: Runtime) -> dict[str, bytes]:
    """The runtime's files, by the names under which the worker asks for them."""
    first = {"python.wasm": runtime.wasm, "stdlib.zip": runtime.stdlib, "engine.whl": runtime.wheel.content}
    return first | {f"{pack}.zip": content for pack, content in runtime.packs.items()}


def manifest(runtime: Runtime, files: dict[str, dict[str, object]], **more: object) -> str:
    """The Manifest of web/runtime/types.js."""
    return data("manifest", {"files": files, "wheelName": runtime.wheel.name, "lockInfo": runtime.lock_info, **more})


def data(name: str, value: object) -> str:
    """JSON in an element that is not run, so that the strictest CSP allows it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="escarmouche-{name}">{text}</script>'


def fill(page_config: dict[str, object], head: list[str], foot: list[str]) -> bytes:
    """Data goes at the foot, so that the form is drawn before it has all arrived."""
    text = (WEB / "index.html").read_text("utf-8")
    replacements = {
        "<html": f'<html data-delivery="{page_config["delivery"]}"',
        "</body>": "\n".join([data("config", page_config), *foot, "</body>"]),
        "<!-- prerender -->": NO_SCRIPT_NOTICE + prerender(page_config),
        "<!-- head -->": "\n".join(head),
    }
    for mark, replacement in replacements.items():
        if mark not in text:
            raise BuildError(f"web/index.html has no {mark}: put it back, the build fills it in.")
        text = text.replace(mark, replacement, 1)
    return text.encode()
