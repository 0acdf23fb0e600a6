"""A host game with the rpsystem contrib, a +sheet of its own, and other files in `data`."""

import re

import pytest

from tests.harness.host_game import host_game
from tests.harness.reading import flat

ADDITIONS = {
    "server/conf/settings.py": """
from scion.server.settings.database import *
INSTALLED_APPS += ["scion.world", "scion.web"]
SCION_COMMAND_NAMES = {"+sheet": "+scionsheet"}
MAX_CHAR_LIMIT = 20_000
TELNET_PROTOCOL_CLASS = "scion.server.game.telnet.PromptTelnet"
SERVER_SERVICES_PLUGIN_MODULES += ["scion.server.game.clickable"]
PORTAL_SERVICES_PLUGIN_MODULES += ["scion.server.game.clickable"]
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
from scion.commands import MushCmdSet, ScionCmdSet

class Own(Command):
    key = "+sheet"
    def func(self):
        self.msg("The host's own.")

class OwnXp(Own):
    key = "+xp"

class CharacterCmdSet(CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        for one in (MushCmdSet, RPSystemCmdSet, Own, OwnXp, ScionCmdSet):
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
    assert "+scionsheet shows it" in flat(ana.send("+scionsheet/pregen duelist"))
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


def test_a_mushs_commands_link_no_player_to_a_mask(pair):
    ana, ben = pair
    assert ben.send("+where") == "Limbo: Ben and a masked woman."
    assert ana.send("+where") == "Limbo: Ana and My Traitor."
    assert re.fullmatch(r"Ana is connected: on for [^.]+\.", ben.send("+finger ana"))
    assert "no player" in ben.send("+finger masked")
    assert "masked" not in ben.send("who")
    ben.read()
    for typed, seen in {
        "p ben=Psst.": "Ana pages: Psst.",
        "@mail ben=Psst/Later.": "You have new mail from Ana. @mail lists it.",
        "ooc brb": '<OOC> a masked woman says, "brb"',
        ";'s hat falls.": "a masked woman's hat falls.",
    }.items():
        ana.send(typed)
        assert ben.read() == seen


def test_an_edit_and_a_block_keep_the_masks(pair):
    ana, ben = pair
    ana.send("emote /me bows to /tall.")
    ben.read()
    ana.send("+scene/edit bows to My Traitor=says Ana trusts My Traitor")
    told = ben.read() + ben.send("+scene/last 1")
    assert "a masked woman says a masked woman trusts a tall man." in flat(told).lower()
    assert "Ana" not in told and "Traitor" not in told
    assert "from a masked woman now" in flat(ben.send("+block masked woman"))
    assert ben.send("+block").startswith("You have blocked a masked woman.")
    assert ana.send("whisper traitor=Psst.").startswith("My Traitor takes no messages")
    assert "You paged Ben" in ana.send("p ben=Is that you?")
    assert "no pages or mail from Ana" in ben.send("+block ana")
    ben.send("+unblock a masked woman")
    assert ana.send("p ben=Psst.").startswith("Ben takes no messages")
    assert "You whisper" in ana.send("whisper traitor=Is that you?")
    ben.send("+unblock ana")


def test_the_manuals_settings_serve_a_hosts_clients(pair):
    ana, _ = pair
    assert "3 dice" in ana.send("+roll 4\b3".ljust(20_000))
    ana.encoding = "latin-1"
    assert "option encoding" in ana.send("say café")
    ana.encoding = "utf-8"
