"""An evening of writing at the play page: nothing written is lost, and nothing sent goes unseen."""

import re

from playwright.sync_api import expect

from tests.harness.browser import browser
from tests.harness.seats import PHONE, Seat, seat
from tests.harness.telnet import PASSWORD

__all__ = ["browser", "seat"]

HALF = ":looks out to sea, and"
STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"
AT_THE_END = "story.scrollHeight - story.scrollTop - story.clientHeight < 2"
IN_ANOTHER_TAB = """
Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
window.notes = [];
Notification = class {
  static permission = "default";
  static requestPermission = async () => (Notification.permission = "granted");
  constructor(_, { body }) { notes.push(body); }
  close() {}
};
"""


def log_in(page, name):
    page.goto("/scion/play/")
    page.fill("[name=username]", name)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    return Seat(page)


def test_a_draft_and_the_story_outlast_a_reload_and_a_link(seat, live_game):
    ben, ana = live_game.player("Ben"), seat("Ana")
    ana.type("+roll 1=Once")
    ana.reads('"Once"')
    ana.line.fill(HALF)
    ana.page.reload()
    expect(ana.line).to_have_value(HALF)
    ana.reads("Not shown")
    ben.read()
    ana.page.get_by_role("link", name="Odds").click()
    ben.expect("Ana has left")
    ben.send("p ana=Meanwhile")
    ana.page.go_back()
    expect(ana.line).to_have_value(HALF)
    ana.reads("Ben paged you: Meanwhile")
    assert ana.story.inner_text().count('"Once"') == 1
    ana.press(r"\[#1\]")
    ana.reads("Faces")


def test_a_draft_comes_back_after_a_button_or_an_earlier_line(seat):
    sam = seat("Sam", "+scene/start", **PHONE)
    sam.line.fill(HALF)
    sam.press("Add NPCs")
    sam.press("Unsent: :looks")
    expect(sam.line).to_have_value(HALF)
    sam.press("Add NPCs")
    sam.page.get_by_role("button", name="Send").dblclick()
    expect(sam.line).to_have_value(HALF)
    sam.type("+roll 1")
    sam.line.fill(HALF)
    for key in ("ArrowUp", "Enter", "Enter"):
        sam.page.keyboard.press(key)
    expect(sam.line).to_have_value(HALF)
    expect(sam.story.locator(".typed")).to_have_text(["+npc thrall x3=thrall", *["+roll 1"] * 2])
    sam.line.fill("")
    for line in ("+roll 1", "+npc thrall x3=thrall"):
        sam.press("Earlier line")
        expect(sam.line).to_have_value(line)


def test_a_second_tab_leaves_the_draft_of_the_first_alone(seat):
    first = seat("Ana")
    page = first.page.context.new_page()
    page.goto("/scion/play/")
    second = Seat(page)
    first.is_shown_as("Disconnected")
    first.line.fill(HALF)
    second.type("+roll 1=Once")
    second.reads('"Once"')
    first.page.close()
    page.reload()
    expect(second.line).to_have_value(HALF)


def test_a_letter_is_kept_whatever_its_lines_begin_with(seat):
    ana = seat("Ana")
    for start in ("@mail ben=Plan/", "p ben=", "ooc ", "+request Plan=", "+sheet/paste "):
        ana.line.fill(f"{start}First this.\nCreate a diversion.")
        assert "diversion" in ana.page.evaluate(STORED), start
    ana.line.fill("look\npassword sesame=open")
    assert "sesame" not in ana.page.evaluate(STORED)


def test_no_password_is_stored_and_no_other_account_sees_her_words(seat, live_game):
    live_game.player("Ben").disconnect()
    ana = seat("Ana")
    page = ana.page
    for start in ("password ", "@password ", "pasword ", "passwrod ", "connect Ana ", "co Ana "):
        ana.line.fill(f"{start}sesame=open-sesame")
        assert "sesame" not in page.evaluate(STORED)
        ana.line.press("Enter")
    ana.type("say The password is swordfish.")
    ana.reads('swordfish."')
    ana.line.fill(HALF)
    page.goto("/scion/")
    assert re.findall("sesame|out to sea", page.evaluate(STORED)) == ["out to sea"]
    assert "swordfish" in page.evaluate(STORED)

    page.get_by_text("Log out").click()
    page.wait_for_function(f"!{STORED}.includes('swordfish')")
    expect(log_in(page, "Ana").line).to_have_value(HALF)
    ana.type("quit")
    ana.is_shown_as("Disconnected")
    expect(ana.line).to_have_value("")
    ana.line.fill(HALF)

    other = page.context.new_page()
    other.goto("/scion/")
    other.get_by_text("Log out").click()
    expect(page).to_have_url(re.compile("/login/"))
    expect(log_in(other, "Ben").line).to_have_value("")
    assert not re.search(
        "swordfish|out to sea|become Ana", other.content() + other.evaluate(STORED)
    )


