"""Driving the built page. Where a `page` is expected, a frame will do, but for `open_ready`."""

from builder.paths import NODE_MODULES
from escarmouche.calculator.links import write_link

AXE = NODE_MODULES / "axe-core/axe.min.js"


def wait_settled(page):
    """Wait until the engine is "ready" or "failed", and say which."""
    return page.wait_for_selector("html[data-engine=ready], html[data-engine=failed]", state="attached").get_attribute(
        "data-engine"
    )


def wait_ready(page):
    """Wait for `data-engine="ready"`. If the engine fails instead, fail at once with the page's message."""
    assert wait_settled(page) == "ready", page.locator(".notice.error:visible").all_inner_texts()


def open_ready(page, url):
    """Go to `url`, wait for the engine, and return the page."""
    page.goto(url)
    wait_ready(page)
    return page


def field(page, name):
    return page.locator(f'[name="{name}"]')


def show_attack(page):
    """Go to « Une attaque », from any view."""
    page.click("[data-view=round]")
    page.click("[data-mode=attack]")
    page.wait_for_selector("#swap")


def open_attack(page, scenario):
    """Follow a `#s=` link, without loading the page again."""
    page.evaluate(
        "(link) => { history.pushState(null, '', `#s=${link}`); dispatchEvent(new HashChangeEvent('hashchange')) }",
        write_link(scenario),
    )
    page.wait_for_function("() => history.state?.draft")
    page.wait_for_selector("#swap")
    return page


def reply(page, name, payload):
    """What the page's engine answers: `{"ok": value}` or `{"error": {"field", "code", "message"}}`."""
    return page.evaluate(
        """([name, payload]) => window.escarmouche.call(name, payload).then(
            (ok) => ({ok}), ({field, code, message}) => ({error: {field, code, message}}))""",
        [name, payload],
    )


def call(page, name, payload):
    """The value that the page's engine answers. A refusal fails the test."""
    answer = reply(page, name, payload)
    assert "error" not in answer, answer["error"]
    return answer["ok"]


def assert_accessible(page):
    """Fail with whatever axe-core finds in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8") + ";null")
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
    found = [f"{v['id']}: {node['html']}\n{node['failureSummary']}" for v in violations for node in v["nodes"]]
    assert not found, "\n\n".join(found)
