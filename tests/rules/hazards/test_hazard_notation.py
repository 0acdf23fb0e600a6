from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import Damage, Harm, Refusal, builtin_catalog
from scion.rules.notation.hazards import find_hazard, read_duration, read_hazard

CATALOG = builtin_catalog()
QUALITIES = sorted({item for row in CATALOG.hazards.values() for item in row.split(", ")})


@pytest.mark.parametrize(
    ("typed", "ticks"),
    [
        ("3 days", 259_200),
        ("3D", 259_200),
        ("an hour", 3600),
        ("1.5 hrs", 5400),
        ("1h30m", 5400),
        ("1 week and 2 days", 777_600),
        ("2 mins", 120),
        ("1 mo", 2_592_000),
        ("10 ticks", 10),
        ("30s", 30),
    ],
)
def test_lengths_of_time(typed, ticks):
    assert read_duration(typed) == ticks


def test_a_row_as_the_book_prints_it():
    row = "Poison; Tolerance (Stamina + Fortitude); Damage 2B/hour; Toxicity: 2l; Penalty -1"
    poison = read_hazard("mead", row, CATALOG)
    assert (poison.damage, poison.interval) == (Damage(2, Harm.BASHING), 3600)
    assert (poison.toxicity, poison.automatic, poison.impairment) == (2, True, 1)
    assert poison.tolerance == ("Stamina", "Fortitude")


def test_typed_qualities_replace_the_rows():
    poison, words = find_hazard("ARS, 3A/minute, toxicity 6", CATALOG)
    assert (poison.damage, poison.interval, poison.toxicity) == (Damage(3, Harm.AGGRAVATED), 60, 6)
    assert poison.tolerance == ("Stamina",) and not words.left


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(sorted(CATALOG.hazards)),
    st.lists(st.sampled_from(QUALITIES) | st.text("0123 ./-+BLadehorsy²٣", max_size=9), max_size=3),
)
def test_any_qualities_give_the_hazard_or_a_refusal(name, qualities):
    with suppress(Refusal):
        assert find_hazard(", ".join([name, *qualities]), CATALOG)[0].name == name


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0159 .adhmnsy٣", max_size=12))
def test_any_text_is_a_time_or_a_refusal(text):
    with suppress(Refusal):
        assert 0 < read_duration(text) <= 315_360_000
