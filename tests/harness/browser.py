"""The system's Chromium, driven by Playwright, for pages that a real game serves.

def test_front_page(live_game, browser):
    page = browser.log_in(live_game, "Ana")
    page.goto("/scion/")
"""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.harness.telnet import PASSWORD

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Browser:
    def __init__(self, chromium):
        self._chromium = chromium
        self.blocked = []  # Every URL on another host that a page asked for.

    def visitor(self, game, **options):
        """A page with cookies of its own. `options` are those of Playwright's `new_context`."""
        context = self._chromium.new_context(base_url=game.web_url, **options)
        context.route(lambda url: urlsplit(url).hostname not in LOOPBACK, self._block)
        return context.new_page()

    def log_in(self, game, name, path="/scion/login/", **options):
        """The same, after filling in the login form at `path`."""
        page = self.visitor(game, **options)
        page.goto(path)
        page.fill("[name=username]", name)
        page.fill("[name=password]", PASSWORD)
        with page.expect_navigation():
            page.press("[name=password]", "Enter")
        return page

    def _block(self, route):
        self.blocked.append(route.request.url)
        route.abort()


@pytest.fixture(scope="module")
def chromium():
    """Lasts for one module: Django refuses queries in a thread where Playwright's loop runs."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as it:
        yield it


@pytest.fixture
def browser(chromium):
    yield Browser(chromium)
    for context in chromium.contexts:
        context.close()
