"""Finding, reading, taking and asking for powers."""

import pytest


@pytest.fixture
def ana(club):
    return club.player("Ana", "legend 3, dex 3, melee 2")


def test_a_power_is_shown_as_sentences(ana):
    assert ana("+power/show self heal") == (
        "Knack Self-Healing (Epic Stamina). "
        "+power Self-Healing: Pay 1 Legend. You heal 1 lethal or bashing level."
    )


def test_a_name_in_a_pasted_sheet_works(ana):
    ana("+sheet/set Knacks: self healing, Cat\N{RIGHT SINGLE QUOTATION MARK}s Grace")
    ana("+hurt 2L")
    assert "0A 1L 0B" in ana("+power self-healing")
    assert "is always on" in ana("+power cat")


def test_an_always_on_power_follows_the_sheet(ana):
    ana("+power/add Knife Work=dice+legend on melee, always")
    assert "8 dice" in ana("+odds dex+melee")
    ana("+sheet/set legend 5")
    assert "10 dice" in ana("+odds dex+melee")


def test_a_used_power_keeps_the_amount_that_it_had(ana):
    ana("+power/add Knife Work=dice+legend/2 on melee")
    ana("+power knife")
    ana("+sheet/set legend 8")
    assert "7 dice" in ana("+odds dex+melee")


@pytest.fixture
def sam(club, ana):
    sam = club.player("Sam", staff=True, room=club.room("The Office"))
    sam("+sheet/approve ana")
    return sam


def test_after_approval_a_change_waits_for_staff(ana, sam):
    assert "It waits for their answer" in ana("+power/add Ward=dv+1, cost 1 legend")
    assert (
        "Ana asks staff, in request 3: Knack Ward: "
        "Pay 1 Legend. For the scene, the target gets +1 DV."
    ) in sam.read()
    assert "no Knacks" in ana("+power")
    assert "Only staff" in ana("+sheet/grant ward")
    assert "from Ana: Knack Ward" in sam("+sheet/pending")
    sam("+sheet/grant ana/ward")
    assert "Legend points 8/9" in ana("+power ward")
    assert sam("+sheet/pending").startswith("Nothing waits for staff.")


def test_so_do_custom_gear_and_allies(ana, sam):
    assert "now carries katana" in ana("+gear/add katana")
    ana("+gear/add Mjolnir=melee, acc 10, dmg 30A")
    ana("+ally/add Rex=hound")
    sam("+sheet/deny ana/mjolnir=Too much")
    assert "Too much" in ana.read()
    assert "Mjolnir" not in ana("+gear")
    assert "no allies" in ana("+ally")
    sam("+sheet/grant ana")
    assert ana("+ally") == "Rex: unhurt."


def test_staff_are_shown_a_power_that_is_written_and_bought(ana, sam):
    sam("+sheet/set ana/epic sta 1")
    sam("+xp/award ana=10")
    ana("+xp/buy Self-Healing")
    assert sam.read() == ""
    ana("+xp/buy knack Doom (Epic Stamina)=hurt 50 aggravated")
    assert "Knack Doom (Epic Stamina): The target takes 50 aggravated" in sam.read()
