"""Help, and a newcomer's first lines, as a telnet client receives them."""

import re
from urllib.request import ProxyHandler, build_opener

import pytest

from scion.commands import MushCmdSet
from scion.commands.base import scion_commands
from tests.harness.telnet import PASSWORD

COMMANDS = [*scion_commands().values(), *map(type, MushCmdSet().commands)]


@pytest.fixture(scope="module")
def odin(shared_game):
    return shared_game.log_in()


def written(command):
    return command.__doc__.replace("||", "|")


@pytest.mark.parametrize("width", [44, 78])
def test_every_topic_arrives_as_written(odin, width):
    assert odin.send(f"option screenwidth={width}").endswith(f"was changed to {width}.")
    for command in COMMANDS:
        screen = odin.send(f"help {command.key}")
        assert "".join(screen.split()).endswith("".join(written(command).split())), command.key
        assert max(map(len, screen.splitlines())) == width
    assert "focused|wary|<diceless" in odin.send("help +act")


def test_a_screen_reader_gets_every_word_and_no_layout(odin):
    def without_stops(text):
        return re.sub(r"[\s.:]", "", text)

    odin.send("option screenreader=on")
    heard = {topic: odin.send(f"help {topic}") for topic in ("", "scion", "look")}
    for command in COMMANDS:
        heard[command.key] = odin.send(f"help {command.key}")
        expected = without_stops(written(command).replace("|", " or "))
        assert without_stops(heard[command.key]).endswith(expected), command.key
    odin.send("option screenreader=off")
    for topic, text in heard.items():
        assert not re.search(r"\S  |--|==|\|", text), topic
    assert [line for line in heard["scion"].splitlines() if line[-1] not in ".?"] == []
    assert "Dice: +roll: roll dice; +reroll: try again;" in heard["scion"]
    assert "+defend/use dodge or parry or best: your standing choice of DV." in heard["+defend"]


def test_the_websites_help_loses_no_letters(shared_game):
    with build_opener(ProxyHandler({})).open(f"{shared_game.web_url}/help/scion/defend/") as page:
        assert b"dodge|parry|best" in page.read()


def test_a_password_is_never_shown(shared_game):
    visitor = shared_game.client()
    lines = [f"craete Ana {PASSWORD}", f"create Ana {PASSWORD}", "n", f"create Ana {PASSWORD}", "y"]
    assert list(map(visitor.send, lines)) == [
        "Command 'craete' is not available. Maybe you meant \"create\"?",
        'Make an account and a character named "Ana"? [Y]/N?',
        "No account was made.",
        'Make an account and a character named "Ana"? [Y]/N?',
        "The account Ana was created. Welcome! Now log in: connect Ana <password>",
    ]
    assert visitor.send("+roll 7").endswith("Log in first.")
    visitor.connect("Ana")


def test_an_unknown_command_gets_useful_advice(shared_game):
    ben = shared_game.player("Ben")
    assert ben.send("+atack/fierce thug").endswith('Maybe you meant "+attack"?')
    assert ben.send("hello there") == "Command 'hello' is not available. Type \"help\" for help."
    assert ben.send("|rx|/y").startswith("Command '|rx|' is not available.")
    assert ben.send("option screenwidth=wide").endswith("give a whole number.")
    ben.send("unpuppet")
    assert ben.send("+roll 7").endswith("Type ic to play first.")
    assert "roll dice" in ben.send("help scion")


def test_only_the_start_of_a_long_unknown_command_is_read(shared_game, odin):
    line = "".join(map(chr, range(0x4E00, 0x4E00 + 19_000)))
    for client in (odin, shared_game.client()):
        assert len(client.send(line)) < 100


def test_an_editor_still_gets_the_lines_that_are_no_commands(odin):
    odin.send("@desc/edit me")
    odin.send("One-eyed.")
    odin.send(":wq")
    assert "One-eyed." in odin.send("look me")


def test_a_stock_commands_subtopics_are_listed_and_can_be_read(odin):
    main, part = odin.send("help channel"), odin.send("help channel/who")
    assert "channel/history," in main
    assert "List the channel's subscribers" in part
    assert "List the channel's subscribers" not in main
    assert "#" not in main + part
    assert odin.send("help channel/all") == main
