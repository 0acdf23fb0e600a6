"""Players at the play page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=30_000)


class Seat:
    """Someone at the play page."""

    def __init__(self, page):
        self.page, self.story, self.line = page, page.get_by_role("log"), page.locator("#line")
        expect(page.locator("#vitals")).to_contain_text("Legend")

    def type(self, line):
        self.line.fill(line)
        self.line.press("Enter")

    def press(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{name}")).first.click()

    def is_shown_as(self, state):
        expect(self.page.locator("#connection")).to_have_text(state)

    def reads(self, text):
        expect(self.story).to_contain_text(text)


@pytest.fixture
def seat(browser, live_game):
    def sit_down(name, *lines, before=None, **options):
        client = live_game.player(name)
        for line in lines:
            client.send(line)
        client.disconnect()
        page = browser.log_in(live_game, name, **options)
        if before:
            before(page)
        page.goto("/scion/play/")
        return Seat(page)

    yield sit_down
    assert browser.blocked == []
