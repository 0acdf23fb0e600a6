import pytest

from tests.commands.ring import Ring


@pytest.fixture
def ring(club):
    return Ring(club)


@pytest.fixture
def overhaul(club):
    return Ring(club, "overhaul", quiet=False)
