"""Playing in Chromium, with every other host blocked."""

import re

from playwright.sync_api import expect

from tests.harness.browser import browser
from tests.harness.seats import PHONE, Seat, seat
from tests.harness.telnet import PASSWORD

__all__ = ["browser", "seat"]


def test_a_newcomer_registers_and_rolls(browser, live_game):
    page = browser.visitor(live_game, **PHONE)
    page.goto("/")
    page.get_by_role("link", name="Play in the browser").click()
    page.locator("main").get_by_role("link", name=re.compile("Register|account")).click()
    page.fill("[name=username]", "Ana")
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.press("[name=password2]", "Enter")
    ana = Seat(page)
    live_game.dice.queue(10, 9, 7, 5, 4, 2, 1)
    ana.press("Roll seven dice")
    ana.reads(re.compile(r"\+roll 7\[#1\] Ana rolls 7 dice:\s+4\s+successes"))
    ana.press(r"\[#1\]")
    ana.reads("Faces: 10 9 7 5 4 2 1")
    live_game.dice.queue(7)
    for name in ("Sheet", "Dexterity", "Melee"):
        ana.press(name)
    ana.reads(re.compile(r"Ana rolls Dexterity \+ Melee,\s+1\s+die:\s+1\s+success"))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert browser.blocked == []


def test_a_player_on_the_page_fights_one_on_telnet(seat, live_game):
    ana = seat("Ana", "+sheet/set legend 2, str 2, dex 2, brawl 2, athletics 2")
    ben = live_game.player("Ben")
    ben.send("+sheet/set dex 2, brawl 3")  # His Parry DV is 3.
    live_game.dice.queue(10, 7)
    ana.press("Join battle")
    ben.expect("Ana joins battle")
    ben.send("+joinbattle")
    expect(ana.page).to_have_title(re.compile("^Your turn"))

    live_game.dice.queue(7, 7, 7, 7, 2, 7, 7, 7, 2)
    ana.press(r"Attack Ben \d+\.\d% to hit")
    ben.expect("Ben takes 2 bashing")
    expect(ana.page.locator(".roster")).to_contain_text("0A 0L 2B")
    expect(ana.page).to_have_title(re.compile("^Play"))

    live_game.dice.clear()
    live_game.dice.queue(7, 7, 7, 7, 2, 2)
    ben.send("+attack ana")
    expect(ana.page).to_have_title(re.compile("^Your turn"))
    ana.press("Defend")
    ben.expect("Ana calls on Legend")
    expect(ana.page.locator("#vitals")).to_contain_text("Legend 3/4")


def test_a_storyteller_runs_a_fight_from_a_phone(seat, live_game):
    sam, ben = seat("Sam", **PHONE), live_game.player("Ben")
    sam.press("Run a battle")
    sam.press("Add NPCs")
    live_game.dice.queue(7, 7, 7, 2)
    sam.press("Send")
    ben.expect("Enter thrall1 to thrall3")
    ben.send("+joinbattle")
    sam.press("Begin")
    live_game.dice.queue(*[2] * 30)
    sam.press("Attack Ben")
    sam.reads("+as thrall*=+attack Ben")
    ben.expect("3 misses")
    sam.press("End battle")
    sam.press("Send")
    expect(sam.page.get_by_role("button", name="Run a battle")).to_be_in_viewport()


def test_the_keyboard_gives_history_and_poses_of_several_lines_which_stay_text(seat, live_game):
    ana, ben = seat("Ana"), live_game.player("Ben")
    keys = ana.page.keyboard
    keys.type(":waves <img src=x onerror=window.ran=1>.")
    keys.press("Shift+Enter")
    keys.type("Then she bows.\n")
    assert "window.ran=1>.\nThen she bows." in ben.expect("Then she bows.")
    ana.reads("Ana waves <img")
    assert ana.page.evaluate("window.ran") is None
    ana.type("+roll 1=First\n\n+roll 1=Second")
    ben.expect('"Second"')
    keys.type("half")
    for key, text in (("Up", "^.roll"), ("Up", "^:waves"), ("Down", "^.roll"), ("Down", "^half$")):
        keys.press(f"Arrow{key}")
        expect(ana.line).to_have_value(re.compile(text))
    for _ in range(5):
        keys.press("Tab")
    keys.press("Enter")
    ben.expect("Ana takes the ready-made duelist")


