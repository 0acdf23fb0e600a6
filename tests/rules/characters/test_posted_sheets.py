"""Sheets as they are posted: what is sure is read, nothing is guessed, and the rest is listed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules.notation.gods import find_god
from scion.rules.notation.loading import builtin_catalog
from scion.rules.notation.powers import power_title
from scion.rules.notation.ratings import rating_range
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.state import Sheet
from scion.rules.state.sheet import Printed
from scion.rules.values.refusals import Refusal

CATALOG = builtin_catalog()

FORUM = """\
Scion of Freyr
Name: Ulla Berg
Calling: Harbour pilot
Pantheon: Norse
Bonus points: 4 strength, 7 legend
--------
Attributes
--------
Strength:3;1 Dexterity:4;2 Stamina:2
Charisma:3 Manipulation:2 Appearance:2;1
--------
Abilities
--------
Awareness* 3
Control 2
--------
Derived
--------
Legend 3 (9/9)
Willpower 5 (5/5)
Lethal Soak: 1
--------
Birthrights
--------
Tidehook-3
It was dredged up off the point, with Strength 5 and a winch.
+1 Accuracy, +4L Damage, 5 Speed
Gulls -2bonus
"""
COLUMNS = """\
Physical Social Mental
Strength: 3 Charisma: 4 Perception: 2
Epic: 2 Epic: Epic: 1

Academics: Crafts: 4 Boat Building Melee: 1
Art: 1 3D Crafts: Occult: 2
Art: Empathy: 3 Science: 2 Earth Science
Brawl: 2 Larceny: Stealth: 2
Control: 1 (Boat) Medicine: Thrown:
"""
CREATURE = """\
Marsh Hag
Attributes: Strength 14 (Epic 2), Dexterity 4; Charisma
2, Wits 3
Virtues: Malice 4
Abilities: Brawl 4, Pres-
ence 3
Knacks: Self-Healing, Bog Step, Cat\u2019s Grace
Boons: Night Eyes, Marsh Light
Health Levels: -0x3/-1/-1/-2/-2/-4/Incap
Join Battle: 7
  • Dodge DV 1: 6 (8 in water)
  • Dodge DV 2 (in water): 8
  • Hag\u2019s Soak: 2A/5L/8B
