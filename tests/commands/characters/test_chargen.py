"""From nothing to approval: pasting, the audit, prices, notes and staff's word."""

import re

import pytest


@pytest.fixture
def sam(club):
    return club.player("Sam", room=club.room("Office"), staff=True)


def test_set_names_every_fault_and_points_to_paste(club):
    reply = club.player("Ana")("+sheet/set str 3, dxe 4, meele 2, sta 99, Nature: Rebbel")
    for fault in ('"dxe"', "Did you mean Melee", "Stamina must be", "Rebel", "+sheet/paste"):
        assert fault in reply
    assert "[#" not in reply


def test_a_paste_sets_what_is_sure_and_lists_the_rest(club):
    ana = club.player("Ana", "occult 1")
    sheet = (
        "Strength 3/1 Dexterity 4/2 Stamina 3%rCharisma 2 Wits 3%rMeele 2%rLegend 3 (9/9)%r"
        "Knacks: Self-Healing%rSoak 4A, 2L, 3B%rHeight: 5'8\"%rShe grew up by |rthe sea."
    )
    reply = ana(f"+sheet/paste {sheet}")
    assert "Meele 2 - Is that Melee 2?" in reply
    assert reply.endswith("+sheet/set Melee 2")
    assert "She grew up by |rthe sea." in reply
    assert "give here: Aggravated Soak 4 (here 0)." in reply
    assert "Not found: Manipulation, Appearance, Perception, Intelligence." in reply
    assert "Still there from before: Occult 1." in reply
    ana("+hurt 1L")
    ana("+power self-healing")
    before = ana("+sheet")
    assert "0A 0L 0B" in before
    assert "She grew up" in ana("+sheet/note pasted")
    assert "No traits were found" in ana("+sheet/paste Hello there")
    assert ana("+sheet") == before


def test_a_pasted_stat_block_fights_with_its_numbers(club):
    hal = club.player("Hal")
    hal("+scene/start")
    hal(
        "+npc/paste hag x2, hidden=Strength 14, Dexterity 4%rSoak: 2A/5L/8B%rDodge DV: 6%r"
        "Health Levels: -0x3/-1/-1/-2/-2/-4/Incap%r"
        "Clinch: Accuracy 8, Damage 6B, Parry DV -, Speed 6, P%r"
        "Claw: Accuracy 7, Damage 9L, Parry DV 5, Speed 4"
    )
    sheet = hal("+sheet hag2")
    for phrase in (
        "Dodge DV 6",
        "Parry DV 5",
        "Soak 8B 5L 2A",
        "of 9",
        "Claw (in hand)",
        "piercing",
    ):
        assert phrase in sheet
    assert "hag" not in club.player("Ana")("+scene")


@pytest.mark.parametrize(
    ("change", "total"),
    [
        ("legend 2", 0),
        ("legend 3", 7),
        ("str 4", 4),
        ("melee 4, brawl 4", 1 + 2 + 1),  # The dot that makes 31 is the cheapest: a favored one.
        ("epic sta 1", 4),
        ("Birthrights: Guide 2", 2),
        ("Birthrights: Guide 5, Relic (Ring) 4", 3 + 2 + 2 + 3 + 2),  # 2 for each past the third.
        ("Boons: Arete (Melee) 2", 3 * 4),  # It pays for level 1, and for level 2.
        ("Boons: Magic 1, Measured Foe", 4),  # A dot of Magic brings a spell.
        ("Boons: Magic 1, Measured Foe, Peaceful Meeting", 2 * 4),
        ("duty 4", 3),
        ("willpower 8", 4),
        ("Knacks: Self-Healing", 3),
    ],
)
def test_bonus_points_are_totalled(club, change, total):
    ana = club.player("Ana")
    ana("+sheet/pregen duelist")
    ana(f"+sheet/set {change}")
    assert f"Spent: {total} of 15 bonus points" in ana("+sheet/check")


def test_staff_change_a_price_and_put_it_back(club, sam):
    ana = club.player("Ana", "str 2, legend 3")
    assert "Only staff" in ana("+xp/prices Attribute=bonus 1, xp 1")
    assert "takes a number for bonus and xp" in sam("+xp/prices attribute=xp 6")
    assert "no price called" in sam("+xp/prices Luck=bonus 1, xp 1")
    sam("+xp/prices attribute=bonus 4, xp 6")
    sam("+xp/prices Legend=bonus 9, xp 8")
    assert "12 XP for Strength 3" in ana("+xp/cost str")
    assert "9 of 15 bonus points" in ana("+sheet/check")
    sam("+xp/prices attribute=")
    assert "8 XP for Strength 3" in ana("+xp/cost str")


