"""Starting, reloading and stopping a game."""

import re
import subprocess

import psutil
import pytest

from scion.server.launcher.processes import PORTAL, SERVER, any_running
from tests.harness import Client
from tests.harness.game import SCION

pytestmark = pytest.mark.storage


def listening_addresses(game):
    return {
        (connection.laddr.ip, connection.laddr.port - game.port)
        for daemon in (PORTAL, SERVER)
        for connection in daemon.find(game.folder).net_connections()
        if connection.status == psutil.CONN_LISTEN
    }


def test_one_command_makes_a_game_that_a_table_of_friends_can_join(empty_game):
    game = empty_game
    del game.environment["EVENNIA_SUPERUSER_USERNAME"]
    del game.environment["EVENNIA_SUPERUSER_PASSWORD"]

    printed = game.scion("start", "--port", game.port)

    assert f"127.0.0.1:{game.port}" in printed
    assert game.web_url in printed
    password = re.search(r"connect admin (\S+)", printed)[1]
    game.client().connect("admin", password)
    for friend in ("Ana", "Ben", "Cleo", "Dara"):
        game.client().create(friend)
    assert "Dice come from" not in game.server_log

    game.scion("stop")
    assert password not in game.scion("start")


def test_status_follows_the_game_and_repeating_a_command_is_harmless(live_game):
    server = SERVER.find(live_game.folder)
    assert live_game.scion("start") == live_game.scion("status")
    assert SERVER.find(live_game.folder) == server

    assert live_game.scion("stop") == live_game.scion("stop")

    assert not any_running(live_game.folder)
    for command in ("status", "reload"):
        result = live_game.try_scion(command)
        assert result.returncode == 1
        assert "is not running" in result.stderr


def test_a_reload_applies_new_settings_and_keeps_players_connected(live_game):
    ana = live_game.player("Ana")
    live_game.add_settings('SERVERNAME = "Ragnarok"')

    live_game.reload()

    assert "Ragnarok" in live_game.client().welcome
    assert 'You say, "Still here"' in ana.send("say Still here")


def test_start_mends_a_game_whose_server_was_killed(live_game):
    live_game.player("Ana").send("setdesc Tall and grim.")
    live_game.kill_server()

    live_game.scion("start")

    assert "Tall and grim." in live_game.log_in("Ana").send("look me")


def test_the_host_is_remembered_and_internal_ports_stay_on_loopback(stopped_game):
    game = stopped_game
    game.scion("init", "--host", "127.0.0.2")

    assert f"127.0.0.2:{game.port}" in game.scion("start")

    assert listening_addresses(game) == {
        *(("127.0.0.2", offset) for offset in (0, 1, 2)),
        ("127.0.0.1", 5),
    }
    assert (game.folder.path / "server/link.socket").stat().st_mode & 0o777 == 0o600
    Client(game.port, host="127.0.0.2").disconnect()
    assert "Stop it before" in game.try_scion("start", "--host", "127.0.0.1").stderr


@pytest.fixture
def foreground(stopped_game):
    command = [SCION, "start", stopped_game.folder.path, "--foreground"]
    with subprocess.Popen(command, env=stopped_game.environment, stdout=subprocess.PIPE) as scion:
        scion.stdout.readline()
        yield scion
        scion.terminate()


def test_in_the_foreground_it_outlasts_a_reload_and_stops_on_a_signal(stopped_game, foreground):
    stopped_game.reload()
    assert foreground.poll() is None

    foreground.terminate()

    assert foreground.wait(timeout=120) == 0
    assert not any_running(stopped_game.folder)


def test_in_the_foreground_it_ends_with_a_shutdown_from_inside(stopped_game, foreground):
    stopped_game.log_in().write("shutdown")
    assert foreground.wait(timeout=120) == 0


def test_in_the_foreground_it_fails_when_the_portal_dies(stopped_game, foreground):
    PORTAL.find(stopped_game.folder).kill()
    assert foreground.wait(timeout=120) == 1
    assert not any_running(stopped_game.folder)
