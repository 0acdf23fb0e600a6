import pytest

from scion.rules import builtin_catalog
from scion.rules.notation.sheet_files import write_sheets
from tests.harness.sheet_files import read_sheets


def test_a_paste_says_what_it_set_and_what_it_passed_over(club):
    ana, ben = club.player("Ana"), club.player("Ben")
    reply = ana(
        "+sheet/set Ana's sheet%r%rConcept: Cop/poet%rNature: rebel%rStrength%t●●●○○%t"
        "Epic Str 1%rLegend 2%rWillpower 5/6%rKnacks: Long Stride (name only)%rDodge DV 9"
    )
    assert "Ana now has Strength 3, Epic Strength 1, Legend 2, Willpower 6." in reply
    assert "Concept: Cop/poet. Nature: Rebel. Knack Long Stride:" in reply
    assert '"Ana\'s sheet" and "Dodge DV 9"' in reply
    assert "Rebel" not in ben.read()
    sheet = ana("+sheet")
    for shown in ("Concept: Cop/poet.", "Knacks Long Stride:", "Willpower 6/6", "Dodge DV 2"):
        assert shown in sheet


def test_one_bad_part_sets_nothing(club):
    ana = club.player("Ana")
    before = ana("+sheet")
    assert 'no trait called "Meele"' in ana("+sheet/set Nature: Rebel%rStr 3%rMeele 2")
    assert ana("+sheet") == before


@pytest.mark.parametrize("display", ["rich", "plain"])
def test_a_sheet_as_shown_can_be_pasted_onto_another(club, display):
    ana, ben = club.player("Ana"), club.player("Ben")
    ana(f"+display {display}")
    ana("+sheet/pregen brawler")
    sections = ("background", "traits", "combat", "points")
    shown = "\n".join(ana.screen(f"+sheet/{section}") for section in sections)
    ben("+sheet/set " + shown.replace("\n", "%r"))
    for section in ("background", "traits", "points"):
        but_allies = ana(f"+sheet/{section}").partition("Allies:")[0].strip()
        assert ben(f"+sheet/{section}") == but_allies.replace("Ana's", "Ben's")


@pytest.mark.parametrize("name", builtin_catalog().pregens)
def test_the_ready_made_characters_pass(club, name):
    ana = club.player("Ana")
    ana(f"+sheet/pregen {name}")
    reply = ana("+sheet/check")
    assert "passes the creation rules" in reply
    assert "Not filled in" not in reply


def test_the_audit_reports_what_is_over_under_and_wrong(club):
    ana = club.player("Ana")
    ana("+sheet/pregen duelist")
    ana("+sheet/set str 5, melee 4, stealth 0, epic dex 2, order 1, wp 7, Nature: none")
    reply = ana("+sheet/check")
    assert "does not yet match" in reply
    assert "Physical 10 of 8, Social 4 of 4, Mental 6 of 6, Abilities 27 of 30" in reply
    assert "Unspent: Abilities 3, Knacks 1." in reply
    spent = "Physical 8, High Abilities 1, Epics and Boons 4, Willpower 2"
    assert f"15 of 15 bonus points ({spent})" in reply
    assert "Epic Dexterity 2 needs Legend 3." in reply
    assert "Duty, Endurance, Intellect and Valor, and this sheet has Order." in reply
    assert "Not filled in: Nature." in reply


def test_approval_locks_a_sheet_against_its_owner(club):
    ana, sam = club.player("Ana", "str 2"), club.player("Sam", staff=True)
    assert "Only staff" in ana("+sheet/approve me")
    assert "Ana's sheet is approved" in sam("+sheet/approve ana")
    assert "approved already" in sam("+sheet/approve ana")
    for line in ("+sheet/set str 3", "+sheet/pregen duelist", "+power/remove x"):
        assert "only staff may change it" in ana(line)
    assert "Only staff" in ana("+sheet/unapprove me")
    assert "Strength 4" in sam("+sheet/set ana/str 4")
    sam("+sheet/unapprove ana")
    assert "now has Strength 3" in ana("+sheet/set str 3")


def test_after_approval_willpower_does_not_follow_the_virtues(club):
    ana, sam = club.player("Ana", "courage 3, duty 2"), club.player("Sam", staff=True)
    sam("+sheet/approve ana")
    sam("+sheet/set ana/courage 5")
    assert "Willpower 5/5" in ana("+sheet/points")


def test_a_player_may_lower_legend_on_an_approved_sheet(club):
    ana, sam = club.player("Ana", "legend 4, dex 3, epic dex 2"), club.player("Sam", staff=True)
    sam("+sheet/approve ana")
    assert "Only Ana's player or staff" in club.player("Ben")("+sheet/lower ana/1")
    reply = ana("+sheet/lower 2")
    assert "now has Legend 2" in reply
    assert "Epic Dexterity should be lower than Legend" in reply
    assert "Legend points 4/4" in ana("+sheet/points")
    assert "no lower than 1" in ana("+sheet/lower 2")


@pytest.mark.parametrize(
    ("typed", "claim"),
    [
        ("dex", "Dexterity 5"),
        ("epic dex", "Epic Dexterity 1"),
        ("art", "Art (Calligraphy) 2"),
        ("occ", "Occult 0"),
        ("parent", "Divine parent: Hachiman"),
        ("katana", "the Birthright Relic (katana of banners) 3"),
        ("vigil", "the Boon Vigil Brand (Guardian 1)"),
    ],
)
def test_proving_shows_the_room_one_thing(club, typed, claim):
    ana, ben = club.player("Ana"), club.player("Ben")
    ana("+sheet/pregen duelist")
    ben.read()
    ana(f"+prove {typed}")
    assert ben.read() == f"[#2] Ana proves {claim} (unapproved sheet)."


def test_a_private_proof_reaches_only_those_named(club):
    ana, ben, cy = club.player("Ana", "dex 3"), club.player("Ben"), club.player("Cy")
    ana("+prove dex=ben")
    assert "Ana proves in private Dexterity 3" in ben.read()
    assert cy.read() == ""
    assert "no result #2 that you may see" in cy("+why 2")


def test_what_play_leaves_on_a_character_survives_a_file(club):
    ana = club.player("Ana", "legend 2, sta 3")
    ana("+hurt 2L")
    ana("+expose me=hunger")
    ana("+extended int+academics vs 2, total 12, every night=The lost god", "7")
    ana("+adps/set body 3, mind 3, spirit 4, trait Climber")
    character = ana.character.scion.character
    assert character.hazards.running and character.projects.by_name and character.adps.made
    content = write_sheets([character], "yaml")
    assert read_sheets(content, "yaml", builtin_catalog()) == [character]


def test_willpower_defaults_to_the_two_highest_virtues(club):
    ana = club.player("Ana", "courage 3, duty 1, valor 4")
    assert "Willpower 7/7" in ana("+sheet")
    ana("+sheet/set willpower 5")
    assert "Willpower 5/5" in ana("+sheet")
