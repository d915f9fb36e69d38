"""The two addresses that differ from one deployment to another."""

import tomllib
from dataclasses import dataclass
from urllib.parse import urlsplit

from builder.paths import ROOT
from builder.shell import BuildError


@dataclass(frozen=True)
class Settings:
    article_url: str
    """The wiki's combat article, to whose sections the explanations link."""
    public_url: str
    """The hosted application, to which links shared from the single file point."""


def load(article_url: str | None = None, public_url: str | None = None) -> Settings:
    """Read `[tool.escarmouche]` in pyproject.toml. An argument overrides its setting."""
    table = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["escarmouche"]
    return Settings(
        article_url=_address("article-url", article_url or table["article-url"]),
        public_url=_address("public-url", public_url or table["public-url"]),
    )


def _address(name: str, url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.netloc or "#" in url:
        raise BuildError(f"{name} is {url!r}: give a full address that starts with https:// or http:// and has no #.")
    return url
