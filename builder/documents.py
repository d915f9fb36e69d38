"""The pages to read beside the application: the guides, and the credits with every bundled licence."""

import base64
import html
import mimetypes
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from builder import libraries
from builder.files import Files, unzip
from builder.paths import BUILDER, NODE_MODULES, ROOT
from builder.shell import BuildError
from builder.wheels import micropip_wheel

GUIDES = {
    "guide": ("Escarmouche : guide", ROOT / "docs/guide.fr.md"),
    "editors": ("Escarmouche : écrire pour le wiki", ROOT / "docs/wiki.fr.md"),
}
NOTICES = BUILDER / "notices"
STYLE = BUILDER / "document.css"


def render(packages: list[str], stylesheet: str | None) -> Files:
    """`notices`, and those of the `GUIDES` that exist. They link to `stylesheet`, or else hold their style."""
    style = (
        f'<link rel="stylesheet" href="{stylesheet}">' if stylesheet else f"<style>{STYLE.read_text('utf-8')}</style>"
    )
    documents = {"notices": _page("en", "Escarmouche: credits and licences", style, _notices(packages))}
    for name, (title, path) in GUIDES.items():
        if path.exists():
            documents[name] = _page("fr", title, style, _markdown(path))
    return documents


def _page(lang: str, title: str, style: str, body: str) -> bytes:
    return (
        f'<!doctype html>\n<html lang="{lang}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">\n'
        f"<title>{title}</title>\n{style}\n<main>\n{body}</main>\n</html>\n"
    ).encode()


def _markdown(path: Path) -> str:
    """Render a file so that it stands alone: pictures go inside it, and links to the checkout's files become text."""
    parser = MarkdownIt("commonmark").enable("table")
    tokens = parser.parse(path.read_text("utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = tokens[index + 1].content.lower()
            token.attrSet("id", "".join(c for c in title if c.isalnum() or c in " -_").replace(" ", "-"))
        for child in token.children or ():
            if child.type == "image":
                child.attrSet("src", _picture(path, str(child.attrs["src"])))
            elif child.type == "link_open" and not str(child.attrs["href"]).startswith(("http", "#")):
                del child.attrs["href"]
    return str(parser.renderer.render(tokens, parser.options, {}))


def _picture(document: Path, source: str) -> str:
    file = document.parent / unquote(source)
    if not file.is_file():
        raise BuildError(
            f"{document.name} shows {source}, which is not a file beside it: add it or remove the picture."
        )
    return f"data:{mimetypes.guess_type(file)[0]};base64,{base64.b64encode(file.read_bytes()).decode()}"


def _notices(packages: list[str]) -> str:
    texts = {"Escarmouche": (ROOT / "LICENSE").read_text("utf-8")}
    texts |= {path.stem: path.read_text("utf-8") for path in sorted(NOTICES.glob("*.txt"))}
    micropip = {
        name: content.decode() for name, content in unzip(micropip_wheel().content).items() if "LICENSE" in name
    }
    texts["micropip (Mozilla Public License 2.0)"] = next(t for name, t in micropip.items() if ".dist-info/" in name)
    texts["packaging, inside micropip"] = micropip["micropip/_vendored/packaging/LICENSE.BSD"]
    texts |= libraries.licences()
    for package in packages:
        if package not in map(str.lower, texts):
            texts[package] = _licence_of(package)
    sections = (f"<h2>{html.escape(name)}</h2>\n<pre>{html.escape(text)}</pre>\n" for name, text in texts.items())
    return _markdown(ROOT / "CREDITS.md") + "<h1>Licences</h1>\n" + "".join(sections)


def _licence_of(package: str) -> str:
    for path in sorted((NODE_MODULES / package).iterdir()):
        if path.name.lower().startswith(("license", "licence")):
            return path.read_text("utf-8")
    raise BuildError(f"The page bundles {package}, which has no licence file: add builder/notices/{package}.txt.")