@pytest.mark.parametrize(
    "begun",
    [
        "",
        "science 2, melee 7, epic str 3, courage 5, Pantheon: Yazata",
        "valor 1, Pantheon: Aesir",
        "Parent: Nyx",
        "Parent: Zeus, Pantheon: Aesir, legend 2%rPowers: Levin Fury, Night Eyes, Regeneration",
        "Parent: Odin, legend 5",
        "Parent: Aphrodite, legend 9",
    ],
)
def test_the_next_step_always_works_and_leads_to_a_sheet_that_passes(club, begun):
    ana = club.player("Ana", begun)
    for _ in range(30):
        check = ana.screen("+sheet/check")
        if "waits for staff" in check:
            break
        line = " ".join(re.search(r":\n +(\+.*)\Z", check, re.DOTALL)[1].split())
        assert ana(line).startswith("[#"), line
    assert "passes the creation rules" in check
    assert "waits for staff" in check


def test_a_sheet_is_sent_back_with_a_word_and_then_approved(club, sam):
    ana = club.player("Ana")
    assert "blank" in ana("+sheet/submit")
    ana("+sheet/note background=Born at sea.%rSaved.")
    ana("+sheet/pregen duelist")
    ana("+sheet/submit")
    assert "Ana asks staff, in request 3: Approval" in sam.read()
    assert "waits for staff already" in ana("+sheet/submit")
    assert "Request 3, from Ana: Approval" in sam("+sheet/pending")
    assert "Born at sea. Saved." in sam("+sheet/background ana")
    assert "Only staff" in ana("+sheet/return ana=Fine")
    sam("+sheet/return ana=Say who saved you")
    assert "Say who saved you" in ana.read()
    assert 'sent the sheet back: "Say who saved you"' in ana("+sheet/check")
    ana("+sheet/submit")
    sam("+sheet/approve ana")
    assert sam("+sheet/pending").startswith("Nothing waits for staff.")
    assert "sent the sheet back" not in ana("+sheet/check")
    assert "approved" in ana("+sheet/note Background=Rewritten")
    ana("+sheet/note Clues=The key is brass.")
    assert "notes: Background, Clues." in ana("+sheet/note")
    ana("+sheet/note clues=")
    assert "no note called" in ana("+sheet/note clues")


def test_a_storyteller_proposes_xp_and_staff_grant_it_with_one_command(club, sam):
    hal, ana, ben = map(club.player, ("Hal", "Ana", "Ben"))
    assert "you have run none" in hal("+xp/propose 3")
    hal("+scene/start")
    ana("+scene/join")
    ben("+scene/join")
    hal("+xp/propose 3, The lighthouse")
    grant = re.search(r"\+request/grant \d+", sam.read())[0].replace("request", "xp")
    assert "Only staff" in hal(grant)
    hal("+scene/end")
    hal("+xp/propose ben=1")
    sam(re.search(r"\+request/grant \d+", sam.read())[0].replace("grant", "deny"))
    sam(grant)
    assert "is granted already" in sam(grant)
    assert [re.search(r"has (\d+) XP", one("+xp"))[1] for one in (hal, ana, ben)] == ["0", "3", "3"]


def test_on_connecting_staff_hear_who_waits_and_a_player_that_it_was_sent_back(club, sam):
    ana, ben = club.player("Ana", "dex 2"), club.player("Ben", "dex 2")
    assert "+requests" not in sam.log_in()
    ana("+sheet/submit")
    ben("+sheet/submit")
    assert "2 requests wait for staff: +requests" in sam.log_in()
    assert "+requests" not in ben.log_in()
    ana.log_out()
    sam("+sheet/return ana=Too few dots.")
    assert '(Approval of the sheet) is denied. "Too few dots."' in ana.log_in()
    assert 'Staff sent the sheet back: "Too few dots." +sheet/submit asks again.' in ana.log_in()
    ana("+sheet/submit")
    assert "sent the sheet back" not in ana.log_in()


def test_a_sheet_that_is_named_before_an_equals_sign_is_not_taken_for_ones_own(club, sam):
    ben, dex = club.player("Ben", room=club.room("The Bar")), club.player("Dex")
    assert "Ben now has Strength 3, Wits 2." in sam("+sheet/paste Ben=Strength 3, Wits 2")
    assert "Ben now has Melee 1." in ben("+sheet/set me=melee 1")
    assert "Dex now has Dexterity 4." in dex("+sheet/set dex=4")
    assert "no character here" in dex("+sheet/paste Ben=Strength 3, Wits 2")


def test_epics_that_pass_legend_are_one_warning(club):
    told = club.player("Ana")("+sheet/set legend 2, str 3, epic str 2, wits 3, epic wits 2")
    assert told.endswith("Warning: Epic Strength and Wits should be lower than Legend.")


def test_the_line_that_mends_anothers_paste_names_them(club, sam):
    ana = club.player("Ana")
    assert ana("+sheet/paste Wits 2, Meele 3").endswith("+sheet/set Melee 3")
    assert sam("+sheet/paste Ana/Wits 3, Meele 3").endswith("+sheet/set Ana/Melee 3")


@pytest.mark.parametrize("typed", ["dex +1", "dex+1", "str 4, dex + 1"])
def test_a_change_by_so_much_is_not_taken_for_a_rating(club, typed):
    assert "is not a trait and its dots" in club.player("Ana", "dex 3")(f"+sheet/set {typed}")
