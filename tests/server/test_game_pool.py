"""The harness lends a game again only as good as new."""

import pytest

from tests.harness import stored


@pytest.mark.storage
def test_a_game_that_is_lent_again_has_forgotten_its_last_test(game_pool):
    with game_pool.lend() as first:
        blank = stored.everything(first)
        first.log_in().send("desc here = Scorched.")
        first.player("Ana").send("+sheet/set dex 3")
        first.dice.queue(10)

    with game_pool.lend() as game:
        assert game is first
        assert stored.everything(game) == blank
        assert game.dice.remaining == []
        ana = game.player("Ana")
        assert "Four roads" in ana.send("look")
        assert ana.send("+roll 1").startswith("[#1]")
