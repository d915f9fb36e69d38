"""Chromium, Firefox and WebKit behind the few verbs that the cross-browser tests need."""

import contextlib
import os
import shutil
import subprocess
import time

from selenium import webdriver
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from builder import browsers

PATIENCE_S = 90


class Driver:
    """Subclasses give `goto(url)`, `enter_frame()`, `leave_frame()`, `fill(selector, text)` and `value(expression)`."""

    def until(self, expression):
        """Wait for a JavaScript expression to be true. It may throw meanwhile, as when an element is not there yet."""
        deadline = time.monotonic() + PATIENCE_S
        while not self.value(f"(() => {{ try {{ return Boolean({expression}) }} catch {{}} }})()"):
            assert time.monotonic() < deadline, f"{expression} stayed false. The page says: {self.notices()}"
            time.sleep(0.1)

    def notices(self):
        return self.value("document.querySelector('#status, [role=alert]')?.innerText")

    def wait_ready(self):
        self.until("['ready', 'failed'].includes(document.documentElement.dataset.engine)")
        assert self.value("document.documentElement.dataset.engine") == "ready", self.notices()


class Playwright(Driver):
    def __init__(self, page):
        self.page = self.scope = page

    def goto(self, url):
        self.page.goto(url)
        self.leave_frame()

    def enter_frame(self):
        self.scope = self.page.query_selector("iframe").content_frame()

    def leave_frame(self):
        self.scope = self.page

    def fill(self, selector, text):
        self.scope.fill(selector, text)

    def value(self, expression):
        return self.scope.evaluate(f"async () => {expression}")


class Selenium(Driver):
    def __init__(self, session):
        self.session = session
        session.set_script_timeout(PATIENCE_S)
        session.set_page_load_timeout(PATIENCE_S)

    def goto(self, url):
        self.session.get(url)

    def enter_frame(self):
        self.session.switch_to.frame(self.session.find_element(By.TAG_NAME, "iframe"))

    def leave_frame(self):
        self.session.switch_to.default_content()

    def fill(self, selector, text):
        field = self.session.find_element(By.CSS_SELECTOR, selector)
        # A real click, since WebKit does not let a cross-origin frame take the focus by itself.
        field.click()
        self.session.execute_script("arguments[0].select()", field)
        webdriver.ActionChains(self.session).send_keys(text).perform()

    def value(self, expression):
        script = (
            f"(async () => ({{value: await ({expression})}}))().catch((e) => ({{error: String(e)}})).then(arguments[0])"
        )
        answer = self.session.execute_async_script(script)
        if "error" in answer:
            raise JavascriptException(answer["error"])
        return answer.get("value")


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = browsers.find_firefox()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(browsers.find_geckodriver())) as session:
        yield Selenium(session)


@contextlib.contextmanager
def webkit(home):
    """WebKitGTK's own MiniBrowser, which has no headless mode."""
    with _display() as display:
        folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("DATA", "CACHE", "CONFIG")}
        # With no graphics card, compositing would be emulated at great cost.
        screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(shutil.which("WebKitWebDriver"), env=os.environ | folders | screen)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as session:
            yield Selenium(session)


@contextlib.contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
