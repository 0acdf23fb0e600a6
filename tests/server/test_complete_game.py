"""What a newcomer meets in the game that `scion start` runs."""

import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.harness.game import ADMIN


def test_the_welcome_screen_says_what_to_type(shared_game):
    welcome = shared_game.client().welcome
    for command in ("create <name>", "connect <name>", "+roll 7", "help scion"):
        assert command in welcome


def test_a_new_player_starts_beside_the_admin_and_is_told_what_to_type(shared_game):
    shared_game.log_in(ADMIN)
    room = shared_game.player("Ana").send("look")
    for text in (ADMIN, "+roll 7", "+sheet/pregen", "+joinbattle", "help scion"):
        assert text in room


def test_players_hear_each_other(shared_game):
    ben, cleo = shared_game.player("Ben"), shared_game.player("Cleo")
    ben.send("say Well met")
    assert 'Ben says, "Well met"' in cleo.read()


@pytest.mark.parametrize("page", ["/", "/webclient/", "/static/admin/css/base.css"])
def test_the_website_answers(shared_game, page):
    with urlopen(shared_game.web_url + page, timeout=30) as response:
        assert response.status == 200


def test_the_admins_front_page_lists_our_models(admin_client):
    assert "/admin/scion/" in admin_client.get("/admin/").text


def test_the_log_warns_of_dice_that_are_not_the_systems(shared_game):
    assert "Dice come from in_game.dice.scripted_dice" in shared_game.server_log


def test_queued_dice_survive_a_reload(shared_game):
    dara = shared_game.player("Dara")
    shared_game.dice.queue(10, 7, 1)

    shared_game.reload()

    assert "3 successes. (10 7 1)" in dara.send("+roll 3")
    assert shared_game.dice.remaining == []


def test_every_change_to_a_model_has_its_migration(shared_game):
    check = [sys.executable, "-m", "django", "makemigrations", "scion", "--check", "--dry-run"]
    result = subprocess.run(
        [*check, "--settings=server.conf.settings"],
        cwd=shared_game.folder.path,
        env=shared_game.environment,
        capture_output=True,
        text=True,
    )
    assert "No changes detected" in result.stdout
