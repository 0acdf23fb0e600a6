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
