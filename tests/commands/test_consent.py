"""What must not reach, or be learnt by, someone who has not agreed or may not know."""

import pytest

from tests.commands.casts import ANA
from tests.harness.dice import worth


@pytest.fixture
def cast(club):
    """Sam's scene, which Ana and Ben have joined and Cy has not."""
    sam, ana, ben, cy = (club.player(name, ANA) for name in ("Sam", "Ana", "Ben", "Cy"))
    sam("+scene/start")
    ana("+scene/join")
    ben("+scene/join")
    return sam, ana, ben, cy


def test_a_bystander_puts_no_power_on_those_who_play(cast):
    *_, cy = cast
    cy("+power/add Curse (Sun 1)=dv-9, scene")
    assert cy("+power curse=ana") == "Only those who have joined may do that."


def test_a_bystanders_points_are_undone_only_on_their_word(cast):
    sam, *_, cy = cast
    sam("+contest 1 against cy: 1", 2)
    cy("+answer wp", 2)
    assert "It takes +undo from Cy" in sam("+undo")


def test_a_conflict_does_not_outlive_consent(cast):
    _, ana, ben, _ = cast
    for player in (ana, ben):
        player("+adps/set body 3, mind 3, spirit 3")
    ben("+adps/roll body, stress vs ana")
    ben("+scene/leave")
    assert "Ben has not joined" in ana("+adps/roll body vs ben")


def test_whoever_passes_on_resisting_leaves_it_to_the_next(cast):
    sam, ana, ben, _ = cast
    sam("+contest 1 against ana and ben: resist", 7)
    ana("+answer/pass")
    assert "Ben wins" in ben("+answer", worth(3, 3))


def test_a_hidden_npc_shows_in_no_total_and_no_passing_of_time(cast):
    sam, ana, *_ = cast
    sam("+npc spy=str 3, hidden")
    ana.read()
    sam("+pass spy=1 day")
    assert ana.read() == ""
    sam("+as spy=+team str vs 5, with ana", worth(3, 3))
    assert "Total" not in ana.read() + (verdict := ana("+answer", worth(2, 3)))
    assert "Difficulty 5: success" in verdict


def test_ailments_are_not_for_every_eye(cast):
    sam, *_, cy = cast
    sam("+expose ana=hunger")
    assert ("hunger" in sam("+health ana"), "hunger" in cy("+health ana")) == (True, False)


def test_a_scion_bleeds_out_in_passing_time_only_on_a_word(club):
    ana = club.player("Ana", "sta 1, legend 1")
    ana("+hurt 7L")
    assert "could bleed to death" in ana("+pass 1 day")
    assert "dying" in ana("+pass 1 day, untended")
