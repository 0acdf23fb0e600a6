"""What is tuned gives the answers that Evennia would."""

from evennia.commands.cmdparser import cmdparser
from evennia.commands.command import Command

from scion.server.game.cmdsets import AccountCmdSet, CharacterCmdSet
from scion.server.game.tuning import parse_command
from tests.harness.in_process import club

__all__ = ["club"]


def test_every_line_finds_the_same_commands(club):
    ana = club.player("Ana").character
    commands = CharacterCmdSet(ana) + AccountCmdSet(ana)
    assert parse_command("+roll 7", commands, ana)[0][:2] == ("+roll", " 7")
    commands.add([Command(key="n", aliases=["north"]), Command(key="+rolled")])
    commands.commands.append(Command(key="north"))  # As when two exits have one name.
    names = [name for command in commands for name in (command.key, *command.aliases)]
    forms = ("{}", "{} 7", "{}/x", "{}x", "{}-2", "+{}", "@{}")
    lines = {form.format(name) for name in names for form in forms}
    for line in {*lines, *map(str.upper, names), *(name[1:] for name in names), "İ"}:
        assert parse_command(line, commands, ana) == cmdparser(line, commands, ana), line
    assert len(parse_command("north", commands, ana)) == 2
