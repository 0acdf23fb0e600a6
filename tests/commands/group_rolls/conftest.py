import pytest

TRAITS = "legend 2, willpower 5, str 2, dex 2, per 2, athletics 1, awareness 1, stealth 1"


@pytest.fixture
def ana(club):
    return club.player("Ana", TRAITS)


@pytest.fixture
def ben(club):
    return club.player("Ben", TRAITS)


@pytest.fixture
def sam(club, ana, ben):
    """The storyteller of a scene that Ana and Ben have joined, with the NPC thug."""
    sam = club.player("Sam")
    sam("+scene/start")
    ana("+scene/join")
    ben("+scene/join")
    sam("+npc thug=dex 2, stealth 1, willpower 3")
    return sam
