from tests.commands.casts import ANA
from tests.harness.dice import worth


def test_derived_values(club):
    sheet = club.player("Ana", ANA)("+sheet")
    for phrase in ("Dodge DV 4", "Soak 3B 2L 0A", "Join Battle 1", "Move 3", "Dash 9"):
        assert phrase in sheet


def test_the_penalty_comes_at_the_fifth_box_on_dice_and_dvs(club):
    ana = club.player("Ana", ANA)
    for amount, penalty in [("4L", 0), ("1L", -1), ("1 lethal", -1)]:
        assert f"of 10, penalty {penalty}" in ana(f"+hurt {amount}")
        assert f"Dodge DV {4 + penalty}" in ana("+sheet")
        assert f"{7 + penalty} dice" in ana("+roll dex+melee", worth(0, 7 + penalty))
    assert ana.character.scion.health.lethal == 6


def test_bashing_runs_on_into_dying_and_only_the_player_confirms_death(club):
    ana, sam = club.player("Ana", ANA), club.player("Sam")
    sam("+scene/start")
    ana("+scene/join")
    assert "0A 0L 10B of 10, penalty -4, unconscious" in sam("+hurt ana=10B")
    assert "0A 10L 0B of 10, penalty -4, dying" in sam("+hurt ana=10b")
    assert "Only Ana's player or staff" in sam("+health/die ana")
    assert ana("+health/die").endswith("dead.")
    assert "0A 0L 0B" in ana("+heal all")


def test_healing(club):
    ana = club.player("Ana", ANA)
    ana("+hurt 2L 5B")
    assert "Ana: 0A 2L 3B of 10, penalty -1" in ana("+heal 2B")
    assert ana("+heal 1A") == "Ana has no aggravated damage to heal."
    assert "is not damage" in ana("+hurt 3")


def test_compulsion_shows_at_no_willpower(club):
    ana = club.player("Ana", "duty 3")
    assert "ompulsion" not in ana("+sheet")
    ana("+spend 3 willpower")
    assert "ompulsion" in ana("+sheet")
