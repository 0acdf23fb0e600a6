"""Help as it is laid out for each screen."""

import inspect
import re

import pytest
from evennia.utils.ansi import strip_ansi

from scion.commands import MushCmdSet
from scion.commands.base import scion_commands
from scion.commands.help.overview import overview
from tests.harness.displays import drawn

COMMANDS = [
    *scion_commands().values(),
    *(type(one) for one in MushCmdSet() if one.key != "unpuppet"),
]
"""Only an account may unpuppet, and these players have none."""


@pytest.fixture
def ana(club):
    return club.player("Ana", staff=True)


def resize(player, width):
    player.sessions.open[0].protocol_flags["SCREENWIDTH"] = {0: width}


def widest(screen):
    return max(map(len, screen.splitlines()))


def test_help_scion_has_every_command_on_one_screen(ana):
    screen = ana.screen("help scion")
    assert len(screen.splitlines()) <= 24
    assert widest(screen) == 78
    for key in scion_commands():
        assert re.search(rf"(?m)(^|  ){re.escape(key)} +[A-Za-z]", screen), f"Add {key} to GROUPS."
    social = {command.key for command in MushCmdSet()} - {
        ";",
        "home",
        "setdesc",
        "unpuppet",
        "pemit",
    }
    assert social <= set(screen.removesuffix(".").split())
    assert re.search(r"\+roll +roll dice", screen)


@pytest.mark.parametrize("typed", ["HELP SCION", "+help scion", "help  scion", "? scion"])
def test_help_scion_however_it_is_typed(ana, typed):
    assert ana.screen(typed) == ana.screen("help scion")


def test_help_scion_fits_every_width():
    for width in range(40, 101):
        screen = "\n".join(drawn(overview([]), width))
        assert widest(screen) == width
        assert scion_commands().keys() <= set(screen.split())


def test_help_gives_commands_this_games_names(club, settings):
    settings.SCION_COMMAND_NAMES = {"+sheet": "+scionsheet"}
    scion_commands.cache_clear()
    try:
        ana = club.player("Ana")
        for topic in ("scion", "chargen", "scionsheet"):
            screen = ana.screen(f"help {topic}")
            assert "+scionsheet/pregen" in screen
            assert "+sheet" not in screen
            assert widest(screen) == 78
        assert re.search(r"\+scionsheet +see or edit it", ana.screen("help scion"))
    finally:
        scion_commands.cache_clear()


def test_the_index_leads_to_help_scion(ana):
    resize(ana, 40)
    index = ana.screen("help")
    assert "help scion" in index.partition("\n\n")[0]
    assert {"+roll", "look", "@dig"} <= set(index.replace(",", " ").split())
    assert widest(index) == 40


@pytest.mark.parametrize(("width", "fitted"), [(0, 78), (10, 40), (44, 44), (60, 60), (200, 100)])
def test_every_topic_fits_the_screen_and_loses_nothing(ana, width, fitted):
    resize(ana, width)
    for command in COMMANDS:
        if command.key == "unpuppet":  # It is for accounts, and these players have none.
            continue
        heading, _, body = ana.screen(f"help {command.key}").partition("\n")
        assert heading.startswith(f"Help for {command.key} -")
        assert len(heading) == fitted >= widest(body), command.key
        written = strip_ansi(inspect.getdoc(command))
        assert "".join(body.split()).endswith("".join(written.split())), command.key


def test_a_narrow_screen_has_explanations_underneath(ana):
    assert "  +take/auto on|off  never be asked, or be asked again" in ana.screen("help take")
    resize(ana, 44)
    assert ana.screen("help take").splitlines()[3:11] == [
        "Usage:",
        "  +take [<number or attacker>]",
        "  +take/auto on|off",
        "      never be asked, or be asked again",
        "",
        "You are asked only when you could pay for a",
        "+defend, or for a power that answers a hit,",
        "and it would help.",
    ]


def test_evennias_topics_fit_too_and_a_builders_stay_as_written(ana):
    resize(ana, 44)
    ana("sethelp ferry = It sails |rat dawn|n from the old pier, whatever the weather.|/  Fare: 2")
    assert ana.screen("help ferry").splitlines()[1:] == [
        "It sails at dawn from the old pier, whatever the weather.",
        "  Fare: 2",
    ]
    for topic in ("look", "get", "give", "home", "help", "nowhere to be found at all, by anyone"):
        assert widest(ana.screen(f"help {topic}")) == 44, topic


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("chargen", "+chargen"),
        ("roll", "+roll"),
        ("+ROLL", "+roll"),
        ("+roll/save", "+roll"),
        ("jb", "+joinbattle"),
        ("joinb", "+joinbattle"),
        ("+system", "+system"),
        (":", "pose"),
        ("desc", "@desc"),
    ],
)
def test_a_topic_is_found_however_it_is_named(ana, typed, topic):
    screen = ana.screen(f"help {typed}")
    assert screen.startswith(f"Help for {topic} -")
    assert "Usage:" in screen


def test_a_topic_that_is_not_found_stays_text_and_gets_suggestions(ana):
    assert "no help topic matching '|rxyzzy'" in ana("help |rxyzzy")
    assert "+defend" in ana("help dodge")
