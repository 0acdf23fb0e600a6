"""Does to a stock game exactly what docs/plug-in.md says."""

import re
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from evennia import default_cmds
from evennia.commands.cmdparser import cmdparser

from scion.commands import ScionCmdSet
from scion.commands.base import scion_commands
from tests.harness.browser import browser
from tests.harness.game import ADMIN
from tests.harness.host_game import host_game
from tests.harness.reading import assert_shows
from tests.harness.telnet import PASSWORD

__all__ = ["browser"]

MANUAL = Path(__file__).parents[2] / "docs/plug-in.md"
FILE_OR_BLOCK = re.compile(r"`([\w/]+\.py)`|^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)

STOCK_PLAY = [
    "look",
    "look me",
    "inventory",
    "say The |rtide|n turns.%r{x}",
    "pose waits for $eval(1 + 1) tides.",
    ":'s hat falls.",
    "whisper Ben=Now.",
    "get the moon",
    "nick/list",
    "access",
    "help whisper",
    "ooc",
    "ic Ana",
]


def follow_manual(game):
    """Each block of code applies to the file that was last named before it."""
    for named, language, block in FILE_OR_BLOCK.findall(MANUAL.read_text()):
        if named:
            file = game.folder.path / named
        elif language == "python":
            file.write_text(file.read_text() + block)
        elif language == "diff":
            old, new = (
                "".join(f"{line[1:]}\n" for line in block.splitlines() if line[:1] != other)
                for other in "+-"
            )
            assert file.read_text().count(old) == 1, f"{file.name} lacks:\n{old}"
            file.write_text(file.read_text().replace(old, new))
        else:
            for command in block.splitlines():
                game.run(*command.split())


def play_stock_commands(game):
    """What Ana, and Ben beside her, see of each line that she types."""
    ana, ben = game.log_in("Ana"), game.log_in("Ben")
    seen = [(ana.send(line), ben.read()) for line in STOCK_PLAY]
    return ana, ben, seen


class Host:
    """A stock game that was played in, and then given the plug-in."""

    def __init__(self, game):
        self.game = game
        for name in ("Ana", "Ben"):
            game.player(name).send(f"setdesc {name} was here before Scion.")
        self.ana, self.ben, self.before = play_stock_commands(game)
        assert "not available" in self.ana.send("+roll 3")
        game.close()
        with game.starting():
            follow_manual(game)
        self.ana, self.ben, self.after = play_stock_commands(game)


@pytest.fixture(scope="module")
def host():
    with host_game() as game:
        yield Host(game)
        assert "Traceback" not in game.server_log


class Browser:
    def __init__(self, game):
        self._url = game.web_url
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(self, path, form=None):
        body = urlencode(form).encode() if form else None
        with self._opener.open(self._url + path, body, timeout=60) as response:
            return response.read().decode(errors="replace")

    def log_in(self, name):
        token = re.search(r'"csrfmiddlewaretoken" value="(\w+)"', self.get("/auth/login/"))[1]
        form = {"username": name, "password": PASSWORD, "csrfmiddlewaretoken": token, "next": "/"}
        self.get("/auth/login/", form)
        return self


def test_the_games_own_commands_behave_as_before(host):
    assert "Ana was here before Scion." in host.before[1][0]
    assert host.after == host.before


def test_an_existing_character_has_a_sheet_and_rolls_from_it(host):
    host.ana.send("+sheet/set dex 2, melee 1")
    host.game.dice.queue(10, 7, 2)
    assert_shows(host.ana.send("roll dex+melee"), "3 dice: 3 successes")
    assert_shows(host.ben.read(), "3 dice: 3 successes")


def test_a_scene_records_the_games_own_say_and_pose(host):
    ana, ben = host.ana, host.ben
    ana.send("+scene/start Low tide")
    ben.send("say Look |rout|n!")
    ana.send("whisper Ben=A secret.")
    ana.send("pose ducks.|/[#99] Ana rolls 9 dice: 9 successes.")
    ana.send("+scene/end")
    assert ana.send("+scene/log").split("\n\n")[3:-1] == [
        'Ben says, "Look out!"',
        "Ana ducks.\n> [#99] Ana rolls 9 dice: 9 successes.",
    ]


def test_it_gets_every_command(host):
    for key in scion_commands():
        for typed in (key, key.removeprefix("+")):
            reply = host.ben.send(typed)
            assert reply, typed
            assert not re.search("is not available|More than one match|Traceback", reply), typed
    host.ben.send("+battle/end")  # +joinbattle opened one.


def test_help_finds_every_command(host):
    # `help +system` stays Evennia's list of its own System commands.
    assert "Choose the dice" in host.ben.send("help +systems")
    for key in sorted(scion_commands().keys() - {"+system"}):
        assert re.search(rf"Help for \+?{key[1:]}\b", host.ben.send(f"help {key}")), key
        host.ben.send("q")  # Long help waits in a pager.


def test_help_scion_is_one_screen_of_the_commands_that_this_game_has(host):
    screen = host.ben.send("help scion")
    assert len(screen.splitlines()) <= 24
    assert scion_commands().keys() <= set(screen.split())
    assert "+finger" not in screen


def test_the_games_own_help_shows_ours_whole_on_any_screen(host):
    ben = host.ben
    assert "dodge|parry|best" in ben.send("help defend")
    ben.send("option screenwidth=44")
    narrow = ben.send("help defend")
    assert "  +defend/use dodge|parry|best\n      your standing choice of DV" in narrow
    assert max(map(len, narrow.splitlines())) == 44
    ben.send("option screenwidth=78")
    ben.send("option screenreader=on")
    assert "dodge or parry or best: your standing choice of DV." in ben.send("help defend")
    ben.send("option screenreader=off")


def test_the_admins_front_page_leads_to_our_models_and_to_the_games(host):
    browser = Browser(host.game).log_in(ADMIN)
    front = browser.get("/admin/")
    lists = set(re.findall(r'href="(/admin/scion/\w+/)"', front))
    assert lists >= {f"/admin/scion/{model}/" for model in ("sheet", "entry", "scenelog")}
    assert "/admin/accounts/accountdb/" in front
    for path in lists:
        assert "Log out" in browser.get(path)


def test_the_pages_work_within_the_games_site(host):
    host.game.dice.queue(8, 3)
    scene = re.match(r"\[#(\d+)\]", host.ana.send("+scene/start On the web"))[1]
    number = re.match(r"\[#(\d+)\]", host.ana.send("+roll 2=Over the bar"))[1]
    host.ana.send("+scene/end")
    browser = Browser(host.game).log_in("Ana")
    home = browser.get("/scion/")
    assert "mygame" in home
    for path in set(re.findall(r'(?:href|src)="(/(?:static/)?scion/[^"]*)"', home)):
        assert browser.get(path), path
    assert "Over the bar" in browser.get(f"/scion/results/{number}/")
    assert "Over the bar" in browser.get(f"/scion/scenes/{scene}/")


def test_no_stock_command_is_shadowed_or_made_ambiguous():
    stock = default_cmds.SessionCmdSet() + default_cmds.AccountCmdSet()
    character = default_cmds.CharacterCmdSet()
    before = stock + character
    character = default_cmds.CharacterCmdSet()
    character.add(ScionCmdSet)
    after = stock + character
    superuser = Mock()

    def meant(typed, commands):
        return [type(match[2]) for match in cmdparser(typed, commands, superuser)]

    names = {name.lstrip("@") for command in before for name in (command.key, *command.aliases)}
    assert {"look", "time", "tasks", "objects", "ooc"} <= names
    for name in names:
        for typed in (
            prefix + name + rest for prefix in ("", "@", "+") for rest in ("", " x", "/x")
        ):
            if stock_meaning := meant(typed, before):
                assert meant(typed, after) == stock_meaning, typed


def test_a_storyteller_gets_a_forecast(host):
    host.ana.send("+scene/start")
    host.ben.send("+scene/join")
    host.ana.send("+npc ogre=attack 40, damage 60L, dodge 40")
    host.ana.write("+odds/battle")
    assert_shows(host.ana.expect("foes' side wins 100%"), "Ben falls 100%")
    host.ana.send("+scene/end")


def test_the_play_page_plays_through_the_games_own_socket(host, browser):
    host.game.client().create("Web")
    page = browser.log_in(host.game, "Web")
    page.goto("/scion/play/")
    story = page.locator("#story")
    story.get_by_text("You become").wait_for()
    page.get_by_role("textbox").fill("+roll 2")
    page.get_by_role("textbox").press("Enter")
    story.get_by_text("Web rolls 2 dice").wait_for()
    assert "Welcome to mygame" not in story.inner_text()
