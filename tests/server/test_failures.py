"""The `scion` program fails with a non-zero exit and the cause."""

import os
import socket

import pytest

from scion.server.launcher.processes import SERVER, any_running


def failure(game, command, *arguments):
    result = game.try_scion(command, *arguments)
    assert result.returncode != 0
    return result.stderr


@pytest.mark.parametrize("command", ["stop", "status", "reload"])
def test_a_folder_without_a_game(empty_game, command):
    assert "There is no game in" in failure(empty_game, command)


@pytest.mark.parametrize("offset", [0, 1, 2, 5])
def test_a_busy_port(empty_game, offset):
    busy = empty_game.port + offset
    with socket.create_server(("127.0.0.1", busy)):
        cause = failure(empty_game, "start", "--port", empty_game.port)
    assert f"127.0.0.1:{busy}: Address already in use" in cause


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("SERVERNAME = ", "SyntaxError"),
        ("SERVERNAME = Ragnarok", "name 'Ragnarok' is not defined"),
        ("INSTALLED_APPS += ['valhalla']", "No module named 'valhalla'"),
        ("SCION_DICE = 'loki.dice'", "SCION_DICE names loki.dice"),
        ("CMDSET_CHARACTER = 'valhalla.Commands'", "CMDSET_CHARACTER names valhalla.Commands"),
        ("SERVER_SERVICES_PLUGIN_MODULES = ['json']", "no attribute 'start_plugin_services'"),
    ],
)
def test_broken_settings(stopped_game, settings, cause):
    stopped_game.add_settings(settings)
    assert cause in failure(stopped_game, "start")
    assert not any_running(stopped_game.folder)


def test_a_broken_table(stopped_game):
    (stopped_game.folder.path / "data/gear.yaml").write_text("weapons: [")
    assert "gear.yaml" in failure(stopped_game, "start")


def test_a_broken_address_file(empty_game):
    empty_game.init()
    empty_game.folder.address_file.write_text("port: many")
    assert "address.yaml is broken" in failure(empty_game, "start")


def test_broken_settings_neither_end_a_running_game_nor_prevent_stopping_it(live_game):
    live_game.add_settings("SERVERNAME = Ragnarok")

    assert "Ragnarok" in failure(live_game, "reload")
    assert "Crossroads" in live_game.log_in().send("look")

    live_game.scion("stop")
    assert not any_running(live_game.folder)


def test_a_stale_pid_file_is_not_taken_for_the_game(empty_game):
    empty_game.init()
    SERVER.pid_file(empty_game.folder).write_text(str(os.getpid()))
    assert not any_running(empty_game.folder)


def test_an_unreadable_tls_key(stopped_game):
    stopped_game.add_settings("SSL_ENABLED = True")
    for name in ("ssl.key", "ssl.cert"):
        (stopped_game.folder.path / "server" / name).write_text("Not a key.")
    assert "TLS cannot use" in failure(stopped_game, "start")
