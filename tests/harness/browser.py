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
# Chromium itself bars the other hosts. Playwright's routes would slow every request.
ONLY_LOOPBACK = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + ", EXCLUDE ".join(LOOPBACK),
]
# The first is the same engine without the browser around it, and much quicker.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


class Browser:
    def __init__(self, chromium):
        self._chromium = chromium
        self.blocked = []  # Every URL on another host that a page asked for.

    def visitor(self, game, **options):
        """A page with cookies of its own. `options` are those of Playwright's `new_context`."""
        context = self._chromium.new_context(base_url=game.web_url, **options)
        context.on("request", self._note)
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

    def _note(self, request):
        if urlsplit(request.url).hostname not in LOOPBACK:
            self.blocked.append(request.url)


@pytest.fixture(scope="module")
def chromium():
    """Lasts for one module: Django refuses queries in a thread where Playwright's loop runs."""
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        pytest.skip("Chromium is not installed.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=ONLY_LOOPBACK) as it,
    ):
        yield it


@pytest.fixture
def browser(chromium):
    yield Browser(chromium)
    for context in chromium.contexts:
        context.close()
