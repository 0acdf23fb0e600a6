"""What a newcomer meets in the game that `scion start` runs."""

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
    assert "/admin/accounts/" in admin_client.get("/admin/").text


def test_the_log_warns_of_dice_that_are_not_the_systems(shared_game):
    assert "Dice come from in_game.dice.scripted_dice" in shared_game.server_log
