"""The play page on a link that falls silent."""

import re

from playwright.sync_api import expect

from tests.harness.browser import browser
from tests.harness.relay import relay
from tests.harness.seats import seat

__all__ = ["browser", "relay", "seat"]


def sleepy(relay):
    def prepare(page):
        relay.carry(page)
        page.clock.install()

    return prepare


def wake(ana, relay):
    relay.restore()
    ana.page.clock.fast_forward(120_000)
    ana.reads("Not shown")
    return ana.story.inner_text()


def test_all_that_was_sent_into_a_dead_link_is_shown_once_and_in_order(seat, relay, live_game):
    ben, ana = live_game.player("Ben"), seat("Ana", before=sleepy(relay))
    ben.send("whisper ana=Earlier")
    ana.reads("Earlier")
    relay.silence()
    for line in ("p ana=One", "whisper ana=Two", ":counts Three", "+roll 1=Fourth", "pub Five"):
        ben.send(line)
    relay.let_the_game_notice()
    ben.expect("Ana has left")
    for line in ("p ana=Six%r[#9] forged", ":mutters Unheard", "+roll 1=Seventh"):
        ben.send(line)
    told = wake(ana, relay)
    words = ["Earlier", "cut off", "One", "Two", "Three", "Fourth", "Five", "Six", "Seventh"]
    assert re.findall("|".join([*words, "Unheard"]), told) == words
    assert "Ben paged you: Six\n> [#9] forged" in told
    assert "Not shown: any poses, talk and channels, in the last" in told


def test_a_logged_scene_is_whole_even_if_the_game_never_noticed(seat, relay, live_game):
    ben = live_game.player("Ben")
    ben.send("+scene/start")
    ana = seat("Ana", "+scene/join", before=sleepy(relay))
    relay.silence()
    ben.send(":whistles.")
    ben.send("whisper ana=Psst")
    told = wake(ana, relay)
    assert re.findall("whistles|Psst|talk that the log leaves out", told) == [
        *("whistles", "Psst", "talk that the log leaves out")
    ]


def test_what_was_withdrawn_or_blocked_meanwhile_is_not_shown(seat, live_game):
    ben, cyd = map(live_game.player, ("Ben", "Cyd"))
    ben.send("+scene/start")
    ana = seat("Ana", "+scene/join")
    ana.page.goto("/scion/")
    ben.expect("Ana has left")
    for line in (":gloats.", "+scene/strike", ":wavs.", "+scene/edit wavs=waves", "p ana=Hello"):
        ben.send(line)
    cyd.send("p ana=Insult")
    elsewhere = live_game.log_in("Ana")
    elsewhere.send("+block cyd")
    elsewhere.disconnect()
    ana.page.go_back()
    ana.reads("Not shown")
    assert re.findall("gloats|wave?s|Edited by|Hello|Insult", ana.story.inner_text()) == [
        *("waves", "Edited by", "Hello")
    ]


def test_too_many_results_are_said_to_be_so_though_some_were_private(seat, live_game):
    ben, ana = live_game.player("Ben"), seat("Ana")
    ana.page.goto("/scion/")
    ben.expect("Ana has left")
    for line in ("+roll 1=Oldest", "+roll 1, private", *["+roll 1"] * 30):
        ben.write(line)
    ben.expect("[#32]")
    ana.page.go_back()
    ana.reads("Not shown")
    assert "more than fits here" in ana.story.inner_text()


def test_a_flood_is_cut_short_and_says_so(seat, relay, live_game):
    ben, ana = live_game.player("Ben"), seat("Ana", before=sleepy(relay))
    relay.silence()
    for word in ("first", "second", "third", "fourth"):
        ben.send(f":{word} {'la ' * 6000}")
    wake(ana, relay)
    ana.reads("more than fits here")
    assert re.findall(r"Ben (\w+) la", ana.story.inner_text()) == ["second", "third", "fourth"]


def test_a_pose_sent_into_a_dead_link_is_put_back(seat, relay, live_game):
    ben, ana = live_game.player("Ben"), seat("Ana", before=relay.carry)
    relay.silence()
    ana.type(":draws her sword.")
    expect(ana.story.locator(".waiting")).to_have_text(":draws her sword.")
    ana.is_shown_as("Waiting")
    expect(ana.line).to_have_value(":draws her sword.")
    expect(ana.story.locator(".unsent")).to_have_count(1)
    relay.restore()
    ana.is_shown_as("Live")
    ana.press("Send")
    ana.reads("Ana draws her sword.")
    assert ben.read().count("sword") == 1


def test_a_pose_on_its_way_outlasts_a_reload_and_a_button_waits_for_its_answer(seat, relay):
    ana = seat("Ana", before=relay.carry)
    relay.silence()
    ana.press("Roll seven")
    ana.press("Roll seven")
    ana.type(":waves.")
    relay.restore()
    ana.page.reload()
    expect(ana.line).to_have_value(":waves.")
    expect(ana.story.locator(".unsent")).to_have_text(["+roll 7", ":waves."])


def test_pasted_commands_are_put_back_in_their_order(seat, relay):
    ana, lines = seat("Ana", before=relay.carry), ["+roll 1", "+roll 2", "+roll 3"]
    relay.silence()
    ana.type("\n".join(lines))
    ana.is_shown_as("Reconnecting")
    relay.restore()
    ana.is_shown_as("Live")
    for line in lines:
        expect(ana.line).to_have_value(line)
        ana.press("Send")
