"""What a paste must not take for the character's own, and what it must not drop unlisted."""

import pytest

from scion.rules import builtin_catalog
from scion.rules.notation.sheet_paste.pasted import read_pasted

CATALOG = builtin_catalog()


def read(*lines):
    return read_pasted("%r".join(lines), CATALOG)


def left_out(reading):
    return [one.text for one in reading.left_out]


@pytest.mark.parametrize(
    ("text", "parent"),
    [
        ("Ulla, child of the streets", ""),
        ("Ulla, daughter of Margaret%rThor (Aesir)", "Thor"),
        ("Ulla%rMarried to Erik, son of Loki", ""),
        ("Ulla%rSpouse: Erik, son of Loki", ""),
        ("Ulla%rEnemies%rLoki", ""),
        ("Ulla%rRival%rSon of Loki", ""),
        ("Patron of the arts", ""),
        ("Name: Ulla, daughter of Freyr", "Freyr"),
        ("Ulla, Scion of Perkunas", "Perkunas"),
    ],
)
def test_no_god_is_invented(text, parent):
    assert read("%r".join([text, "Attributes", "Wits 3"])).sheet.parent == parent


@pytest.mark.parametrize(
    "other",
    [
        "Next purchases%rCrushing Grip%rEpic Dexterity 1",
        "Future Knacks: Crushing Grip",
        "To buy:%rCrushing Grip",
        "Crushing Grip (planned)",
        "[s]Crushing Grip[/s]",
        "~~Crushing Grip~~",
        "- [ ] Crushing Grip",
    ],
)
def test_a_power_that_is_not_held_is_left_out(other):
    reading = read("Wits 3", "~~Knacks~~", "- [x] Holy Bound", other)
    assert (list(reading.sheet.powers), reading.sheet.traits) == (["Holy Bound"], {"Wits": 3})
    assert "Crushing Grip" in " ".join(left_out(reading))


def test_a_rating_that_is_struck_out_is_no_rating_and_no_epic():
    reading = read("Strength [s]3[/s] 4", "Wits 2", "~~Melee 2~~")
    assert reading.sheet.traits == {"Strength": 4, "Wits": 2}
    assert left_out(reading) == ["Struck out: 3", "Struck out: Melee 2"]


def test_points_after_the_last_knack_are_not_offered_as_a_power():
    reading = read("Knacks", "Holy Bound", "Current Willpower: 4", "Legend: 3 Legend Points: 9")
    assert reading.sheet.traits == {"Legend": 3}
    assert [one.power for one in reading.left_out if one.power] == []


@pytest.mark.parametrize(
    ("text", "traits"),
    [
        ("[Epic Attributes]%rWits=2%r[Attributes]%rWits=4", {"Epic Wits": 2, "Wits": 4}),
        ("Home_town: Oslo%rEpics:%rWits: 2", {"Epic Wits": 2}),
        ('{"Sing, muse"}%rWits 3', {"Wits": 3}),
    ],
)
def test_a_sheet_that_only_resembles_an_export_is_read_by_its_headings(text, traits):
    assert read(text).sheet.traits == traits


def test_a_bonus_beside_a_blank_cell_is_no_epic():
    reading = read("Attribute\tBase\tBonus\tEpic", "Wits\t3\t1\t", "Stamina\t2\t0\t1")
    assert reading.sheet.traits == {"Wits": 3, "Stamina": 2, "Epic Stamina": 1}
    assert left_out(reading) == ["After Wits: 1"]


def test_a_wiki_table_may_give_each_cell_a_line():
    reading = read(
        '{| class="wikitable"%r|+ Abilities%r! Ability%r! Dots%r! Favored',
        '|-%r| Melee%r| align="center" | 5%r| Yes',
        "|-%r| Athletics%r| 3%r|%r|}",
    )
    assert reading.sheet.traits == {"Melee": 5, "Athletics": 3}
    assert (reading.sheet.favored, left_out(reading)) == (("Melee",), [])


def test_a_table_of_names_and_dots_belongs_to_the_heading_over_it():
    reading = read("Birthrights", "| Name | Dots |", "| Torc | 2 |")
    assert reading.sheet.birthrights == {"Torc": 2}


def test_banners_are_passed_over_and_a_description_is_listed_by_its_trait():
    reading = read(
        "===== Fundamentals =====", "^ ^ Rating ^ Channel Action ^", "^ Valor | 4 | Go ^"
    )
    assert left_out(reading) == ["Valor: Go"]
    assert reading.passed_over[0] == "Fundamentals"


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("Nature: Bravo - she never backs down", ["she never backs down"]),
        ("Calling: Cop Rank: Sergeant", ["Rank: Sergeant"]),
        ("Pantheon: Aesir (adopted)", ["(adopted)"]),
        ("Pantheon: Aesir (Thor)", []),
        ("Purviews: Sky, War", ["Purviews: Sky, War"]),
        ("Torc (Relic 2, Sky)%rTorc (Relic 3, War)", ["Torc (Relic 3, War)"]),
        ("Falcon-Touched Pistol (Divine Weapon)", []),
        ("Gear: knife (left at home)", ["knife (left at home)"]),
    ],
)
def test_what_a_line_goes_on_to_say_is_listed(line, rest):
    assert left_out(read("Wits 3", line)) == rest


def test_relics_may_be_numbered_and_have_their_purviews_after_them():
    reading = read(
        "Birthrights",
        "1. Horn (Relic 3) - Death, Cheval",
        "2. Top Hat (Relic 2)",
        "Purviews: Darkness",
        "3. Torc (Relic 1), Old Sven 2: Sky",
    )
    assert [(item.name, item.relic, {*item.purviews}) for item in reading.gear] == [
        ("Horn", 3, {"Death", "Cheval"}),
        ("Top Hat", 2, {"Darkness"}),
    ]
    assert left_out(reading) == ["Sky"]


def test_a_banner_may_hold_a_relic():
    reading = read("Birthrights", "### Torc (Relic ●●)")
    assert reading.sheet.birthrights == {"Relic (Torc)": 2}


def test_a_remark_on_a_power_is_listed():
    reading = read("Knacks: Holy Bound (Epic Strength, only in boots), Cat's Grace (Dexterity)")
    assert list(reading.sheet.powers) == ["Holy Bound", "Cat's Grace"]
    assert left_out(reading) == ["After Holy Bound: only in boots"]
