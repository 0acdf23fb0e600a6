import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import Refusal, builtin_catalog
from scion.rules.mechanics.characters.editing import merged
from scion.rules.notation.powers import read_power
from scion.rules.notation.ratings import rating_range
from scion.rules.notation.sheet_paste.labels import Topic, split_owner
from scion.rules.notation.sheet_paste.typed import read_sheet, read_typed
from scion.rules.notation.traits import trait_names
from scion.rules.state import Sheet
from scion.rules.state.powers import Power
from scion.rules.state.sheet import ATTRIBUTES, EPICS

CATALOG = builtin_catalog()
PHYSICAL = {"Strength": 3, "Dexterity": 4, "Stamina": 2}
quick = settings(derandomize=True, max_examples=150, deadline=None)

WIKI_PAGE = """\
Sigrún Hale's Character Sheet

**Name:** Sigrún Hale     **Nature:** Rebel
**Concept:** Tired, angry ex-cop/poet
Pantheon: the Æsir        God: Týr

== Attributes ==
Physical\t\tSocial\t\tMental
Strength ●●●○○\tCharisma ●●○○○\tPerception ●●●○○
Dexterity ●●●●○\tManipulation ●○○○○\tWits ●●○○○

== Epic Attributes ==
Physical
* Strength ●
* Dex ●●

== Abilities ==
| Melee | 3 | Science (Biology) | 2 |
| Control: car | 1 | Occult | ○○○○○ |
Favored: Melee, Control
Associated: Strength, Epic Stamina, War

== Birthrights ==
Relic: Wolf's tooth ●●●
Guide 2

== Knacks ==
- Long Stride (Epic Dexterity) (name only)
- Stone Face (name only)

== Boons ==
War 1: Red Banner (name only)
Mystery ●●

Legend 3   Legend Points: 7/9   Willpower 5/6
Dodge DV 5, Soak 3B/2L/0A
"""


def read(text, current=Sheet()):
    return read_sheet(text, CATALOG, current)


@pytest.mark.parametrize(
    "text",
    [
        "Strength 3, Dexterity: 4; Stamina ●●",
        "str=3,dex4,STA : 2,",
        "Strength ●●●○○%rDexterity ● ● ● ● ○%R%rStamina ••◦◦◦",
        "Strength%t3%tDexterity%t4%r%tStamina%b%b2",
        "Strength 3    Dexterity 4    Stamina 2",
        "Strength 3\r\n\r\nDexterity 4\r\nStamina 2\r\n",
        "\ufeffStrength\u00a03|/Dexterity 4|/Stamina 2",
        "Ana%rScion of nobody%rAttributes%rPhysical: Strength 3, Dexterity 4, Stamina 2.",
        "=== Sheet of 2024 ===%r--- Body ---%rStrength....3%rDexterity - 4%rStamina (2)",
        "* **Strength:** 3%r* **Dexterity**: 4%r• Stamina 2 dots",
        "Strength ***%rDexterity: ****%rStamina **",
        "Strength 3/5 / Dexterity 4/5 / Stamina 2/5",
        "Strength 3 ●●●, Dexterity 4 (●●●●○), Stamina 2",
        "Strength 3 • Dexterity 4 • Stamina 2",
        "Name: Ana, Strength 3%rPlayer: Kim   Dexterity: 4   Stamina: 2",
        "Physical Strength 3 Dexterity 4 Stamina 2",
        "Physical: Strength 3, Dexterity 4,\n  Stamina 2.",
    ],
)
def test_the_same_ratings_however_they_are_laid_out(text):
    assert read(text) == Sheet(PHYSICAL)


