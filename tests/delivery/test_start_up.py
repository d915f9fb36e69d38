"""What is on screen before the runtime, and what each page downloads."""

import gzip
import re
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

from escarmouche.games import NAMES
from tests.support import form
from tests.support.page import assert_accessible, call, open_ready, wait_ready


def test_the_example_is_there_before_any_script_and_an_edit_made_then_is_kept(page, host):
    release_app, release_python = host.hold("*/app-*.js"), host.hold("*/python-*")
    page.goto(host.app_url, wait_until="commit")
    expect(page.locator(form.HIT)).to_have_text(form.EXAMPLE_HIT)
    expect(page.locator("#verdict")).to_be_visible()
    form.edit(page)
    expect(page.locator(form.HIT)).to_be_hidden()
    expect(page.locator("#verdict")).to_be_hidden()

    release_app()
    expect(page.locator("progress")).to_be_visible()
    expect(page.locator(form.SKILL)).to_have_value(form.EDITED_SKILL)
    expect(page.locator(form.HIT)).to_be_hidden()

    release_python()
    form.expect_edit_answered(page)


def test_python_starts_without_waiting_for_the_application_which_takes_it_over(page, host):
    release = host.hold("*/app-*.js")
    page.add_init_script("""window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({data}) => { window.said = data.type; });
        }
    }""")
    page.goto(host.app_url, wait_until="commit")
    page.wait_for_function("() => window.said === 'ready'")
    release()
    form.expect_alive(page)
    assert len(host.asked_for("*/worker-*")) == 1


def test_progress_follows_the_download(page, host):
    release = host.hold("*/python-*")
    page.goto(host.app_url)
    # The library and the wheel have arrived, and the interpreter, which is most of the bytes, has not.
    page.wait_for_function("() => document.querySelector('progress').value > 0.1")
    assert page.evaluate("document.querySelector('progress').value") < 0.4
    assert page.get_attribute("html", "data-engine") == "loading"
    expect(page.locator(form.HIT)).to_have_text(form.EXAMPLE_HIT)
    assert_accessible(page)
    release()
    wait_ready(page)
    expect(page.locator("progress")).to_have_count(0)


def test_the_wikis_page_is_nephilim_alone_and_downloads_only_its_round(page, host):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    open_ready(page, host.wiki_url)
    form.expect_alive(page)
    page.click("#roll")
    page.click("#language")
    page.wait_for_url("**#r=*")
    expect(page.locator("select[name=system]")).to_have_count(0)
    # The page asks for this hint only after a pause, which the test would otherwise race.
    request = {"scenario": call(page, "catalogue", {"system": "nephilim"})["example"]}
    call(page, "analysis.start", {"job": "hint", "task": "better_tactics", "request": request})
    archives = sorted(path.rpartition("/")[2].partition("-")[0] for path in host.asked_for("*.gz"))
    assert archives == ["engine", "python", "round", "stdlib"]
    assert asked
    assert all(url.startswith(f"{host.origin}/tools/") for url in asked)


def test_another_game_is_downloaded_when_it_is_first_used_and_only_then(page, host):
    open_ready(page, host.app_url)
    for game in list(NAMES)[1:]:
        assert not host.asked_for(f"*/{game}-*")
        for _ in range(2):
            assert call(page, "catalogue", {"system": game})["system"] == game
        assert len(host.asked_for(f"*/{game}-*")) == 1


def test_the_first_download_holds_nothing_of_the_round_or_of_packs(dist):
    [wheel] = (dist / "site/escarmouche/assets").glob("engine-*.whl.gz")
    names = ZipFile(BytesIO(gzip.decompress(wheel.read_bytes()))).namelist()
    assert "escarmouche/games/nephilim/odds.pyc" in names
    assert [name for name in names if re.search(r"/(round|arena|packs|fight|spells)(/|\.pyc)", name)] == []