Clinch: Accuracy 8, Damage 6B, Parry DV \u2014, Speed 6, P
Claws, Heavy: AC 7 (+ 1), DMG 9L (+ 2), Parry DV 5, Speed 5
Spit: Accuracy 6, Damage 4L, Parry DV -, Speed 4, Range 20
"""


def read(text, **options):
    return read_pasted(text, CATALOG, **options)


def ratings(text):
    sheet = read(text).sheet
    return ", ".join(f"{name} {dots}" for name, dots in (sheet.traits | sheet.virtues).items())


def test_a_forum_post():
    reading = read(FORUM)
    assert reading.sheet.but(notes={}) == Sheet(
        {"Strength": 3, "Epic Strength": 1, "Dexterity": 4, "Epic Dexterity": 2, "Stamina": 2}
        | {"Charisma": 3, "Manipulation": 2, "Appearance": 2, "Epic Appearance": 1}
        | {"Awareness": 3, "Control": 2, "Legend": 3, "Willpower": 5},
        {"Courage": 1, "Endurance": 1, "Expression": 1, "Loyalty": 1},
        concept="Harbour pilot",
        pantheon="Aesir",
        parent="Freyr",
        favored=("Awareness",),
        associated=find_god("Freyr", CATALOG).associated,
        birthrights={"Tidehook": 3, "Gulls": 2},
    )
    left = [line for line in FORUM.splitlines() if line.startswith(("Bonus", "It was", "+1"))]
    assert [one.text for one in reading.left_out] == left
    assert reading.sheet.notes == {"Pasted": "\n".join(left)}
    assert reading.printed == {Printed.LETHAL_SOAK: 1}


def test_columns_with_blank_cells_and_epics_underneath():
    assert ratings(COLUMNS) == (
        "Strength 3, Charisma 4, Perception 2, Epic Strength 2, Epic Perception 1, "
        "Craft (Boat Building) 4, Melee 1, Art (3D) 1, Occult 2, Empathy 3, "
        "Science (Earth Science) 2, Brawl 2, Stealth 2, Control (Boat) 1"
    )
    assert read(COLUMNS).left_out == ()


def test_a_stat_block():
    reading = read(CREATURE, npc=True)
    assert reading.sheet.traits == {
        **{"Strength": 14, "Epic Strength": 2, "Dexterity": 4, "Charisma": 2, "Wits": 3},
        **{"Brawl": 4, "Presence": 3},
    }
    assert reading.sheet.virtues == {"Malice": 4}
    working = {name: power.from_table for name, power in reading.sheet.powers.items()}
    assert working == {
        "Self-Healing": True,
        "Cat's Grace": True,
        "Night Eyes": True,
    }
    assert {str(stat): n for stat, n in reading.printed.items()} == {
        **{"Health Levels": 9, "Join Battle": 7, "Dodge DV": 6, "Parry DV": 5},
        **{"Aggravated Soak": 2, "Lethal Soak": 5, "Bashing Soak": 8},
    }
    assert [
        (a.name, a.accuracy, a.damage, a.speed, a.piercing, a.range) for a in reading.attacks
    ] == [
        ("Clinch", 8, 6, 6, True, 0),
        ("Claws Heavy", 7, 9, 5, False, 0),
        ("Spit", 6, 4, 4, False, 20),
    ]
    assert {"Marsh Light", "Bog Step"} <= {one.text for one in reading.left_out}
    assert "Strength" not in read(CREATURE).sheet.traits  # No player has 14.


@pytest.mark.parametrize(
    "text",
    [
        "Stamina:5;3",
        "Stamina 5/3",
        "Stamina 5XXX",
        "Stamina ●●●●● ■■■□□",
        "Stamina 5 (3)",
        "Stamina 5 [Epic: 3]",
        "Stamina 5 E3",
        "stamina XXXXX  EEE",
        "Stamina 5 (3 Epic)",
        "Stamina-5, Epic Stamina-3",
        "[b]Stamina:[/b] OOOOO%r[i]Epic[/i] OOOoo",
        "||~ Attribute ||~ Dots ||~ Epic ||%r|| Stamina || 5 || 3 ||",
        "[tr][td]Stamina[/td][td]5[/td][/tr][tr][td]Epic Stamina[/td][td]3[/td][/tr]",
        "STA%r5%rEpic 3",
        "Stamina 5\rEpics\rStamina 3",
        "Stamina 5 + 3 epic",
        "Attribute Rating Epic Successes%rStamina 5 3 +4",
        "Normal Epic%rStamina [XXXXX] [XXX--]",
        "5 Stamina%r3 Epic Stamina",
        "Stamina 5%rKnacks%rStamina 3: Self-Healing",
    ],
)
def test_an_epic_beside_its_attribute(text):
    assert ratings(text) == "Stamina 5, Epic Stamina 3"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Melee 3/5", "Melee 3"),
        ("Control: Boat (Favored) - 4%rCraft (Bows)%r2", "Control (Boat) 4, Craft (Bows) 2"),
        ("Stamina 2 Wits 4%rEpic\t\tEpic\t2%rEpic Wits 1 to 2", "Stamina 2, Wits 4, Epic Wits 2"),
        ("At 3: Art (Song), Melee%rAt 1: Brawl", "Art (Song) 3, Melee 3, Brawl 1"),
        ("Melee x 3%rBrawl 2%rThrown x", "Melee 3, Brawl 2"),
        ("Wits 5 (+4 epic)", "Wits 5"),
        ("Wits 2, Stamina 2%rBoons%rWits 3, Stamina 4", "Wits 2, Stamina 2"),
        ("Wits: 3%rEpic:%rStamina: 4%rEpic: 1", "Wits 3, Stamina 4, Epic Stamina 1"),
        ("Strength 3/5, Wits 5/5", "Strength 3, Wits 5"),
        ("Strength 3/3, Wits 4/1", "Strength 3, Epic Strength 3, Wits 4, Epic Wits 1"),
        ("Strength 3/3, Wits 4", "Wits 4"),
        ("Strength 3 (5), Wits 4", "Wits 4"),
        ("Legend 3 (9/9) Willpower 6 (6/6)", "Legend 3, Willpower 6"),
        ("Legend: 5 (25 points)", "Legend 5"),
        ("Melee 2%rMelee 3%rBrawl 1", "Brawl 1"),
        ("Melee 2 -> 3%rOccult 2+1%rBrawl 1", "Brawl 1"),
        ("Brawl 1%rAppearance: 5'8\"%rAppearance: 6 feet tall", "Brawl 1"),
        ("Brawl 1%rRoll Wits + Awareness 6", "Brawl 1"),
        ("Brawl 1%rShe has never had more than, say, Melee 3, at best", "Brawl 1"),
        ("Brawl 1%rmeele 2%rFirearms 3 Occult 1", "Brawl 1, Occult 1"),
        (
            "Wits 2, Brawl 1%rFollowers%rWits 3, Melee 4%r%rOccult 2%rOther%rLegend 2",
            "Wits 2, Brawl 1, Legend 2",
        ),
        ("Wits 2, Brawl 1%rBonus Points%rLegend 7%rMelee 2", "Wits 2, Brawl 1"),
        ("Legend 3%rKnacks%rSelf-Healing%rCost: Legend 1", "Legend 3"),
    ],
)
def test_nothing_is_guessed(text, expected):
    assert ratings(text) == expected


def test_a_heading_does_not_swallow_what_follows():
    assert read("Birthrights:%rSword 3%rSpeed 4, Accuracy 2").sheet.birthrights == {"Sword": 3}
    knacks = "Knacks:%rHoly Bound - jump far, Very Far%rShe learned these from her father, Thor."
    assert list(read(knacks).sheet.powers) == ["Holy Bound"]


def test_boons_and_birthrights_in_their_usual_forms():
    reading = read(
        "Boons%rSky 2: Gust%rMoon: Pale Step (1), Tide Pull (2)%r"
        "Arete (Melee) ●●%rWar 2 (Battle Cry)%r"
        "Birthrights%rRelic 3 - Old Hook, from the sea%rMaeve (Creature ••) A grey mare%rGuide 1"
    )
    sheet, unknown = reading.sheet, [one.power for one in reading.left_out if one.power]
    assert unknown == ["Gust (Sky 2)", "Pale Step (Moon 1)", "Tide Pull (Moon 2)"]
    titles = [power_title(*one) for one in sheet.powers.items()]
    assert titles == ["Arete (Melee) 2", "Battle Cry (War 2)"]
    assert sheet.birthrights == {"Relic (Old Hook)": 3, "Creature (Maeve)": 2, "Guide": 1}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Norse", "Aesir"),
        ("Greek", "Dodekatheon"),
        ("Tuatha", "Tuatha Dé Danann"),
        ("Yazata", "Yazata"),
    ],
)
def test_a_pantheon_by_another_name(typed, kept):
    assert read(f"Pantheon: {typed}").sheet.pantheon == kept


def test_prose_is_kept_under_its_heading():
    notes = read("Wits 3%r== Background ==%rBorn at sea.%rRaised by nature: wolves.").sheet.notes
    assert notes == {"Background": "Born at sea.\nRaised by nature: wolves."}


LINES = (FORUM + COLUMNS + CREATURE).splitlines()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(LINES) | st.text("Wits 3●(:/,*-X|İ²", max_size=9), max_size=12),
    st.booleans(),
)
def test_any_text_gives_ratings_in_range_or_a_refusal(lines, npc):
    try:
        sheet = read("%r".join(lines), npc=npc).sheet
    except Refusal:
        return
    for trait, dots in (sheet.traits | sheet.virtues).items():
        low, high = rating_range(trait, CATALOG, npc=npc)
        assert low <= dots <= high
