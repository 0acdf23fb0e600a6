import pytest


def test_a_bare_roll_follows_the_room_and_a_named_one_does_not(club):
    ana = club.player("Ana")
    assert "Scion 1e dice, by the house rule" in ana("+system")
    assert "Ana sets this room to WoD dice." in ana("+system WoD")
    assert "WoD: Ana rolls 2 dice, target 6: 1 success." in ana("+roll 2", "6 2")
    assert "] Ana rolls 2 dice: 2 successes." in ana("+roll/scion 2", "10 6")
    assert "ADPS: Ana rolls 2 dice: 1 success." in ana("+roll 2, adps", "5 4")
    assert "Overhaul: Ana rolls 1 die: 0 successes." in ana("+roll/overhaul 1", "1")
    assert ana("+system") == "A bare +roll here uses WoD dice."


def test_scion_dice_botch_in_an_overhaul_room(club):
    ana = club.player("Ana")
    ana("+system over")
    assert "BOTCH" not in ana("+roll 1", "1")
    assert "] Ana rolls 1 die: 0 successes, BOTCH." in ana("+roll/scion 1", "1")
    assert "] Ana rolls 1 die: 0 successes, BOTCH." in ana("+rolls")


def test_a_battle_keeps_its_own_rules(club):
    ana = club.player("Ana")
    ana("+joinbattle 1", "7")
    assert "Scion 1e rules this battle" in ana("+roll/overhaul 3")


def test_the_house_rule_serves_rooms_with_no_choice_of_their_own(club):
    odin, ben = club.player("Odin", staff=True), club.player("Ben", room=club.room("Hall"))
    ben("+system scion")
    odin("+rule dice_system=wod")
    assert "WoD:" in odin("+roll 1", "6")
    assert "] Ben rolls 1 die: 0 successes." in ben("+roll 1", "6")
    assert "WoD dice, by the house rule" in ben("+system house")
    assert "WoD:" in ben("+roll 1", "6")


def test_a_storyteller_alone_chooses_and_can_undo_it(scene):
    sam, ana, _ = scene
    assert "Only the storyteller" in ana("+system wod")
    sam("+system wod")
    sam("+undo")
    assert "ADPS dice" in ana("+system")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("+system gurps", "Choose from scion, overhaul, wod, adps or house"),
        ("+roll/wod 3, adps", "one system"),
        ("+adps/roll 3, wod vs 2", "by ADPS dice"),
    ],
)
def test_refusals(club, line, cause):
    assert cause in club.player("Ana")(line)