def test_the_story_follows_through_every_change_of_size_until_she_scrolls_up(seat, live_game):
    ben, ana = live_game.player("Ben"), seat("Ana", **PHONE)
    page = ana.page
    for turn, (width, height) in enumerate([(640, 360), (360, 640), (360, 400), (900, 400)] * 2):
        ana.type("+battle/start" if turn % 2 else "+battle/end")
        ana.press("Battle")
        ben.write(f":talks {'on and ' * 90}{turn}.")
        page.set_viewport_size({"width": width, "height": height})
        ana.reads(f"and {turn}.")
        page.wait_for_function(AT_THE_END)
    page.set_viewport_size(PHONE["viewport"])
    ben.send(":coughs.")
    expect(page.locator("#unseen")).to_have_text(re.compile(r"\d"))
    ana.press("Story")
    expect(page.locator("#unseen")).to_be_empty()
    ana.story.evaluate("it => new Promise(done => { it.onscroll = done; it.scrollTop = 0; })")
    ben.send(":waves.")
    ana.reads("Ben waves.")
    assert page.evaluate("story.scrollTop") == 0
    ana.press("New lines below")
    assert page.evaluate(AT_THE_END)


def test_a_background_tab_counts_and_notifies_once_allowed(seat, live_game):
    ben = live_game.player("Ben")
    page = seat("Ana", before=lambda page: page.add_init_script(IN_ANOTHER_TAB)).page
    page.evaluate("away = true")
    ben.send(":waves.")
    expect(page).to_have_title(re.compile(r"^\(1\) Play"))
    page.get_by_role("button", name="Notify me").click()
    ben.send("p ana=There?")
    expect(page).to_have_title(re.compile(r"^\(2\) Play"))
    assert page.evaluate("notes") == ["Ben pages: There?"]
    page.evaluate("away = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title(re.compile("^Play"))


def test_typing_on_the_story_goes_to_the_input_and_confirming_a_word_sends_nothing(seat):
    ana = seat("Ana")
    ana.story.click()
    ana.page.keyboard.type(":bows low")
    ana.line.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(ana.line).to_have_value(":bows low")
    ana.page.keyboard.press("Enter")
    ana.reads("Ana bows low")


def test_a_power_is_paid_for_once_and_its_targets_are_offered(seat, live_game):
    sam = live_game.player("Sam")
    for line in ("+scene/start", "+npc ogre=giant", "+npc lurker=giant, hidden"):
        sam.send(line)
    ana = seat(
        *("Ana", "+sheet/set legend 3", "+scene/join"),
        "+power/add Hide=soak+1, scene, cost 1 legend, self, stacks",
        "+power/add Hex=dice-1, scene, cost 1 legend",
    )
    ana.line.fill(HALF)
    ana.page.get_by_role("button", name="Hide").press("Enter")
    ana.reads("Ana uses Hide")
    ana.page.keyboard.press("Shift")
    ana.page.keyboard.press("Enter")
    ana.press("Hex")
    ana.press("Send")
    ana.reads("Name whom Hex is for")
    ana.press("Hex")
    expect(ana.page.locator("#targets button")).to_have_text(["ogre", "me"])
    for name in ("me$", "ogre", "me$", "Send"):
        ana.press(name)
    ana.reads("Ana uses Hex on ogre")
    expect(ana.page.locator("#vitals")).to_contain_text("Legend 7/9")
    expect(ana.line).to_have_value(HALF)


def test_the_battle_page_goes_with_the_scene_and_an_onlookers_stays(browser, live_game):
    sam, ana, _ = map(live_game.player, ("Sam", "Ana", "Cal"))
    sam.send("+scene/start")
    ana.send("+scene/join")
    sam.send("+battle/start")
    ana.send("+joinbattle")
    hers, onlookers = pages = [browser.log_in(live_game, name) for name in ("Ana", "Cal")]
    for page in pages:
        page.goto("/scion/battles/2/")
        expect(page.locator("#connection")).to_have_text("Live")
    sam.send("+scene/move new The Roof")
    expect(hers).to_have_title(re.compile("Battle in The Roof"))
    expect(onlookers.locator("#board")).to_contain_text("There is no battle here now")
    hers.context.set_offline(True)
    sam.send("+scene/move new The Cellar")
    hers.context.set_offline(False)
    expect(hers.get_by_role("heading", level=1)).to_have_text("Battle in The Cellar")
    ana.send("+hurt 2B")
    expect(hers.locator(".roster")).to_contain_text("0A 0L 2B")
    sam.send("+battle/end")
    sam.send("+scene/end")
    expect(hers.locator("#board")).to_contain_text("There is no battle here now")
    expect(hers.get_by_role("heading", level=1)).not_to_contain_text("Cellar")


def test_the_battle_page_finds_a_scene_that_moved_while_it_loaded(browser, live_game):
    sam = live_game.player("Sam")
    for line in ("+scene/start", "+battle/start"):
        sam.send(line)

    def move_first(route):
        sam.send("+scene/move new The Roof")
        route.continue_()

    page = browser.log_in(live_game, "Sam")
    page.route(re.compile(r"/battle\.js"), move_first)
    page.goto("/scion/battles/2/")
    expect(page).to_have_title(re.compile("Battle in The Roof"))


def test_someone_with_no_character_is_offered_one_and_then_plays(browser, live_game):
    ana = live_game.player("Ana")
    ana.write("chardelete Ana")
    ana.expect("[no]")
    ana.write("yes")
    ana.expect("deleted")
    page = browser.log_in(live_game, "Ana", "/scion/login/?next=/scion/play/")
    expect(page.get_by_role("log")).to_contain_text("type charcreate <name>")
    page.get_by_role("link", name="Make a character").click()
    page.fill("[name=db_key]", "Sigrun")
    page.get_by_role("button", name="Create").click()
    Seat(page).reads("You become Sigrun")
