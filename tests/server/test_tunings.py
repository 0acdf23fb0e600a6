"""What the complete game changes in Evennia for speed. The link has its own tests."""

from unittest.mock import Mock

from django.utils.module_loading import import_string


def test_telnet_replies_leave_without_delay(settings, monkeypatch):
    monkeypatch.setattr("evennia.server.portal.telnet.TelnetProtocol.connectionMade", Mock())
    telnet = import_string(settings.TELNET_PROTOCOL_CLASS)()
    telnet.transport = Mock()
    telnet.connectionMade()
    telnet.transport.setTcpNoDelay.assert_called_once_with(True)


def test_the_largest_odds_hold_up_no_later_command(shared_game):
    dee = shared_game.player("Dee")
    dee.send("+scene/start")
    dee.send("+gear/add maul=melee, dmg 400L")
    dee.send("+npc wyrm=dv 1, health 500")
    eve = shared_game.player("Eve")
    dee.write("+roll 1\r\n+odds/attack wyrm=maul, pool 500, twice, cripple")
    eve.expect("Dee rolls")
    eve.write("+roll 3")
    assert "Eve rolls 3 dice" in dee.expect("Two attacks on wyrm")


def test_a_farewell_arrives_before_the_game_hangs_up(shared_game):
    ana = shared_game.player("Ana")
    ana.write("quit")
    assert "Hope to see you again" in ana.expect("Quitting")


def test_help_is_found_by_its_name_its_beginning_or_a_word_in_it(shared_game):
    odin = shared_game.log_in()
    assert "no help topic" in odin.send("help ferry")
    odin.send("sethelp ferry=It sails at dawn.")
    assert "It sails at dawn." in odin.send("help ferry")
    assert "ferry" in odin.send("help dawn")
    assert "It sails at dawn." in odin.send("help fer")
    assert "Help for +attack" in odin.send("help attacking")
