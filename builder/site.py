"""The build, from the checkout to dist/."""

from pathlib import Path

from builder import hosted, runtime, scripts, single_file, wheels
from builder.files import write, write_tree
from builder.page import Parts
from builder.paths import APP_FOLDER, PACK_LIST, SINGLE_FILE
from builder.settings import Settings


def build(dist: Path, settings: Settings, *, site_only: bool = False) -> None:
    """Write `dist`/site, the single file and the wheel. `site_only` leaves out the last two, and the site's download."""
    wheel = wheels.source_wheel()
    parts = Parts(settings, runtime.build(wheel), scripts.bundle())
    site = hosted.site(parts)
    if not site_only:
        site[APP_FOLDER + SINGLE_FILE] = single_file.build(parts)
        write(dist / SINGLE_FILE, site[APP_FOLDER + SINGLE_FILE])
        for stale in set(dist.glob("escarmouche-*.whl")) - {dist / wheel.name}:
            stale.unlink()
        write(dist / wheel.name, wheel.content)
    write_tree(dist / "site", site, spared=PACK_LIST)
