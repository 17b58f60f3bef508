"""A real Chromium for the tests of web pages."""

import os
import shutil
from contextlib import contextmanager

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
FROM_AFAR = "--host-resolver-rules=MAP lab.test 127.0.0.1"
"""Under this name, a test's own server looks like another computer."""


@contextmanager
def chromium():
    """Start the Chromium on PATH. Without one the test is skipped, except in CI."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the test extra")
    with (
        playwright.sync_playwright() as driver,
        driver.chromium.launch(executable_path=path, args=[*QUIET, FROM_AFAR]) as browser,
    ):
        yield browser


@contextmanager
def watched_page(browser, **options):
    """Open a page that fails the test if a script throws, or a dialog opens."""
    faults = []
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        yield page
    assert faults == []
