import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import Character, Refusal, builtin_catalog, read_character
from scion.rules.notation.sheet_documents import Document, from_document, to_document
from scion.rules.notation.sheet_files import write_sheets
from scion.rules.state import Health, Kind, Sheet
from scion.rules.state.character import Habits, Points
from scion.rules.state.experience import Experience
from scion.rules.state.health import CripplingWound
from scion.rules.state.modifiers import PRONE
from tests.harness.sheet_files import read_sheets

CATALOG = builtin_catalog()


def pregen(name):
    character = read_character("Zoë", CATALOG.pregens[name], CATALOG)
    return character.but(kind=Kind.PLAYER)


def veteran():
    character = pregen("marksman")
    return character.but(
        sheet=character.sheet.but(approved=True, pantheon="Tuatha Dé Danann", concept="no: 1"),
        gear=character.gear.adding(character.gear.weapon.but(fired=4)),
        health=Health(bashing=2, lethal=1, crippling=(CripplingWound(4, -2),)),
        points=Points(legend_spent=3, channels_used={"Valor": 1}),
        modifiers=(PRONE,),
        habits=Habits(pools={"shoot": "dex+marksmanship"}),
        experience=(Experience(10, "the café fire"), Experience(-3, "Occult 1")),
    )


def read(text, format="yaml"):
    return read_sheets(text.encode(), format, CATALOG)


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_whole_characters_round_trip(format):
    characters = [veteran(), Character("No"), *map(pregen, CATALOG.pregens)]
    assert read_sheets(write_sheets(characters, format), format, CATALOG) == characters


def test_every_field_of_a_sheet_is_in_the_file():
    assert set(Sheet.__struct_fields__) <= set(Document.__struct_fields__)


@pytest.mark.parametrize("format", ["yaml", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("accents", ["NFC", "NFD"])
def test_a_file_saved_on_another_system_reads_the_same(format, encoding, accents):
    text = write_sheets([veteran()], format).decode().replace("\n", "\r\n")
    content = unicodedata.normalize(accents, text).encode(encoding)
    assert read_sheets(content, format, CATALOG) == [veteran()]


def test_an_old_code_page_is_not_guessed_at():
    with pytest.raises(Refusal, match="Save it again as UTF-8"):
        read_sheets("name: Zoë\n".encode("cp1252"), "yaml", CATALOG)


def test_a_file_written_by_hand():
    (ana,) = read(
        "Name: Ana\nnature: rebel\nworn:\n"
        "traits: {str: ●●●○○, Epic Dex: '1', courage: 2}\ngear: {knife: }\nwielded: Knife"
    )
    assert ana.sheet == Sheet({"Strength": 3, "Epic Dexterity": 1}, {"Courage": 2}, nature="Rebel")
    assert (ana.gear.weapon.name, ana.gear.weapon.damage) == ("knife", 2)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("traits: {Strength: 13}", 'sheet "Ana": traits: Strength: Strength must be from 1 to 12'),
        ("traits: {Strength: -1}", "traits: Strength: Strength must be from 1 to 12"),
        ("traits: {Strength: 2.5}", "traits: Strength: Strength takes a whole number"),
        ("traits: {Strength: yes}", "traits: Strength: Strength takes a whole number"),
        ("traits: {Meele: 1}", "traits: Meele: There is no trait"),
        ("traits: {Melee: 1, Melee: 2}", '"Melee" is given twice'),
        ("traits: {str: 1, Strength: 2}", "traits: Strength: Strength is given twice"),
        ("traits: [1]", "traits: Expected `object`"),
        ("trates: {}", 'no field called "trates"'),
        ("kind: extra", 'no field called "kind"'),
        ("nature: Grump", "nature: There is no Nature"),
        ("powers: {Zap: luck+1}", 'powers: Zap: In "luck+1": There is no effect'),
        ("gear: {sword: dmg lots}", "gear: sword: "),
        ("gear: {gun: 'dmg 3L, clip 2, fired 3'}", "gear: gun: More rounds"),
        ("wielded: sword", "wielded: There is no carried weapon"),
        ("health: {lethal: -1}", "health: lethal: The number must be from 0"),
        ("health: {lethal: '-1'}", "health"),
        ("health: {lethal: a lot}", "health.lethal: Expected `int`"),
        ("points: {legend_spent: 1}", "points: More Legend is spent"),
        ("experience: [{points: 3}]", "experience[0]: Object missing required field `reason`"),
        ('concept: "\\e[31m"', "concept: That holds a character"),
        ("concept: &a x\nparent: *a", "line 3"),
        ("concept: !!python/name:os.system", "line 2"),
        ("traits: {", "not valid YAML"),
        ("traits: " + "[" * 2000, "nested too deeply"),
        ("#" * 1_000_000, "1 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_the_field(text, named):
    with pytest.raises(Refusal) as refusal:
        read(f"name: Ana\n{text}")
    assert named in str(refusal.value)


@pytest.mark.parametrize("format", ["yaml", "json"])
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(0, 2000), st.integers(0, 12), st.text("0-9:{}[]\"'!*&<=. \nabé", max_size=4))
def test_a_damaged_file_is_refused_or_reads_as_something_that_round_trips(format, at, cut, put):
    text = write_sheets([veteran()], format).decode()
    try:
        characters = read(text[:at] + put + text[at + cut :], format)
    except Refusal:
        return
    assert read_sheets(write_sheets(characters, format), format, CATALOG) == characters


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_the_limit_of_a_file_is_for_each_sheet(format, monkeypatch):
    monkeypatch.setattr("scion.rules.notation.sheet_files.MAX_BYTES", 700)
    many = [Character(f"Ana{number}") for number in range(30)]
    assert read_sheets(write_sheets(many, format), format, CATALOG) == many
    with pytest.raises(Refusal, match="1 MB in a sheet file"):
        read_sheets(write_sheets([*many, Character("A" * 700)], format), format, CATALOG)


def test_what_a_file_does_not_name_stays_and_an_export_names_everything():
    was = veteran()
    now = from_document({"name": was.name, "traits": {"Wits": 5}}, CATALOG, was)
    assert now.sheet == was.sheet.but(traits={"Wits": 5})
    assert now.but(sheet=was.sheet, points=was.points) == was
    blank = Character(was.name)
    assert from_document(to_document(blank), CATALOG, was) == blank
