"""Gods, Birthrights, and what keeps a sheet from passing."""

import re
from pathlib import Path

import pytest

PASSES = "passes the creation rules"


@pytest.fixture
def ana(club):
    ana = club.player("Ana")
    ana("+sheet/pregen brawler")
    return ana


@pytest.mark.parametrize("typed", ["Thor", "donar", "THOR, god of thunder", "Thunor (Saxon)"])
def test_a_parent_by_any_name_fills_in_the_rest(club, typed):
    sheet = (ana := club.player("Ana", f"Parent: {typed}"))("+sheet")
    assert "Pantheon: Aesir Divine parent: Thor " in sheet.replace("\n", " ")
    assert "Favored: Athletics, Brawl, Control, Melee, Presence, Thrown." in sheet
    assert "Associated: Epic Charisma, Epic Stamina, Epic Strength, Guardian, Sky." in sheet
    assert ana.character.scion.sheet.virtues == dict.fromkeys(
        ("Courage", "Endurance", "Expression", "Loyalty"), 1
    )


def test_another_parent_keeps_the_virtues_that_both_pantheons_have(club):
    ana = club.player("Ana", "Parent: Thor, courage 3, expression 4")
    ana("+sheet/set Parent: Jupiter")
    sheet = ana.character.scion.sheet
    assert (sheet.parent, sheet.pantheon) == ("Zeus", "Dodekatheon")
    assert sheet.virtues == {"Expression": 4, "Intellect": 1, "Valor": 1, "Vengeance": 1}


def test_a_god_of_ones_own_is_allowed_and_pointed_out(ana):
    assert "Did you mean Thor?" in ana("+sheet/set Parent: Thorr")
    ana("+sheet/set Parent: Modi")
    check = ana("+sheet/check")
    assert PASSES in check
    assert "For staff to judge: Modi is not among the game's gods" in check


def test_the_gods_can_be_browsed(ana):
    assert "Loa: Baron Samedi, Damballa" in ana("+chargen/gods")
    assert "Virtues: Harmony, Order, Piety, Vengeance." in ana("+chargen/gods xango")
    assert ana("+chargen/gods norse").count(", of the Aesir") == 12
    assert "Did you mean Zeus" in ana("+chargen/gods Zues")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("+sheet/set Parent: Zeus, Pantheon: Aesir", "Zeus is of the Dodekatheon, not the Aesir."),
        ("+sheet/set Parent: none", "A Scion has a divine parent."),
        ("+sheet/set Favored: Occult", "Thor favors Athletics, Brawl,"),
        ("+sheet/set Associated: Fire", "Thor is associated with Epic Charisma,"),
        ("+power/add Levin Fury", "Levin Fury (Sky 6) needs Legend 7."),
        ("+power/add Levin Fury (Sky 1)", "The game's table has Levin Fury as Sky 6."),
        ("+power/add Night Eyes", "Night Eyes (Darkness 1) needs a relic for Darkness."),
        ("+power/add Ren Harvest", "needs the Pesedjet pantheon."),
        ("+power/add Cat's Grace", "needs Epic Dexterity 1."),
        ("+power/add Zap (name only)", "Zap belongs to no Epic or Purview."),
        ("+sheet/set epic str 2", "Epic Strength 2 needs Legend 3."),
        ("+gear/add Doom=melee, acc 1, dmg 7L, def 1, speed 5", "takes Relic 2."),
        ("+gear/add Ring=relic 1, Fire, Frost", "Ring is Relic 1, and what it has takes Relic 2."),
        ("+gear/add Charm=dv+5", "Charm is no relic, and what it has takes Relic 1."),
        ("+gear/add Plate=soak 5B 5L", "Plate is no relic, and what it has takes Relic 2."),
        ("+gear/add Fist=brawl, acc -1, dmg 4L, def -2", "takes Relic 2."),
        ("+gear/add Colt=pistol, clip 60", "takes Relic 2."),
        ("+gear/add Rock=javelin, range 80", "takes Relic 3."),
        ("+gear/add Doom=katana, relic 6", "Relic (Doom) comes to 6 dots"),
        ("+ally/add army x20=giant", "The ally army is not a creature or followers from the"),
        ("+ally/add army x20=giant, followers 1", "The ally army is not a creature"),
        ("+ally/add Fang=wolf, str 9", "The ally Fang is more than the list's wolf."),
        ("+ally/add Fang=wolf, Self-Healing", "The ally Fang is more than the list's wolf."),
        ("+ally/add Fang=wolf, attack 20, damage 20L", "is more than the list's wolf."),
        ("+ally/add Fang=griffin, creature 1", "rated below the list's griffin, Creature 4."),
        ("+ally/add hoplite x30", "Followers (hoplite) comes to 6 dots"),
        ("+sheet/set Birthrights: Creature (Nessie) 2", "Creature (Nessie) is only written down"),
    ],
)
def test_a_fault_is_named_and_nothing_is_refused(ana, line, fault):
    assert ana(line).startswith("[#")
    check = ana("+sheet/check")
    assert PASSES not in check
    assert fault in check


