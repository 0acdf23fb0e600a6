"""The line over telnet, in GMCP and on the pages."""

from playwright.sync_api import expect

from tests.e2e.test_gmcp import DO_GMCP, MudClient
from tests.e2e.test_play_page import PHONE, seat
from tests.e2e.test_storytellers_scene import GUIDE, example, play
from tests.harness.browser import browser

__all__ = ["browser", "seat"]

TRAITS = "+sheet/set legend 2, str 3, dex 4, sta 3, per 2, wits 3, athletics 3, awareness 2"
HEROES = {
    "Ana": [f"{TRAITS}, melee 4, epic dex 1", "+gear/add katana", "+wield katana"],
    "Ben": [f"{TRAITS}, marksmanship 4", "+gear/add longbow", "+wield longbow"],
}
AMBUSH = [
    ("Sam", "+scene/start The Ford"),
    ("Ana", "+scene/join"),
    ("Ben", "+scene/join"),
    ("Sam", "+battle/spot wall=45, cover 60"),
    ("Sam", "+npc gunman x2=soldier, extra, hidden, place wall"),
    (
        *("Sam", "+as gunman*=+attack/ambush enemies"),
        *((3, 5), (2, 4), (1, 4)),
        *((1, 6), (3, 6), (3, 7), (0, 6)),
        *((1, 6), (4, 5), (3, 5)),
    ),
    ("Ana", "+attack gunman1"),
    ("Ana", "+act dash toward gunman1", (0, 3)),
    ("Ben", "+attack gunman2", (9, 9), (8, 7)),
    ("Sam", "+battle"),
    ("Sam", "+as gunman*=+attack ben", (3, 6)),
    ("Ana", "+attack gunman1, dash", (6, 7), (9, 14), (0, 3)),
]


def test_the_guides_ambush_at_range_needs_no_ruling(live_game):
    played = "\n".join(play(live_game, HEROES, AMBUSH))
    assert TRAITS in GUIDE.read_text()
    assert played == example("## An ambush at range")


def test_gmcp_has_positions_but_not_those_of_the_hidden(live_game):
    sam, ana = live_game.player("Sam"), MudClient(live_game.port)
    ana.write_bytes(DO_GMCP)
    ana.create("Ana")
    ana.connect("Ana")
    live_game.dice.queue(2, 2, 10)
    sam.write("+battle/start\r\n+battle/spot wall=60\r\n+npc thug=join battle 1, place wall")
    sam.send("+npc lurker=join battle 1, hidden, place 777")
    ana.send("+joinbattle 1")
    sam.send("+battle/place ana=-5")
    while (battle := ana.message("Scion.Battle"))["combatants"][0].get("position") != -5:
        assert "777" not in str(battle)
    places = [(one["name"], one["position"], one["distance"]) for one in battle["combatants"]]
    assert places == [("Ana", -5, 0), ("thug", 60, 65)]
    assert battle["spots"] == [{"name": "wall", "position": 60}]


def test_a_phone_draws_the_line_and_its_buttons_move(seat, live_game):
    sam, ana = live_game.player("Sam"), seat("Ana", "+sheet/set legend 2, dex 3", **PHONE)
    live_game.dice.queue(2, 2, 10)
    for line in (
        "+battle/start",
        "+battle/spot wall=60, cover 60",
        "+npc gunman x3=join battle 1, place wall",
        "+npc lurker=join battle 1, hidden, place 777",
    ):
        sam.send(line)
    ana.type("+joinbattle 1")
    ana.reads("Ana joins battle")
    sam.send("+fix gunman*,lurker=tick 9")
    ana.press("Dash at gunman1")
    ana.reads("Ana is now at 27")
    ana.press("Stop")
    ana.reads("Ana stops.")
    ana.press("Battle")
    expect(ana.page.locator(".line text")).to_have_text(["Ana", "gunman x3", "27", "60 wall"])
    assert "777" not in ana.page.locator("#board").inner_html()
    assert ana.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
