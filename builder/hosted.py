"""The hosted site: the wiki's page, the full application, their hashed assets and the service worker."""

import base64
import hashlib
import json
import posixpath

from builder import documents, page
from builder.files import Files, fingerprint, hashed_name, read_tree
from builder.paths import APP_FOLDER, APP_PAGE, ASSETS, PACK_LIST, SERVICE_WORKER, SINGLE_FILE, WEB, WIKI_PAGE

PAGES = {"wiki": WIKI_PAGE, "app": APP_PAGE}
VERSION_MARK = "@escarmouche-version@"


class Assets:
    """The files under assets/, each known by a plain name and stored under a hashed one."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, content: bytes, stored_as: str | None = None) -> str:
        self.names[name] = stored_as or hashed_name(name, content)
        self.files[ASSETS + self.names[name]] = content
        return self.names[name]

    def path(self, name: str) -> str:
        return ASSETS + self.names[name]


def site(parts: page.Parts) -> Files:
    assets = _assets(parts)
    drafts = {path: _page(parts, assets, delivery) for delivery, path in PAGES.items()}
    version = fingerprint(drafts, assets.files, parts.scripts.service_worker)
    pages = {path: draft.replace(VERSION_MARK.encode(), version.encode()) for path, draft in drafts.items()}
    release = {
        "version": version,
        "wikiPage": WIKI_PAGE,
        "appFolder": APP_FOLDER,
        "appPage": APP_PAGE,
        "assetsFolder": ASSETS,
        "assets": {path: _integrity(content) for path, content in sorted(assets.files.items())},
    }
    service_worker = f"const RELEASE = {json.dumps(release, indent=2)};\n".encode() + parts.scripts.service_worker
    # In the order in which to write them: nothing appears before the files that it names.
    return assets.files | pages | {SERVICE_WORKER: service_worker}


def _assets(parts: page.Parts) -> Assets:
    assets = Assets()
    for stored_as, content in parts.scripts.hosted.items():
        assets.add(stored_as, content, stored_as)
    for name, content in page.archives(parts.runtime).items():
        assets.add(name, content, hashed_name(f"{name}.gz", content))
    for name, content in read_tree(WEB / "icons").items():
        assets.add(name, content)
    stylesheet = assets.add("document.css", documents.STYLE.read_bytes())
    for name, content in documents.render(parts.scripts.packages, stylesheet).items():
        assets.add(f"{name}.html", content)
    assets.add("manifest.json", _web_manifest(assets))
    return assets


def _web_manifest(assets: Assets) -> bytes:
    manifest = json.loads((WEB / "manifest.json").read_bytes())
    for icon in manifest["icons"]:
        icon["src"] = assets.names[posixpath.basename(icon["src"])]
    return json.dumps(manifest, ensure_ascii=False).encode()


def _page(parts: page.Parts, assets: Assets, delivery: str) -> bytes:
    def link(path: str) -> str:
        """Every address is relative, so that the site works under any base path."""
        return posixpath.relpath(f"/{path}", posixpath.dirname(f"/{PAGES[delivery]}"))

    def url(name: str) -> str:
        return link(assets.path(name))

    def described(name: str) -> dict[str, object]:
        return {"url": url(name), "size": len(assets.files[assets.path(name)])}

    scripts = parts.scripts
    entry, *imports = scripts.first
    files = {name: described(name) for name in page.archives(parts.runtime)}
    files |= {f"{name}.js": described(scripts.named(name)) for name in ("worker", "pyodide")}
    offline = {"script": link(SERVICE_WORKER), "scopes": [link(APP_FOLDER) + "/", link(WIKI_PAGE)]}
    manifest = page.manifest(
        parts.runtime, files, app=[described(name) for name in scripts.first], offline=offline, version=VERSION_MARK
    )
    head = [
        f'<link rel="icon" href="{url("icon.svg")}" type="image/svg+xml">',
        # With these two first, the worker waits for nothing else: see web/runtime/head-start.js.
        manifest,
        f'<script src="{url(scripts.named("guard"))}"></script>',
        f'<link rel="stylesheet" href="{url(scripts.named("style"))}">',
        f'<script type="module" src="{url(entry)}"></script>',
        *(f'<link rel="modulepreload" href="{url(name)}">' for name in imports),
    ]
    if delivery == "app":
        head.append(f'<link rel="manifest" href="{url("manifest.json")}">')
        head.append(f'<link rel="apple-touch-icon" href="{url("icon-192.png")}">')
    config = page.config(
        parts,
        delivery,
        fullAppUrl=link(APP_PAGE),
        downloadUrl=link(APP_FOLDER + SINGLE_FILE),
        packListUrl=link(PACK_LIST),
        **{
            f"{name}Url": url(f"{name}.html")
            for name in ("notices", *documents.GUIDES)
            if f"{name}.html" in assets.names
        },
    )
    return page.fill(config, head, [])


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
