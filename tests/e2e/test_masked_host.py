"""A host game with the rpsystem contrib, a +sheet of its own, and other files in `data`."""

import pytest

from tests.harness.host_game import host_game

ADDITIONS = {
    "server/conf/settings.py": """
from scion.server.settings.database import *
INSTALLED_APPS += ["scion.world", "scion.web"]
SCION_COMMAND_NAMES = {"+sheet": "+scionsheet"}
""",
    "typeclasses/characters.py": """
from evennia.contrib.rpg.rpsystem import ContribRPCharacter
from scion.typeclasses.characters import ScionCharacterMixin
del Character
class Masked(ScionCharacterMixin, ContribRPCharacter):
    pass
Character = Masked
""",
    "commands/default_cmdsets.py": """
from evennia import Command
from evennia.contrib.rpg.rpsystem import RPSystemCmdSet
from scion.commands import ScionCmdSet

class Own(Command):
    key = "+sheet"
    def func(self):
        self.msg("The host's own.")

class OwnXp(Own):
    key = "+xp"

class CharacterCmdSet(CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        for one in (RPSystemCmdSet, Own, OwnXp, ScionCmdSet):
            self.add(one)
""",
    "data/items.yaml": "- sword\n- shield\n",
}


@pytest.fixture(scope="module")
def game():
    with host_game(ADDITIONS, migrating=True) as game:
        yield game
        assert "Traceback" not in game.server_log


@pytest.fixture(scope="module")
def pair(game):
    ana, ben = game.player("Ana"), game.player("Ben")
    ana.send("sdesc a masked woman")
    ben.send("sdesc a tall man")
    ana.send("recog tall as My Traitor")
    return ana, ben


def test_a_command_can_be_renamed_and_a_clash_is_warned_of(game, pair):
    ana, _ = pair
    assert ana.send("+sheet") == "The host's own."
    assert "+scionsheet shows it" in " ".join(ana.send("+scionsheet/pregen duelist").split())
    assert "both have a command +xp" in game.server_log
    assert "both have a command +sheet" not in game.server_log


def test_people_are_shown_found_and_logged_as_the_host_has_them(pair):
    ana, ben = pair
    ana.send("+scene/start")
    ben.send("+scene/join")
    ben.read()
    assert "Ana rolls" in ana.send("+roll 1")
    assert "a masked woman rolls" in ben.read()
    assert "My Traitor takes 1 bashing" in ana.send("+hurt tall=1B")
    for typed in ("+hurt masked=1B", "+hurt nobody=1B"):
        assert "Ana" not in ben.send(typed)
    ana.send("say Hold still.")
    ana.send("emote /me glares at /tall.")
    log = ben.send("+scene/log").lower()
    assert 'a masked woman says, "hold still."' in log
    assert "a masked woman glares at a tall man." in log
    assert "ana" not in log and "traitor" not in log
