"""What the complete game changes in Evennia for speed. The link has its own tests."""

from unittest.mock import Mock

from django.utils.module_loading import import_string

from tests.harness.game import ADMIN


def test_telnet_replies_leave_without_delay(settings, monkeypatch):
    monkeypatch.setattr("evennia.server.portal.telnet.TelnetProtocol.connectionMade", Mock())
    telnet = import_string(settings.TELNET_PROTOCOL_CLASS)()
    telnet.transport = Mock()
    telnet.connectionMade()
    telnet.transport.setTcpNoDelay.assert_called_once_with(True)


def test_commands_hash_apart_and_an_exit_still_overrides_one(shared_game):
    odin, cleo = shared_game.log_in(ADMIN), shared_game.player("Cleo")
    apart = "py get = me.cmdset.current.get; print(hash(get('+roll')) != hash(get('look')))"
    assert odin.send(apart).endswith("True")
    odin.send("dig Cellar = inventory")
    assert "Cellar" in cleo.send("inventory")


def test_a_cmdset_can_still_bar_the_exits(shared_game):
    odin = shared_game.log_in(ADMIN)
    odin.send("dig Attic = ladder")
    odin.send("py s = evennia.CmdSet(me, 'Tied'); s.no_exits = True; me.cmdset.add(s)")
    assert "not available" in odin.send("ladder")
    odin.send("py me.cmdset.remove('Tied')")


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


def test_a_lock_is_asked_afresh_each_time(shared_game):
    odin, ben = shared_game.log_in(ADMIN), shared_game.player("Ben")
    odin.send("dig Vault = hatch")
    odin.send("lock hatch = traverse:perm(Helper) and not false()")
    assert "Vault" not in ben.send("hatch")
    odin.send("perm *Ben = Helper")
    assert "Vault" in ben.send("hatch")


def test_help_is_indexed_again_once_it_has_changed(shared_game):
    odin = shared_game.log_in()
    assert "no help topic" in odin.send("help ferry")
    odin.send("sethelp ferry=It sails at dawn.")
    assert "It sails at dawn." in odin.send("help ferry")
    assert "ferry" in odin.send("help dawn")
