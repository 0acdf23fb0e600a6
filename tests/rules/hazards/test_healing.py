import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import Character, Table, apply, builtin_catalog, read_character, undo
from scion.rules.mechanics.hazards.exposure import Expose
from scion.rules.mechanics.hazards.passing import PassTime, TimeCutShort
from scion.rules.notation.hazards import read_hazard
from scion.rules.state import Health
from scion.rules.state.hazards import Visibility
from scion.rules.values.durations import DAY, HOUR, YEAR
from tests.harness.dice import ScriptedDice

CATALOG = builtin_catalog()
ROWS = [read_hazard(name, row, CATALOG) for name, row in CATALOG.hazards.items()]
HAZARDS = [row for row in ROWS if not isinstance(row, Visibility)]


def table_with(traits, **damage):
    sheet = read_character("Ana", traits, CATALOG).sheet
    return Table({"ana": Character("Ana", sheet, health=Health(**damage))})


def after(table, *spans, resting=True):
    passes = (PassTime(("ana",), ticks, resting) for ticks in spans)
    return apply(table, *passes, dice=ScriptedDice())[0]["ana"].health


@pytest.mark.parametrize(
    ("lethal", "scion_hours", "mortal_hours"),
    [(1, 1, 4), (3, 1, 4), (4, 6, 24), (5, 48, 168), (7, 96, 336), (9, 168, 720), (10, 168, 720)],
)
def test_the_healing_table(lethal, scion_hours, mortal_hours):
    for traits, hours in (("legend 2", scion_hours), ("sta 2", mortal_hours)):
        table = table_with(traits, lethal=lethal)
        assert after(table, hours * HOUR - 1).lethal == lethal
        assert after(table, hours * HOUR).lethal == lethal - 1


@pytest.mark.parametrize(("traits", "hours"), [("legend 2", 3), ("sta 2", 12)])
def test_bashing_heals_first_and_needs_no_rest(traits, hours):
    table = table_with(traits, lethal=1, bashing=2)
    assert after(table, 2 * hours * HOUR - 1, resting=False) == Health(lethal=1, bashing=1)
    assert after(table, 2 * hours * HOUR, resting=False) == Health(lethal=1)


def test_activity_doubles_the_time_except_for_the_incapacitated():
    assert after(table_with("legend 2", lethal=5), 4 * DAY - 1, resting=False).lethal == 5
    assert after(table_with("legend 2", lethal=5), 4 * DAY, resting=False).lethal == 4
    assert after(table_with("legend 2", lethal=10), 7 * DAY, resting=False).lethal == 9


def test_aggravated_damage_heals_last():
    table = table_with("legend 2", lethal=1, aggravated=2)
    assert after(table, 2 * HOUR) == Health(aggravated=1)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(1, 3 * DAY), min_size=1, max_size=6), st.booleans())
def test_time_heals_the_same_in_pieces_as_whole(spans, resting):
    table = table_with("legend 2", lethal=4, aggravated=2, bashing=3)
    assert after(table, *spans, resting=resting) == after(table, sum(spans), resting=resting)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from(HAZARDS), max_size=4, unique_by=lambda hazard: hazard.name),
    st.integers(1, YEAR),
    st.sampled_from(["legend 2, sta 3, fortitude 2", "sta 2"]),
    st.integers(0, 99),
)
def test_no_hazard_kills_a_players_character_and_all_can_be_undone(hazards, ticks, traits, seed):
    source, table = random.Random(seed), table_with(traits, lethal=1)
    ended, result = apply(
        table,
        *(Expose("ana", hazard) for hazard in hazards),
        PassTime(("ana",), ticks),
        dice=lambda count, sides: [source.randint(1, sides) for _ in range(count)],
    )
    assert not ended["ana"].health.dead
    assert len(result.events) < 40
    assert undo(ended, result)[0] == table


def test_endless_rolling_is_cut_short():
    bonfire = read_hazard("bonfire", CATALOG.hazards["bonfire"], CATALOG)
    _, result = apply(
        table_with("legend 2, sta 3, fortitude 3"),
        Expose("ana", bonfire),
        PassTime(("ana",), YEAR),
        dice=lambda count, _: [10] * count,
    )
    assert [event.ticks for event in result.events if isinstance(event, TimeCutShort)] == [2500]
