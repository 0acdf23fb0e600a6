import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import PoolReader, Refusal, read_character
from scion.rules.mechanics.characters.points import Cost
from scion.rules.notation.gear import read_item
from scion.rules.notation.loading import load_folder
from scion.rules.notation.modifiers import read_modifier
from scion.rules.notation.words import damages
from scion.rules.state import Catalog, Effect, Harm, Modifier, Stat, Until, Weapon
from scion.rules.state.gear import Armor
from scion.rules.state.requests import Counts, Term, spelled
from scion.rules.values import pick
from tests.rules.playing import CATALOG, player

POOLS = PoolReader(CATALOG, player("Ana", "science (biology) 2, art (song) 1, art (dance) 1"))


def read(text):
    request, words = POOLS.request(text)
    words.finish()
    return request


@pytest.mark.parametrize(
    "text",
    [
        "dex+melee-2",
        "Dex + Melee - 2",
        "dex+mel+-2",
        " DEXTERITY+melee \N{MINUS SIGN}2d10 ",
        "+dex+melee-2 dice",
    ],
)
def test_case_and_spacing_do_not_matter(text):
    assert spelled(read(text).terms) == "Dexterity + Melee - 2"


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("animal ken+2s", "Animal Ken + 2s"),
        ("int+science", "Intelligence + Science (Biology)"),
        ("per+sci (bio)", "Perception + Science (Biology)"),
        ("man+art(dance)", "Manipulation + Art (Dance)"),
        ("wit+craft (sci-fi props)", "Wits + Craft (Sci-Fi Props)"),
    ],
)
def test_traits(text, pool):
    assert spelled(read(text).terms) == pool


@pytest.mark.parametrize("text", ["7 vs 3, wp", "7vs3,WP", "7 VS. 3; willpower", "7, wp, vs 3"])
def test_difficulty_and_options(text):
    request = read(text)
    assert (request.difficulty, request.options.willpower) == (3, True)


def test_a_label_is_not_parsed():
    request = read("6=strength of 10 men, a=b/c vs 4")
    assert (request.label, request.difficulty) == ("strength of 10 men, a=b/c vs 4", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7=3", "type 7 vs 3"),
        ("dex+meele", "Did you mean Melee"),
        ("dex+me", "Medicine or Melee"),
        ("cha+art", r"Art \(Song\) or Art \(Dance\)"),
        ("501", "500 dice"),
        ("9" * 5000, "500"),
        ("3d6", "ten-sided"),
        ("dex+", "missing"),
        ("5 vs many", "whole number"),
        ("5, stunt 4", "from 1 to 3"),
        ("5, stunt 1, stunt 2", "twice"),
        ("5, wq", "no option"),
        ("5=" + "x" * 201, "200 characters"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


def test_an_exact_name_beats_a_prefix_and_accents_are_optional():
    names = ["thrall1", "thrall10", "fire-giant2", "Jörð"]
    found = [pick(typed, names, "name") for typed in ("thrall1", "Thrall-10", "fire giant2", "jor")]
    assert found == names


def test_gear():
    pistol = "marksmanship, gun, acc 1, dmg 3L, speed 4, piercing, clip 15"
    assert read_item("pistol", pistol, CATALOG) == Weapon(
        "pistol", "Marksmanship", 1, 3, Harm.LETHAL, 0, 4, piercing=True, gun=True, clip=15
    )
    assert read_item("vest", "Soak 2B/1L; mobility -1, BULLETPROOF", CATALOG) == Armor(
        "vest", 2, 1, 1, True
    )


def test_a_modifier():
    effects = (Effect(Stat.DV, 2), Effect(Stat.DICE, -1, on="Dexterity"))
    assert read_modifier("Aegis: DV +2, -1 dice on dex, 3 ticks, cost 1 legend", CATALOG) == (
        Modifier("Aegis", effects, Until.TICKS, 3),
        (Cost(1, "Legend"),),
        None,
    )


def test_a_template_takes_changes():
    thug = read_character("Bo", "thug, str 5, shotgun", CATALOG)
    assert (thug.sheet["Strength"], thug.sheet["Brawl"], thug.gear.wielded) == (5, 2, "shotgun")


def test_a_games_own_tables_extend_the_catalog(tmp_path):
    (tmp_path / "ours.yaml").write_text("abilities: [Sailing]\ngear:\n  knife: melee, dmg 9L\n")
    catalog = load_folder(tmp_path, CATALOG)
    assert (catalog.abilities[-1], catalog.gear["knife"]) == ("Sailing", "melee, dmg 9L")


def test_a_table_file_as_people_save_it(tmp_path):
    (tmp_path / "ours.YAML").write_text("npcs:\ngear:\n  1911: &colt gun, dmg 4L\n  colt: *colt\n")
    assert load_folder(tmp_path, Catalog()).gear == {"1911": "gun, dmg 4L", "colt": "gun, dmg 4L"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gear:\n  oar: melee, dmg lots", "ours.yaml: gear: oar"),
        ("gaer: {}", "ours.yaml.*gaer"),
        ("gear: {a: dmg 1L}\ngear: {b: dmg 1L}", 'ours.yaml: "gear" is given twice'),
        ("gear:\n  oar:", "ours.yaml: gear: oar: Write the row"),
    ],
)
def test_a_bad_table_names_its_file_and_row(tmp_path, text, message):
    (tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(Refusal, match=message):
        load_folder(tmp_path, Catalog())


PIECES = (
    "dex melee science (bio) ( ) + - , ; = : / vs wp stunt channel multi 0 3 501 2s d10 dv soak 3L "
    "dmg cost legend ticks on thug extra attack cover health \N{SUPERSCRIPT TWO} é |r \n"
)
TYPED = st.lists(st.sampled_from([*PIECES.split(" "), " "]) | st.text(max_size=3), max_size=8)
READERS = [
    read,
    damages,
    lambda text: read_item("thing", text, CATALOG),
    lambda text: read_modifier(text, CATALOG),
    lambda text: read_character("Bo", text, CATALOG),
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(TYPED.map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    for reader in READERS:
        try:
            assert reader(text) is not None
        except Refusal as refusal:
            assert len(str(refusal)) > 8


TERMS = st.one_of(
    st.builds(
        Term, st.sampled_from([Counts.DICE, Counts.SUCCESSES]), st.integers(-9, 9).filter(bool)
    ),
    st.builds(Term, st.just(Counts.ABILITY), st.sampled_from([1, -1]), st.just("Animal Ken")),
)


@settings(derandomize=True)
@given(st.lists(TERMS, min_size=1, max_size=6).map(tuple))
def test_a_pool_reads_back_as_it_is_spelled(terms):
    assert POOLS.terms(spelled(terms)) == terms
