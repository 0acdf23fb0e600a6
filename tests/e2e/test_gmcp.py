"""GMCP, as a MUD client receives it."""

import json
import re
import time

from tests.harness.telnet import Client

DO_GMCP = b"\xff\xfd\xc9"
MESSAGE = re.compile(rb"\xff\xfa\xc9([\w.]+) (.*?)\xff\xf0", re.DOTALL)


class MudClient(Client):
    """It turns each message into a line of text."""

    def readable(self, data):
        return super().readable(MESSAGE.sub(rb"\1 \2\n", data))

    def message(self, name):
        return json.loads(self.expect(name).rpartition(name)[2])


def test_vitals_and_the_battle_follow_play_and_keep_secrets(live_game):
    sam, ana = live_game.player("Sam"), MudClient(live_game.port)
    ana.write_bytes(DO_GMCP)
    ana.create("Ana")
    ana.connect("Ana")
    assert ana.message("Char.Vitals")["hp"] == 10
    assert ana.message("Scion.Battle") == {"active": False}

    live_game.dice.queue(2, 2, 10)
    sam.write("+battle/start\r\n+npc thrall x3=dodge 4, join battle 1")
    sam.send("+npc lurker=join battle 1, hidden")
    ana.write("+sheet/set legend 2, dex 2, willpower 5\r\n+joinbattle 1\r\n+hurt 1L 4B")
    while (vitals := ana.message("Char.Vitals"))["hp"] == 10:
        pass
    assert vitals == {
        **{"hp": 5, "maxhp": 10, "bashing": 4, "lethal": 1, "aggravated": 0, "penalty": -1},
        **{"status": "badly hurt", "legend": 4, "maxlegend": 4, "willpower": 5, "maxwillpower": 5},
    }
    battle = ana.message("Scion.Battle")
    own, thralls = battle.pop("combatants")
    assert battle == {"active": True, "tick": 0, "yourturn": True, "fallen": []}
    assert (own["name"], own["up"], own["side"]) == ("Ana", True, "band")
    assert thralls == {
        **{"name": "thrall1 to thrall3", "count": 3, "npc": True, "side": "foes", "tick": 2},
        **{"up": False, "health": "unhurt", "notes": []},
    }
    sam.send("+battle/end")
    assert ana.message("Scion.Battle") == {"active": False}


def test_what_a_client_offers_is_answered_or_passed_over(live_game):
    ana = MudClient(live_game.port)
    ana.write_bytes(DO_GMCP)
    ana.readable = lambda data: data
    for message in (
        b'Core.Hello {"client": "Mudlet", "version": "4.19"}',
        b'Core.Supports.Add ["Char 1"]',
        b"Core.Echo " + b"x" * 2_000_000,
        b"Core.Ping 120",
    ):
        ana.write_bytes(b"\xff\xfa\xc9" + message + b"\xff\xf0")
    ana.write("who")
    while b"Log in to see who" not in ana._received:
        ana._receive(time.monotonic() + 30)
    assert re.findall(rb"\xff\xfa\xc9(.*?)\xff\xf0", ana._received) == [b"Core.Ping"]
    assert "[EE]" not in live_game.server_log


def test_msdp_gets_tables_and_arrays(live_game):
    class MsdpClient(Client):
        def readable(self, data):
            marks = bytes.maketrans(b"\1\2\3\4\5\6", b" ={}[]")
            return (
                super()
                .readable(re.sub(rb"\xff\xfaE(.*?)\xff\xf0", rb"\1\n", data))
                .translate(marks)
            )

    ana = MsdpClient(live_game.port)
    ana.write_bytes(b"\xff\xfdE")
    ana.create("Ana")
    ana.connect("Ana")
    ana.expect("scion_battle={ active=0}")
    ana.write("+joinbattle 1")
    assert "combatants=[={ name=Ana count=1 npc=0 side=band" in ana.expect("active=1")
