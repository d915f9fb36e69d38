"""The Combat view's lists, and faults in the storage behind them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.page import open_ready

PHONE = {"width": 360, "height": 640}
DOUBLE_TAP_MS = 400

# `faults.close()` closes the connections as iOS does, with no event. `faults.fail` names the error of each method that
# must fail, alone or with a store: "open", "put", "getAll fights"…
FAULTS = """{
  const connections = new Set();
  window.faults = { fail: {}, close: () => connections.forEach((each) => each.close()) };
  const watch = ({ prototype }, method) => {
    const real = prototype[method];
    prototype[method] = function (...given) {
      if (this instanceof IDBDatabase) connections.add(this);
      const name = faults.fail[method] ?? faults.fail[`${method} ${this.name}`];
      if (name) throw new DOMException("Injected", name);
      return real.apply(this, given);
    };
  };
  watch(IDBFactory, "open");
  watch(IDBDatabase, "transaction");
  for (const method of ["put", "getAll", "delete"]) watch(IDBObjectStore, method);
}"""


def fail(page, methods):
    page.evaluate("(methods) => { faults.fail = methods }", methods)


def open_library(page, url):
    page.context.add_init_script(FAULTS)
    open_ready(page, f"{url}#view=combat").wait_for_selector(".roster")
    return page


def click(page, target):
    """Late enough after the last click not to be the second half of a double tap."""
    page.wait_for_timeout(DOUBLE_TAP_MS)
    (page.locator(target) if isinstance(target, str) else target).first.click()


def press(page, label):
    click(page, page.get_by_role("button", name=label, exact=True))


def import_backup(page, document, outcome):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": json.dumps(document).encode()}
    page.set_input_files("#backup-files", file)
    expect(page.locator(".backup + .told")).to_contain_text(outcome)


def exported(page, button="#export-all"):
    """The file's name, and what it holds."""
    with page.expect_download() as download:
        click(page, button)
    return download.value.suggested_filename, json.loads(Path(download.value.path()).read_bytes())


def sheet_names(page):
    return page.locator(".members .open > b")


def fight_names(page):
    return page.locator(".fights:not(.members) .open > b")
