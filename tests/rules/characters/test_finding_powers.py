"""What stands between a sheet and a power, and what becomes of a name that the table lacks."""

import pytest

from scion.rules import Character, Refusal, builtin_catalog, read_character
from scion.rules.chargen.power_search import PowerTable, read_search
from scion.rules.chargen.prerequisites import Need, Obstacle, obstacles
from scion.rules.chargen.purchases import read_purchase
from scion.rules.notation.powers import read_power, read_row, table_entries, with_table_uses
from scion.rules.notation.sheet_documents import from_document, to_document
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.notation.sheet_paste.typed import read_sheet
from scion.rules.state import Sheet
from scion.rules.state.powers import Power
from tests.harness.small_table import SMALL

OWN = "For a power of your own, give its clauses, or write (name only) after it."


@pytest.mark.parametrize(
    ("sheet", "title", "expected"),
    [
        ("dex 5", "Sure Foot", [(Need.RATING, "Epic Dexterity", 1)]),
        ("epic dex 1", "Sure Foot", []),
        ("epic dex 1", "Surer Foot", [(Need.POWER, "Sure Foot")]),
        ("epic dex 1; Knacks: sure-foot", "Surer Foot", []),
        (
            "epic per 1, legend 8",
            "Far Ear",
            [(Need.RATING, "Legend", 9), (Need.FICTION, "a temple")],
        ),
        ("legend 3", "Thunder", [(Need.RATING, "Legend", 4), (Need.RELIC, "Sky")]),
        ("legend 4", "Thunder", [(Need.RELIC, "Sky")]),
        ("legend 2; Pantheon: Loa", "Beast Blood", [(Need.PANTHEON, "Aesir")]),
        ("legend 3; Pantheon: Norse", "Man Blood", [(Need.EARLIER_BOON, "Jotunblut", 1)]),
        ("legend 3; Pantheon: Norse; Boons: Beast Blood", "Man Blood", []),
        ("legend 4, melee 3; Pantheon: Greek", "Arete (Melee) 3", []),
        (
            "legend 3; Boons: Magic 1, Luck",
            "Luck",
            [(Need.RATING, "Magic", 2), (Need.RELIC, "Magic")],
        ),
        ("legend 3; Boons: Magic 2", "Luck", [(Need.RELIC, "Magic")]),
        ("legend 3", "Magic 3", [(Need.RATING, "Legend", 4), (Need.RELIC, "Magic")]),
    ],
)
def test_obstacles(sheet, title, expected):
    found = obstacles(read_sheet(sheet, SMALL), *read_power(title, "", SMALL), SMALL)
    assert found == [Obstacle(*one) for one in expected]


def test_a_missing_relic_bars_a_boon_only_after_approval():
    draft, approved = (Character("", Sheet({"Legend": 2}, approved=one)) for one in (False, True))
    assert PowerTable(SMALL, draft).is_available("Breeze")
    assert not PowerTable(SMALL, approved).is_available("Breeze")
    assert obstacles(Sheet({"Legend": 2}), *read_power("Breeze", "", SMALL), SMALL, ["Sky"]) == []


def test_an_entry_is_its_row_without_the_uses():
    catalog = builtin_catalog()
    for name, entry in table_entries(catalog).items():
        assert entry == read_row(name, catalog.powers[name], catalog).with_uses({}), name


def test_every_built_in_power_can_be_found_and_taken_by_its_name():
    catalog = builtin_catalog()
    table = PowerTable(catalog, Character(""))
    for name in catalog.powers.keys() - table.sources:
        assert name in table.find(read_search(name, catalog))
        for read in (read_sheet, lambda *given: read_pasted(*given).sheet):
            assert [*read(f"Powers: {name}", catalog).powers] == [name]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("sky", ["Breeze", "Thunder"]),
        ("SKY 3", ["Thunder"]),
        ("sky thun", ["Thunder"]),
        ("sky hook", ["Sky Hook"]),
        ("epic dex", ["Sure Foot", "Surer Foot"]),
        ("2", ["Man Blood", "Luck"]),
        ("magic 2", ["Magic", "Luck"]),
        ("blood", ["Beast Blood", "Man Blood"]),
        ("mendself", ["Mend-Self"]),
        ("knockdown", ["Sure Foot"]),
        ("price", []),
        ("available", ["Surer Foot", "Magic", "Breeze", "Sky Hook"]),
        ("knacks available", ["Surer Foot"]),
    ],
)
def test_searches(typed, found):
    ana = Character("Ana", sheet=read_sheet("legend 2, epic dex 1; Knacks: Sure Foot", SMALL))
    assert PowerTable(SMALL, ana).find(read_search(typed, SMALL)) == found


READERS = {
    "sheet": lambda name: read_sheet(f"Knacks: {name}", SMALL),
    "purchase": lambda name: read_purchase(name, SMALL, Sheet()),
    "labelled purchase": lambda name: read_purchase(f"knack {name}", SMALL, Sheet()),
    "npc": lambda name: read_character("ogre", f"thug, {name}", SMALL).sheet,
}


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_name_that_the_table_lacks(read):
    with pytest.raises(Refusal) as refusal:
        read("Mend-Slef")
    assert str(refusal.value) == (
        f'There is no Knack or Boon called "Mend-Slef". Did you mean Mend-Self? {OWN}'
    )
    assert read("Bog Step (Earth 1) (name only)").powers == {
        "Bog Step": Power(source="Earth", level=1)
    }


def test_a_paste_leaves_out_unknown_names_that_have_no_clauses():
    knacks = "Knacks: Mend-Slef, Sure Foot, Bog Step (name only)"
    reading = read_pasted(f"{knacks}\nBoons\nSky 3\nGust (Sky 2)=dv+1, scene", SMALL)
    assert [*reading.sheet.powers] == ["Sure Foot", "Bog Step", "Gust"]
    assert [(one.power, one.why) for one in reading.left_out] == [
        ("Mend-Slef", 'There is no Knack or Boon called "Mend-Slef". Did you mean Mend-Self?'),
        ("Sky 3", 'There is no Knack or Boon called "Sky". Did you mean Thunder?'),
    ]


def test_files_and_stored_templates_keep_their_names():
    powers = {"Bog Step": Power(source="Earth", level=1), "Arete": Power(source="Arete", level=2)}
    ana = Character("Ana", sheet=Sheet(powers=powers))
    assert from_document(to_document(ana), SMALL).sheet.powers == powers
    catalog = SMALL.but(npcs={"wight": "str 2, Wail (Sky 1)\nKnacks: Bog Step"})
    assert [*read_character("wight", "wight", catalog).sheet.powers] == ["Wail", "Bog Step"]


@pytest.mark.parametrize(
    ("name", "stored", "now"),
    [
        ("THUNDER", ("", 0), ("Sky", 3)),
        ("Thunder", ("", 2), ("Sky", 2)),
        ("Thunder", ("War", 4), ("War", 4)),
        ("Thunder", ("Epic Charisma", 0), ("Sky", 3)),
        ("mend self", ("Health", 1), ("Epic Stamina", 0)),
    ],
)
def test_a_stored_name_takes_up_the_tables_entry(name, stored, now):
    power = with_table_uses(name, Power(source=stored[0], level=stored[1]), SMALL)
    assert (power.source, power.level, power.from_table) == (*now, True)
