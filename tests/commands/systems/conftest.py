import pytest


@pytest.fixture
def scene(club):
    """Sam, who is not staff, runs an ADPS scene for Ana and Ben, with a wolf in it."""
    sam, ana, ben = (club.player(name) for name in ("Sam", "Ana", "Ben"))
    ana("+adps/set body 3, mind 2, spirit 4, trait Climber, special Runeblade, tokens 2")
    ben("+adps/set body 2, mind 3, spirit 3")
    sam("+scene/start")
    sam("+system adps")
    ana("+scene/join")
    ben("+scene/join")
    sam("+adps/npc wolf=body 2, mind 1, spirit 2, track 2")
    for player in (sam, ana, ben):
        player.read()
    return sam, ana, ben
