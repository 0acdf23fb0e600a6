"""A newcomer with a phone registers, clicks a legal Hero together, and is approved."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.harness.browser import browser
from tests.harness.reading import flat
from tests.harness.telnet import PASSWORD

__all__ = ["browser"]

PHONE = {"width": 375, "height": 740}
DOTS = {
    "Attributes": "Strength 5, Dexterity 3, Stamina 3, Charisma 3, Manipulation 2, Appearance 2, "
    "Perception 3, Intelligence 2, Wits 4",
    "Abilities": "Athletics 3, Awareness 3, Brawl 3, Fortitude 3, Integrity 3, Melee 3, "
    "Presence 3, Survival 3, Thrown 3",
    "Virtues": "Courage 4, Loyalty 3, Legend 3",
    "Powers": "Epic Strength 2, Epic Stamina 2, Epic Charisma 1",
}
POWERS = {
    "Epic Strength": ["Holy Bound", "Crushing Grip"],
    "Epic Stamina": ["Self-Healing", "Regeneration"],
    "Epic Charisma": ["Never Say Die"],
    "Sky": ["Sky's Grace", "Wind's Freedom"],
    "Guardian": ["Aegis"],
}


class Newcomer:
    def __init__(self, page):
        self.page, self.errors = page, []
        self.summary = page.get_by_role("complementary")
        page.on("pageerror", self.errors.append)

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).first.click()

    def go_to(self, stage):
        self.look()
        self.page.locator("#tabs").get_by_role("link", name=stage).click()
        expect(self.page.locator("[aria-current]")).to_contain_text(stage)
        for dot in filter(None, DOTS.get(stage, "").split(", ")):
            self.press(dot)

    def look(self):
        """Nothing scrolls sideways, and the summary is in view. SCREENSHOTS names a folder."""
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        expect(self.summary).to_be_in_viewport()
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{len([*Path(folder).iterdir()]):02}.png")


def test_from_registering_to_spending_xp(browser, live_game):
    staff, page = live_game.log_in(), browser.visitor(live_game, viewport=PHONE, has_touch=True)
    ulla = Newcomer(page)
    page.goto("/")
    ulla.press("Make your Scion", "link")
    ulla.press("Register", "link")
    page.get_by_label("Name").fill("Ulla")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    ulla.press("Register")
    page.wait_for_url("**/scion/create/")
    ulla.look()
    page.get_by_text("Aesir").first.click()
    page.locator("#god-thor").scroll_into_view_if_needed()
    ulla.look()
    page.locator("#god-thor").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Scion of Thor")

    ulla.go_to("Attributes")
    expect(ulla.summary).to_contain_text("Next: Spend 30 more dots on Abilities")
    ulla.go_to("Abilities")
    page.get_by_label("Ability", exact=False).select_option("Control")
    page.get_by_label("Speciality").fill("boat")
    ulla.press("Add")
    page.get_by_role("button", name="Control (Boat) 1").focus()
    for key in ("ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(ulla.summary).to_contain_text("Abilities 30/30")
    expect(page.get_by_role("button", name="Control (Boat) 3")).to_be_focused()
    ulla.go_to("Virtues")

    ulla.go_to("Birthrights")
    page.get_by_label("Its name", exact=True).fill("Stormcaller")
    page.get_by_label("What it is").select_option("mace")
    page.get_by_label("Sky").check()
    page.reload()
    page.get_by_label("Guardian").check()
    page.get_by_text("Better numbers").click()
    page.get_by_label("Damage").select_option("1")
    ulla.look()
    ulla.press("Take the relic")
    page.locator("#creature").select_option("wolf")
    ulla.press("Take the creature")
    expect(ulla.summary).to_contain_text("Birthrights 5/5")
    page.evaluate("scrollTo(0, 0)")

    ulla.go_to("Powers")
    ulla.look()
    for source, names in POWERS.items():
        page.locator("summary", has_text=source).click()
        for name in names:
            page.get_by_role("button", name=f"Take {name}").click()
            expect(page.get_by_role("button", name=f"Remove {name}")).to_be_attached()

    ulla.go_to("Story")
    page.get_by_label("Concept").fill("Storm chaser")
    page.get_by_label("Nature").select_option("Bravo")
    page.get_by_label("Background").fill("Born in a <b>gale</b>.\nClaimed at twenty.")
    page.reload()
    expect(page.get_by_label("Background")).to_have_value(
        "Born in a <b>gale</b>.\nClaimed at twenty."
    )
    ulla.go_to("Review")
    expect(page.get_by_text("passes the creation rules")).to_be_visible()
    ulla.look()
    ulla.press("Ask staff for approval")
    expect(ulla.summary).to_contain_text("It waits for staff")

    assert "Spent: 7 of 15 bonus points" in flat(staff.send("+sheet/check Ulla"))
    assert "Born in a <b>gale</b>." in staff.send("+sheet/background Ulla")
    assert "is approved" in flat(staff.send("+sheet/approve Ulla"))
    staff.send("+xp/award Ulla=13")
    ulla.go_to("Review")
    page.locator("#tabs").get_by_role("link", name="Attributes").click()
    ulla.press("Raise Dexterity for 12 XP", "link")
    ulla.look()
    page.get_by_role("button", name="Buy it").dblclick()
    expect(ulla.summary).to_contain_text("1 XP to spend")
    assert "Dexterity 4" in flat(staff.send("+xp Ulla"))
    assert (ulla.errors, browser.blocked) == ([], [])


def test_a_paste_is_finished_by_clicking_and_a_dead_link_says_so(browser, live_game):
    live_game.player("Ana")
    page = browser.log_in(live_game, "Ana", "/scion/create/")
    ana = Newcomer(page)
    page.get_by_text("Paste one from").click()
    page.get_by_label("as it was posted").fill(
        "God: Hel\nLegend 2\nStrength 4\nMeele 2\nShe keeps bees."
    )
    ana.press("Read it")
    expect(page.get_by_label("What was left out")).to_contain_text("She keeps bees.")
    expect(page.get_by_role("group", name="Strength, 4")).to_be_visible()
    ana.look()
    ana.press("Set Melee 2")
    expect(ana.summary).to_contain_text("Abilities 2/30")
    page.context.set_offline(True)
    ana.press("Wits 3")
    expect(ana.summary).to_contain_text("that was not saved")
    page.context.set_offline(False)
    ana.press("Wits 3")
    expect(page.get_by_role("group", name="Wits, 3")).to_be_visible()