def test_a_pantheons_boons_come_in_order(ana):
    ana("+sheet/set legend 3")
    ana("+power/remove Bestial Endowment")
    ana("+power/add Human Endowment")
    assert "needs a Boon of Jotunblut 1." in ana("+sheet/check")


def test_each_epic_brings_its_own_knack(ana):
    ana("+power/remove Opening Gambit")
    ana("+power/add Holy Bound")
    check = ana("+sheet/check")
    assert "Unspent: Knacks 1." in check
    assert "3 of 15 bonus points (Knacks 3)" in check


@pytest.mark.parametrize(
    ("line", "shown", "bonus"),
    [
        ("+gear/add Torc=relic 2, Fire, Sun", "Relic (Torc) 2", 2),
        ("+sheet/set Birthrights: Relic (Torc) 2", "Relic (Torc) 2", 2),
        ("+ally/add Fang=wolf, extra, leathers", "Creature (Fang) 2", 2),
        ("+ally/add hoplite x11", "Followers (hoplite) 3", 3),
        ("+ally/add myrmidon x10", "Followers (myrmidon) 4", 3 + 2),
        ("+sheet/set Birthrights: Followers (hoplite) 2", "hoplite1 to hoplite10", 2),
        ("+gear/add sword=melee, acc 1, dmg 3L, def 1, speed 4", "sword", 0),
    ],
)
def test_a_birthright_is_entered_once(ana, line, shown, bonus):
    ana(line)
    assert shown in ana("+sheet")
    check = ana("+sheet/check")
    assert PASSES in check
    assert f"Spent: {bonus} of 15" in check


def test_a_lost_relic_counts_until_it_is_given_up(ana):
    ana("+gear/add Torc=relic 2, Fire, Sun")
    assert "still their Birthright" in ana("+gear/remove torc")
    assert "Spent: 2 of 15" in ana("+sheet/check")
    ana("+gear/remove torc")
    assert "Spent: 0 of 15" in ana("+sheet/check")


def test_a_row_that_builds_on_a_priced_one_has_no_price(ana):
    ana("+npc/save brute=thug, str 9")
    ana("+ally/add goon x5=brute")
    assert "goon is not a creature or followers" in ana("+sheet/check")


def test_a_player_cannot_price_a_row_of_their_own(ana):
    ana("+npc/save pup=titanspawn, creature 1")
    ana("+ally/add Rex=pup")
    assert "Rex is not a creature or followers" in ana("+sheet/check")


def test_legend_5_has_a_demigods_budget_and_staff_are_told(ana):
    ana("+sheet/set legend 5")
    check = ana("+sheet/check")
    assert "for a Demigod." in check
    assert "Epics and Boons 10 of 20" in check
    assert "0 of 30 bonus points" in check
    assert "It has the dots of a Demigod, and not of a Hero." in check


def test_the_manuals_hero_passes(club):
    manual = (Path(__file__).parents[3] / "docs/characters.md").read_text()
    lines = re.search(r"```\n(.*?)```", manual, re.DOTALL)[1].splitlines()
    ana = club.player("Ana")
    assert [ana(line)[:2] for line in lines] == ["[#"] * 11
    assert PASSES in ana("+sheet/check")


def test_allies_of_one_name_are_each_priced_for_what_they_are(ana):
    for line in ("g1=hoplite", "g2=bear", "g3=wolf"):
        ana(f"+ally/add {line}")
    assert "Birthrights 11 of 5" in ana("+sheet/check")


def test_a_guide_may_share_an_allys_name(ana):
    ana("+sheet/set Birthrights: Guide (Soot) 2")
    assert "Spent: 2 of 15" in ana("+sheet/check")


def test_a_power_that_is_only_a_name_is_pointed_out(ana):
    ana("+power/add Death Ray (Sky 1) (name only)")
    assert "For staff to judge: The effects of Death Ray" in ana("+sheet/check")


def test_a_cheap_dot_from_xp_cannot_stand_for_a_dear_one(club, ana):
    club.player("Sam", staff=True)("+xp/award ana=12")
    for line in ("+sheet/set dex 1", "+xp/buy dex 3", "+sheet/set dex 5"):
        assert ana(line).startswith("[#")
    check = ana("+sheet/check")
    assert PASSES not in check
    assert "XP raised Dexterity to 3" in check
