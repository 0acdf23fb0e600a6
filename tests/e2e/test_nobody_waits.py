"""What one player does holds up no other. These check order; `make bench` has the times."""

import socket

import pytest

from tests.harness import stored


@pytest.fixture(scope="module")
def pair(shared_game):
    return shared_game.player("Ana"), shared_game.player("Ben")


def test_many_lines_from_one_player_take_turns_with_anothers(pair):
    ana, ben = pair
    ana.write("\r\n".join(f"+roll 1=n{number}" for number in range(60)))
    ben.expect('"n0"')
    ben.write("+roll 2")
    assert "Ben rolls" in ana.expect('"n59"')


@pytest.mark.storage
def test_rolls_wait_for_a_locked_database_while_the_game_goes_on(shared_game, pair):
    ana, ben = pair
    with stored.locked(shared_game):
        ana.write("+roll 1=first\r\n+roll 1=second")
        assert "Ben's sheet" in ben.send("+sheet")
    assert '"first"' in ana.expect('"second"')


def test_a_client_that_never_reads_is_cut_off(shared_game, pair):
    ana, deaf = pair[0], shared_game.player("Cal")
    deaf._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    shared_game.log_in().send("py for _ in range(200): me.search('Cal').msg('x' * 50000)")
    ana.expect("Cal has left the game")


@pytest.mark.storage
def test_rolls_that_pile_up_are_all_played_even_that_of_one_who_hangs_up(shared_game, pair):
    ana, ben = pair
    dev, odin = shared_game.player("Dev"), shared_game.log_in()
    odin.write("py import time; time.sleep(0.5)")
    for player, label in ((ana, "a"), (ben, "b"), (dev, "d")):
        player.write(f"+roll 1=piled {label}")
    dev.disconnect()
    ana.write("+roll 1=last")
    heard = ben.expect('"last"') + ben.read()
    assert [heard.count(f'"piled {label}"') for label in "abd"] == [1, 1, 1]
