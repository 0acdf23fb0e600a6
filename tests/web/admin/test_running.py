"""House rules, battles and scenes."""

import pytest

from scion.web.admin.forms import STALE
from scion.world.models import Game, SceneLog

RULES = f"game/{Game.ID}/change/"


def test_house_rules_take_effect_at_once(club, odin):
    assert "Ten health levels" in odin.read("game/")
    odin.open(RULES)(health_track="book", knockback="on")
    assert "of 7" in club.player("Ana")("+health")
    assert "House rule knockback is now on" in odin.read("entry/")


@pytest.mark.storage
def test_house_rules_keep_a_change_made_meanwhile_and_players_are_told(club, odin):
    sam = club.player("Sam", "dex 2", staff=True)
    save = odin.open(RULES)
    sam("+rule bleeding=off")
    save(knockback="on")
    assert "knockback is now on" in sam.read()
    assert "bleeding: off" in sam("+rule bleeding")


@pytest.fixture
def battle(club):
    ana, ben = club.player("Ana"), club.player("Ben")
    ana("+joinbattle", "8")
    ben("+joinbattle", "2")
    return ana, f"room/{club.pier.id}/change/"


def test_seeing_a_battle_and_ending_it(battle, odin):
    ana, page = battle
    assert "The Pier" in odin.read("room/")
    assert "Ben: tick 1" in odin.read(page)

    assert "The battle in The Pier has ended." in odin.open(page)()
    assert "The battle ends. Done by Odin in the admin." in ana.read()
    assert "no battle" in ana("+battle")
    assert "The Pier" not in odin.read("room/")


def test_a_battle_that_has_moved_on_is_not_ended(battle, odin):
    ana, page = battle
    end = odin.open(page)
    ana("+act guard")
    assert STALE in end()
    assert "Battle in The Pier" in ana("+battle")


def test_publishing_a_scene_once_it_has_ended(club, odin):
    sam = club.player("Sam")
    sam("+scene/start The wake")
    sam("+roll 1=A toast", "8")
    page = "scenelog/1/change/"
    assert "The wake" in odin.read("scenelog/") and "A toast" in odin.read(page)
    assert "still running" in odin.open(page)(published=True)
    sam("+scene/end")

    odin.open(page)(published=True)

    assert SceneLog.objects.get().published
    assert sam.read().startswith("[#4]")
    odin.open(page)(published=False)
    assert not SceneLog.objects.get().published


def test_staff_can_read_what_a_changed_pose_said(club, odin):
    sam = club.player("Sam")
    for line in (
        "+scene/start",
        ":nods.",
        ":sneers.",
        "+scene/edit sneers=smiles",
        "+scene/strike",
    ):
        sam(line)
    page = odin.read("scenelog/1/change/")
    assert "Was: Sam sneers." in page and "Was: Sam smiles." in page
    assert page.count("Now withdrawn.") == 1 and "Now: " not in page
