"""The rulebook's examples for a roll made alone, and its named pools."""

import pytest

from tests.harness.dice import worth


@pytest.mark.parametrize(("difficulty", "dice"), [(1, 7), (2, 10), (3, 13)])
def test_automatic_success(ana, difficulty, dice):
    assert "automatic success, threshold 0" in ana(f"+roll {dice} vs {difficulty}, auto")
    assert f"takes a pool of {dice}" in ana(f"+roll {dice - 1} vs {difficulty}, auto")


@pytest.mark.parametrize(("options", "dice"), [("diceless", 6), ("multi", 4), ("multi 6", 2)])
def test_multiple_actions(ana, options, dice):
    assert f"{dice} dice" in ana(f"+roll 8, {options}", worth(0, dice))


def test_each_earlier_failure_adds_one_to_the_difficulty(ana):
    assert "difficulty 4: failure" in ana("+roll 3 vs 2, retry 2", "7 7 7")


@pytest.mark.parametrize(
    ("name", "pool"),
    [
        ("climb", "Dexterity + Athletics"),
        ("swim", "Dexterity + Athletics"),
        ("drive", "Dexterity + Control"),
        ("sneak", "Dexterity + Stealth"),
        ("notice", "Perception + Awareness"),
        ("read motives", "Perception + Empathy"),
        ("deduce motives", "Perception + Investigation"),
        ("hide motives", "Manipulation + Empathy"),
        ("hack", "Intelligence + Science"),
        ("quick hack", "Wits + Science"),
        ("diagnose", "Perception + Medicine"),
        ("hard diagnosis", "Intelligence + Medicine"),
        ("surgery", "Dexterity + Medicine"),
        ("track", "Perception + Survival"),
        ("cover tracks", "Wits + Survival"),
        ("resist", "Willpower + Integrity + Legend"),
    ],
)
def test_ready_pools(club, name, pool):
    assert f"rolls {pool}, 1 die" in club.player("Cy")(f"+roll {name}", 7)


def test_surgery_on_three_lethal_levels(club):
    surgeon = club.player("Cy", "dex 2, medicine 2")
    assert "difficulty 3: success, threshold 0" in surgeon("+roll surgery vs 3", worth(3, 4))