def test_it_reconnects_and_shows_what_was_missed(seat, live_game):
    ben = live_game.player("Ben")
    ben.send("+scene/start")
    ana = seat("Ana", "+scene/join")
    ben.send("+roll 1=Before")
    ana.reads("Before")
    ana.page.context.set_offline(True)
    expect(ana.page.locator("#connection")).to_have_text("Reconnecting")
    for line in (":whistles.", "+roll 1=Meanwhile", "+roll 1, private=Unseen"):
        ben.send(line)
    ana.type(":waits.")
    expect(ana.line).to_have_value(":waits.")
    ana.page.context.set_offline(False)
    ana.reads(re.compile("While you were cut off.*Ben whistles.*Meanwhile", re.DOTALL))
    told = ana.story.inner_text()
    assert (told.count("Before"), told.count("Unseen")) == (1, 0)

    live_game.log_in("Ana")
    expect(ana.page.locator("#connection")).to_have_text("Disconnected")
    ana.press("Connect again")
    expect(ana.page.locator("#connection")).to_have_text("Live")


def test_a_phone_is_greeted_at_its_own_width_and_a_double_click_types_once(seat):
    ana = seat("Ana", "+joinbattle", **PHONE)
    ana.reads("Up now")
    assert max(map(len, ana.story.locator(".laid-out").last.inner_text().splitlines())) < 50
    ana.page.get_by_role("button", name="Guard").dblclick()
    ana.type("+roll 1=Last")
    ana.reads('"Last"')
    assert ana.story.locator(".typed").all_inner_texts() == ["+act guard", "+roll 1=Last"]
    expect(ana.story.locator("button:not([tabindex])")).to_have_text("[#3]")


def test_a_second_tab_takes_over_and_logging_out_in_a_third_leaves_the_game(seat, live_game):
    ben, first = live_game.player("Ben"), seat("Ana", "+joinbattle")
    expect(first.page).to_have_title(re.compile("^Your turn"))
    second, third = first.page.context.new_page(), first.page.context.new_page()
    second.goto("/scion/play/")
    first.reads("playing in another tab")
    expect(first.page).to_have_title(re.compile("^Play"))
    Seat(second)
    third.goto("/scion/")
    third.get_by_text("Log out").click()
    expect(second).to_have_url(re.compile("/login/"))
    assert "Ana" not in ben.send("who")


def test_the_first_change_after_a_reload_is_pushed(seat, live_game):
    ana = seat("Ana")
    live_game.reload()
    ana.type("+hurt 2B")
    expect(ana.page.locator("#vitals")).to_contain_text("0A 0L 2B")


def test_a_line_typed_to_a_dead_server_is_owned_up_to(seat, live_game):
    ana = seat("Ana")
    live_game.kill_server()
    ana.type(":waves.")
    live_game.scion("start")
    ana.reads("did not answer your last line")
    expect(ana.page.locator("#connection")).to_have_text("Live")


def test_a_forecast_is_charted_for_the_storyteller_alone(seat, browser, live_game):
    sam = seat("Sam", "+scene/start", "+npc ogre=attack 40, damage 60L, dodge 40")
    ana = seat("Ana", "+sheet/pregen duelist", "+scene/join")
    watching = {name: browser.log_in(live_game, name) for name in ("Sam", "Ana")}
    for page in watching.values():
        page.goto("/scion/battles/2/")
        expect(page.locator("#connection")).to_have_text("Live")
    sam.press("Forecast")
    for page in (sam.page, watching["Sam"]):
        expect(page.locator("#forecast")).to_contain_text(re.compile(r"Ana falls\s+100%"))
        widths = page.locator("#forecast rect").evaluate_all(
            "bars => bars.map(bar => bar.getAttribute('width'))"
        )
        assert widths == ["100.00%", "0.00%", "100.00%"]
    sam.type("+hurt ana=1B")
    expect(watching["Sam"].locator("#forecast")).to_contain_text("has changed since")
    expect(watching["Ana"].locator("#results")).to_contain_text("1 bashing")
    watching["Ana"].reload()
    for page in (ana.page, watching["Ana"]):
        assert page.locator("#forecast").inner_text() == ""