def test_a_wiki_page():
    reading = read_typed(WIKI_PAGE, CATALOG, Sheet())
    assert reading.sheet == Sheet(
        {"Strength": 3, "Charisma": 2, "Perception": 3, "Dexterity": 4, "Manipulation": 1}
        | {"Wits": 2, "Epic Strength": 1, "Epic Dexterity": 2, "Melee": 3, "Occult": 0}
        | {"Science (Biology)": 2, "Control (Car)": 1, "Legend": 3, "Willpower": 6},
        {"Courage": 1, "Endurance": 1, "Expression": 1, "Loyalty": 1},
        concept="Tired, angry ex-cop/poet",
        pantheon="Aesir",
        parent="Tyr",
        nature="Rebel",
        favored=("Melee", "Control"),
        associated=("Epic Strength", "Epic Stamina", "War"),
        birthrights={"Relic (Wolf's tooth)": 3, "Guide": 2},
        powers={
            "Long Stride": Power(source="Epic Dexterity"),
            "Stone Face": Power(),
            "Red Banner": Power(source="War", level=1),
            "Mystery": read_power("Mystery 2", "", CATALOG)[1],
        },
    )
    assert list(reading.passed_over) == [
        "Sigrún Hale's Character Sheet",
        "Name: Sigrún Hale",
        "Legend Points: 7/9",
        "Soak 3B/2L/0A",
        "Dodge DV 5",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Epic Dex 2, Dex 4",
        "Dexterity 4 (Epic 2)",
        "Dexterity ●●●● Epic: ●●",
        "Dex 4%rEpics: Dexterity 2",
        "Epic Attributes%rDexterity 2%rAttributes%rDexterity 4",
        "Epic: Dexterity 2%rDexterity 4",
    ],
)
def test_epics_are_told_from_their_attributes(text):
    assert read(text) == Sheet({"Dexterity": 4, "Epic Dexterity": 2})


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("concept tired cop, str 3", "tired cop"),
        ("Concept: druid, nature lover; str 3", "druid, nature lover"),
        ("Concept: |rRed|n -- and 100% so%rstr 3", "|rRed|n -- and 100% so"),
        ("Calling: Agent 47%t%tStrength 3", "Agent 47"),
        ("Concept:%rLost boy%rStrength 3", "Lost boy"),
        ("| Concept | Lost boy |%r| Strength | 3 |", "Lost boy"),
        ("str 3, Concept: Lost boy.", "Lost boy"),
    ],
)
def test_a_concept_runs_until_the_ratings_begin(text, concept):
    assert read(text) == Sheet({"Strength": 3}, concept=concept)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("str 3, meele 2", 'no trait called "meele". Did you mean Melee?'),
        ("str 3%rDexterity%rsta 2", '"Dexterity" is not a trait and its dots'),
        ("Strength three%rdex 2", '"Strength three" is not a trait and its dots'),
        ("str 3%rShe grew up by the sea%rdex 2", '"She grew up by the sea" is not'),
        ("str 3, dex -1", "Dexterity must be from 1 to 12"),
        ("str 13", "Strength must be from 1 to 12"),
        ("str 3.5", '"str 3.5" is not'),
        ("str 3 ●●", "could mean either number"),
        ("str 3, Strength 4", "Strength is given twice, as 3 and as 4"),
        ("Legend 7/9", '"Legend 7/9" could mean either number'),
        ("Strength 3/3", "Strength 3, Epic Strength 3"),
        ("Willpower 6/10", "could mean either number"),
        ("Concept: cop, strenght 3", "Did you mean Strength"),
        ("Nature: Rebbel", "Did you mean Rebel"),
        ("Pantheon: Aesyr", "Did you mean Aesir"),
        ("Birthrights: Relic", 'Give the Birthright "Relic" its dots'),
        ("Birthrights: Relic 6", "Relic must be from 0 to 5"),
        ("Boons: Red Banner (name only)", "Give the Boon its Purview and level"),
        ("Boons: Red Banner (Wra 1)", 'no Purview called "Wra"'),
        ("Favored: Strength", 'no Ability called "Strength"'),
        ("Concept: " + "x" * 201, "200 characters"),
        ("str 3, " * 3000, "4000 characters"),
        ("Attributes%r%r", "Give traits and their dots"),
    ],
)
def test_what_cannot_be_read_is_named(text, named):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert named in str(refusal.value)


def test_none_empties_a_detail_or_a_list():
    sheet = Sheet(pantheon="Loa", nature="Cynic", favored=("Melee",))
    assert merged(sheet, read("Pantheon: none; Favored: none")) == Sheet(nature="Cynic")


def test_pasting_a_power_again_keeps_its_use():
    sheet = read("Knack: Iron Skin (Epic Stamina) = soak+2, cost 1 legend")
    assert read("Knacks: iron skin", sheet) == sheet
    assert sheet.powers["Iron Skin"].costs == {"Legend": 1}


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("Ana/str 3", "Ana"),
        ("thrall1/Willpower 5/6", "thrall1"),
        ("Willpower 5/6", ""),
        ("wp5/6", ""),
        ("Strength 3 / Dexterity 4", ""),
        ("Concept: cop/poet", ""),
        ("concept cop/poet", ""),
        ("Attributes/Abilities%rstr 3", ""),
        ("Ana%rWillpower 5/6", ""),
    ],
)
def test_only_a_name_before_a_slash_is_an_owner(text, owner):
    assert split_owner(text)[0] == owner


@st.composite
def pastes(draw):
    traits = st.sampled_from([*ATTRIBUTES, *EPICS, *CATALOG.abilities, "Legend", "Art (3D)"])
    ratings = {
        trait: draw(st.integers(*rating_range(trait, CATALOG)))
        for trait in draw(st.lists(traits, min_size=1, max_size=8, unique=True))
    }
    text = draw(st.sampled_from(["", "Ana's sheet%r", "%r== Traits ==%r%r"]))
    for trait, dots in ratings.items():
        text += draw(st.sampled_from([trait, trait.upper(), trait.lower()]))
        text += draw(st.sampled_from([" ", ": ", "=", "%t", " ..... ", " - "]))
        text += draw(st.sampled_from([str(dots), "●" * dots + "○" * max(1, 5 - dots)]))
        text += draw(st.sampled_from([", ", ";", "%r", "\n\n", "%t", "   ", " | "]))
    return text, ratings


@quick
@given(pastes())
def test_any_layout_gives_back_its_ratings(paste):
    text, ratings = paste
    assert read(text) == Sheet(ratings)


PIECES = [
    *trait_names(CATALOG)[::5],
    *(spelling for topic in Topic for spelling in topic.split(", ")),
    *[":", ": ", "=", ", ", " ", " ", "%r", "%r", "/", "(", ")", "●", "○", "*", "**", "-", "|"],
    *["2", " 3", "9" * 30, "²", "٣", "Sky", "none", "dv+1", "cost", "soak", "é", "İ", "_", "."],
]


@quick
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_gives_ratings_in_range_or_a_refusal(text):
    try:
        sheet = read(split_owner(text)[1])
    except Refusal:
        return
    for trait, dots in (sheet.traits | sheet.virtues).items():
        low, high = rating_range(trait, CATALOG)
        assert low <= dots <= high


def test_brackets_mark_a_favored_ability_or_hold_an_epics_knacks():
    sheet = read(
        "Brawl (favored) 2\nMelee 3 (F)\nEpic Strength 2 (Holy Bound, Crushing Grip)\n"
        "Control (Car/Truck) 1",
        Sheet(favored=("Occult",)),
    )
    assert sheet == Sheet(
        {"Brawl": 2, "Melee": 3, "Epic Strength": 2, "Control (Car/Truck)": 1},
        favored=("Occult", "Brawl", "Melee"),
        powers=dict(read_power(name, "", CATALOG) for name in ("Holy Bound", "Crushing Grip")),
    )
