"""The whole application as one HTML file, which works from file:// with no network."""

import base64

from builder import documents, page
from builder.cache import cached
from builder.files import compress
from builder.paths import WEB
from builder.shell import BuildError

MOST_BYTES = 10_000_000


def build(parts: page.Parts) -> bytes:
    scripts = parts.scripts

    def hosted(entry: str) -> bytes:
        return scripts.hosted[scripts.named(entry)]

    loader = cached("loader", [hosted("pyodide")], lambda: {"pyodide.js": compress(hosted("pyodide"))})
    files = {name: _embedded("application/gzip", gz) for name, gz in (page.archives(parts.runtime) | loader).items()}
    # On file://, Chromium starts a module worker from a data: URL, and from nothing else.
    files["worker.js"] = _embedded("text/javascript", hosted("worker"))
    texts = {name: content.decode() for name, content in documents.render(scripts.packages, None).items()}
    icon = _embedded("image/svg+xml", (WEB / "icons/icon.svg").read_bytes())["url"]
    head = [
        f'<link rel="icon" href="{icon}">',
        f"<style>{hosted('style').decode()}</style>",
        f"<script>{_inline(hosted('guard'))}</script>",
    ]
    foot = [
        page.data("documents", texts),
        page.manifest(parts.runtime, files),
        f'<script type="module">{_inline(scripts.whole_app)}</script>',
    ]
    # The addresses of the documents are made by the page: here, they only have to exist for their links to be drawn.
    addresses = {f"{name}Url": "#" for name in texts}
    config = page.config(parts, "file", fullAppUrl=parts.settings.public_url, downloadUrl=None, **addresses)
    content = page.fill(config, head, foot)
    if len(content) > MOST_BYTES:
        raise BuildError(
            f"The single file weighs {len(content):,} bytes, over its limit of {MOST_BYTES:,}: "
            "look for a heavy new import in the engine, or a large picture in the guide."
        )
    return content


def _embedded(media_type: str, content: bytes) -> dict[str, object]:
    return {"url": f"data:{media_type};base64,{base64.b64encode(content).decode()}", "size": len(content)}


def _inline(script: bytes) -> str:
    """esbuild escapes `</script`, but `<!--` too changes how the rest of a script element is parsed."""
    return script.decode().replace("<!--", "\\x3C!--")
