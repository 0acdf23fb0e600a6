"""Tables, exports, and names that stand under no heading."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import Refusal, builtin_catalog
from scion.rules.notation.gear import write_item
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.notation.sheet_paste.typed import read_sheet, read_typed
from scion.rules.state import Sheet

CATALOG = builtin_catalog()


def read(text):
    return read_pasted(text, CATALOG)


def ratings(text):
    return ", ".join(f"{name} {dots}" for name, dots in read(text).sheet.traits.items())


def powers(text):
    return ", ".join(read(f"Wits 2%r{text}").sheet.powers)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("| Attribute | Epic | Dots |%r|-|-|-|%r| Wits | 1 | 3 |", "Wits 3, Epic Wits 1"),
        ("Attribute Base Bonus Epic%rWits 3 2 1%rStamina 2 0 0", "Wits 3, Epic Wits 1, Stamina 2"),
        (
            "^ ^ Base ^ Bonus ^ Epic ^ ^ Base ^ Bonus ^ Epic ^%r"
            "^ Wits | 3 | ~~=a.r1~~ | 3 ^ Stamina | 2 | 1 | ^",
            "Wits 3, Epic Wits 3, Stamina 2",
        ),
        ("| Skill | Total | Rating | Specialty |%r| Art | 7 | 3 | Song |", "Art (Song) 3"),
        ("Wits 3%rEpics%r| Attribute | Dots |%r| Wits | 1 |", "Wits 3, Epic Wits 1"),
        ("Wits 3%rXP Log%r| Trait | Rating | Notes |%r| Wits | 4 | soon |", "Wits 3"),
        ("Boons%rAegis%r| Ability | Rating | Notes |%r| Melee | 4 | Brawl 2 |", "Melee 4"),
        ("3 Legend, 9 Legend Points Maximum%r6 Willpower Maximum", "Legend 3, Willpower 6"),
        ("Abilities: 3 Melee, 2 Brawl, 1 Firearms%r2 dots in Occult", "Melee 3, Brawl 2, Occult 2"),
        ("Wits 2%rBonus points: 4 Melee, 7 Legend", "Wits 2"),
        (
            "Brawl: 1 Science:%rMelee: Botany: 2%rOccult: Optics: 1%rThrown: Stealth: 3",
            "Brawl 1, Science (Botany) 2, Science (Optics) 1, Stealth 3",
        ),
        ("Wits: 2%rCraft:%rEmpaty: 3%rScience:%rAge: 4%rArt:%rSoak: 3", "Wits 2"),
        ("Wits 2%rTorc (Relic 2, Strength 4)", "Wits 2"),
        ("Wits 2%rAllies: Bob, Melee 3", "Wits 2"),
        ("Wits 2%rWeapons and Armor%rKatana, Melee 4%rLegend 3", "Wits 2, Legend 3"),
        ("Wits 3 ***..%rHealth -----%rLegend 3", "Wits 3, Legend 3"),
        (
            "[table][tr][th]Trait[/th][th]Epic[/th][th]Dots[/th][/tr]"
            "[tr][td]Wits[/td][td]1[/td][td]3[/td][/tr][/table]",
            "Wits 3, Epic Wits 1",
        ),
    ],
)
def test_a_rating_is_what_its_layout_says(text, expected):
    assert ratings(text) == expected


def test_a_table_lists_the_cells_that_are_no_ratings():
    reading = read("| Ability | Fav | Base | Bonus |%r| Melee | x | 3 | 2 |%r| Brawl | | 1 | 0 |")
    assert reading.sheet.favored == ("Melee",)
    assert [(one.text, one.meant) for one in reading.left_out] == [("Melee Bonus 2", "")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Purview Rank Name Effect%rSky 1 Sky's Grace Falls are soft.", "Sky's Grace"),
        ("Strength Holy Bound Leaps far, like Regeneration.", "Holy Bound"),
        ("| Knack | Epic | Effect |%r| Charmer | Charisma | Cat's Grace |", "Charmer"),
        ("Boons%rWind's Freedom ●●%r●● Battle Cry", "Wind's Freedom, Battle Cry"),
        ("Guardian ●● - Aegis%rEpic Dex: Cat's Grace", "Aegis, Cat's Grace"),
        ("Charmer%rHoly Bound", "Charmer, Holy Bound"),
        ("Birthrights%rTorc 2%r%rHoly Bound%rCharmer", "Holy Bound, Charmer"),
        ("Knacks%rBody Armor: tough skin, Regeneration, and so on", "Body Armor"),
        ("Knacks: Holy Bound - leaps far, Cat's Grace - never falls", "Holy Bound, Cat's Grace"),
        ("Animal Aspect (Animal 3)", "Animal Aspect"),
        ("Birthrights%rTorc 2%rSky's Grace", ""),
        ("She fears nothing, Judgment, or Holy Bound.", ""),
        ("Her brother Eric, Cat's Grace, is a pest.", ""),
        ("Horse%r%rMagic", ""),
        ("Next: Charmer, Holy Bound", ""),
        ("He is quick, Holy Bound: a nickname", ""),
        ("Knacks: Holy Bound, my own, Charmer", "Holy Bound, Charmer"),
        ("Stamina 3 ***..%rKnacks -----%rHoly Bound", "Holy Bound"),
        ("Knacks%rRegeneration lets her grow a new arm.%rHoly Bound Aura: it glows", ""),
        ("Background%rHoly Bound", ""),
        ("Wish list%rHoly Bound", ""),
    ],
)
def test_a_power_is_found_by_name_but_not_in_a_sentence(text, expected):
    assert powers(text) == expected


@pytest.mark.parametrize("form", ["Powers%r{}: Does a thing.", "Holy Bound%r{}"])
def test_every_power_in_the_table_is_found(form):
    names = [name for name in CATALOG.powers if name not in CATALOG.purviews and name != "Arete"]
    assert [one for one in names if one not in read(form.format(one)).sheet.powers] == []


def test_only_a_row_is_offered_as_an_unknown_power():
    reading = read("Wits 2%rBoons%rPurview Rank Name Effect%rGust (Sky ●●)")
    assert [one.power for one in reading.left_out] == ["Gust (Sky 2)"]


@pytest.mark.parametrize(
    ("text", "parent"),
    [
        ("Deity: Hermes", "Hermes"),
        ("Donar (Norse)", "Thor"),
        ("Mother: Hel", "Hel"),
        ("Pantheon: Greek / Athena", "Athena"),
        ("%r" * 9 + "Child of Ra", "Atum-Re"),
        ("Father: Bob", ""),
        ("Thor%rLoki", ""),
        ("Pantheon: Loa%rThor", ""),
        ("Parent: Sif%rThor", "Sif"),
        ("Loki is her enemy.", ""),
        ("Background%rOdin", ""),
    ],
)
def test_a_god_is_found_by_name(text, parent):
    assert read(f"Ana%rWits 2%r{text}").sheet.parent == parent


@pytest.mark.parametrize("read_it", [read_pasted, read_typed])
@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("Torc (Relic 2, Sky)", "keepsake, relic 2, Sky"),
        ("Torc (Relic ●●, Purviews: Sky and War)", "keepsake, relic 2, Sky, War"),
        ("Torc - Relic 2 (Sky)", "keepsake, relic 2, Sky"),
        ("Axe of Ice (Relic 1, Frost)", "melee, dmg 5L, def -1, speed 5, relic 1, Frost"),
        ("Fang (Relic 2, axe, +1 damage)", "melee, dmg 6L, def -1, speed 5, relic 2, improved 1"),
    ],
)
def test_a_relic_is_gear_and_is_entered_once(read_it, text, item):
    reading = read_it(f"Birthrights: {text}", CATALOG, Sheet())
    assert list(map(write_item, reading.gear)) == [item]
    assert (reading.sheet.birthrights, reading.left_out) == ({}, ())


@pytest.mark.parametrize(
    "text",
    [
        "Relics%rTorc 2%rPurviews: Sky",
        "Relics: Torc 2 (Sky)",
        "| Name | Type | Dots | Purviews |%r| Torc | Relic | ●● | Sky |",
        "Knacks%rHoly Bound%rTorc (Relic 2, Sky)",
    ],
)
def test_a_relic_in_other_layouts(text):
    assert list(map(write_item, read(text).gear)) == ["keepsake, relic 2, Sky"]


@pytest.mark.parametrize("read_it", [read_pasted, read_typed])
def test_a_creature_has_a_name_and_a_template(read_it):
    reading = read_it("Birthrights: Ash, a sly old cat (Animal 2), Guide 1", CATALOG, Sheet())
    assert reading.sheet.birthrights == {"Creature (Ash)": 2, "Guide": 1}
    assert reading.templates == {"Creature (Ash)": "cat"}


def test_an_unknown_boon_of_animal_is_no_creature():
    assert read("Wits 2%rShape of the Wolf (Animal 3)").sheet.birthrights == {}


def test_what_is_typed_of_a_relic_is_never_dropped():
    with pytest.raises(Refusal, match='"Skye" is not a Purview'):
        read_typed("Birthrights: Torc (Relic 2, Skye)", CATALOG, Sheet())
    with pytest.raises(Refusal, match="is gear"):
        read_sheet("Birthrights: Torc (Relic 2, Sky)", CATALOG)


def test_listed_gear_has_the_lists_numbers():
    reading = read(
        "Gear: a rusty knife, Colt (revolver), bullets for revolver, rope%r"
        "Weapon: Katana: Accuracy 9, Damage 11L%rShe left her staff, spear"
    )
    assert [(one.name, one.damage) for one in reading.gear] == [
        ("rusty knife", 2),
        ("Colt", 4),
        ("katana", 5),
    ]
    assert reading.left_out[0].text == "bullets for revolver, rope"


FOUNDRY = {
    "name": "Loki",
    "system": {
        "attributes": {"physical": {"strength": {"value": 3, "max": 10, "min": 1}}},
        "epicAttributes": {"physical": {"strength": {"value": 2, "max": 10}}},
        "abilities": {"animalKen": {"value": 1, "max": 5, "favored": False}},
        "legendPoints": {"value": 4},
        "pet": {"wits": 5},
    },
    "items": [
        {"name": "Holy Bound", "type": "knack", "system": {"description": "<p>Charmer</p>"}},
        {"name": "Thor", "type": "deity", "system": {"boons": ["Aegis"]}},
    ],
}
ROLL20 = {"Strength": "3", "Strength_box": "2", "Animal_Ken": 1, "Wits-Star": "1", "Pantheon": "1"}
ROLL20 |= {"title-input": "Thor", "repeating_knacks_-Mx3aB_name": "Holy Bound"}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(FOUNDRY),
        json.dumps([FOUNDRY], indent=2).replace("\n", "%r"),
        json.dumps({"attribs": [{"name": k, "current": v, "max": ""} for k, v in ROLL20.items()]}),
        "attr_strength=3%rstrength_epic=2%rstrength_max=5%ranimal_ken=1%rfollower1_melee=4%r"
        "god=Thor%rknack1=Holy Bound",
        "god: Thor%rdata:%r%bstrength: 3%r%bepic:%r%b%bstrength: 2%r%banimalKen: 1%rknacks:%r"
        "- Holy Bound",
        "parent: Thor\ntraits:\n  Strength: 3\n  Epic Strength: 2\n  Animal Ken: 1\n"
        "powers:\n  Holy Bound:\npoints: {Legend: 1}",
    ],
)
def test_an_export(text):
    reading = read(text)
    assert reading.sheet.traits == {"Strength": 3, "Epic Strength": 2, "Animal Ken": 1}
    assert (reading.sheet.parent, list(reading.sheet.powers)) == ("Thor", ["Holy Bound"])
    assert not any(one.meant for one in reading.left_out)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps(FOUNDRY)[:-40], "cut short"),
        (json.dumps([FOUNDRY, FOUNDRY]), "several sheets"),
        ("system:%r epicAttributes:%r wits: 1", "indentation"),
        ('{"a":' * 50 + "1" + "}" * 50, "levels of nesting"),
    ],
)
def test_an_export_that_cannot_be_read_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read(text)


WORDS = st.sampled_from(
    [
        *("name", "type", "value", "current", "max", "system", "wits", "epic", "knacks", "relic"),
        *("birthrights", "purviews", "gear", "god", "Sky", "Holy Bound", "2", "", "\ud800", "\x1b"),
    ]
)
TREES = st.recursive(
    WORDS | st.integers(-1, 6) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(TREES)
def test_any_export_keeps_what_is_sure_and_gives_printable_text(tree):
    reading = read(json.dumps({"melee": 2, "system": tree}))
    assert reading.sheet["Melee"] == 2
    assert all(one.text.isprintable() for one in reading.left_out)
