from tests.commands.ring import BOXER, Ring
from tests.harness.dice import worth


def test_someone_dying_of_thirst_is_inactive(club):
    ana = club.player("Ana", "sta 1, dex 3, brawl 2")
    ana("+expose thirst")
    assert "dying" in ana("+pass 10 days")
    ring = Ring(club, quiet=False)
    ring.npc("Thug", BOXER, tick=6)
    ana("+joinbattle")
    assert ana("+attack thug").startswith("Ana is Inactive, and cannot act.")


def test_after_failed_surgery_only_magic_helps(club):
    sam, ana = club.player("Sam"), club.player("Ana", "sta 2, legend 1")
    ben = club.player("Ben", "wits 3, medicine 3")
    sam("+scene/start")
    ana("+scene/join")
    ben("+scene/join")
    ana("+hurt 10L")
    assert "4 successes, difficulty 5: failure" in ben("+act stabilize ana", worth(4, 6))
    assert ben("+act stabilize ana").startswith("Surgery has failed, and cannot be tried again.")
    assert "Ana is stabilized" in sam("+heal/magic ana=1L")
