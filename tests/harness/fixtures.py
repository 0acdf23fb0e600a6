"""Games as pytest fixtures."""

import pytest

from tests.harness import game as games


@pytest.fixture
def live_game():
    """A running game of the test's own."""
    with games.running_game() as game:
        yield game


@pytest.fixture(scope="module")
def shared_game():
    """One running game for a whole module. Its tests need different players' names."""
    with games.running_game() as game:
        yield game


@pytest.fixture
def stopped_game():
    with games.stopped_game() as game:
        yield game


@pytest.fixture
def empty_game():
    with games.empty_game() as game:
        yield game
