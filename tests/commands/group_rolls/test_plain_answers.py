"""A plain roll of the pool that was called for."""

import pytest

from tests.commands.casts import number


@pytest.fixture
def pair(club):
    traits = "per 1, investigation 1, int 1, Science (Biology) 1, willpower 5"
    sam, ana = club.player("Sam"), club.player("Ana", traits)
    sam("+scene/start")
    return sam, ana


@pytest.mark.parametrize(
    ("call", "roll", "score"),
    [
        ("per+investigation", "+roll per+investigation", "1 (success"),
        ("per+investigation vs 2", "+roll investigation+per", "1 (failure"),
        ("per+investigation vs 2", "+roll/wp per+inv vs 2=Look", "2 (success"),
        ("per+investigation vs 2, secret", "+roll per+inv, wp", "2. All"),
        ("int+science", "+roll science (biology)+int", "1 (success"),
        ("2", "+roll 2", "1 (success"),
    ],
)
def test_it_answers_once(pair, call, roll, score):
    sam, ana = pair
    asked = number(sam(f"+call {call}"))
    assert f"Call #{asked}: Ana {score}" in ana(roll, 7, 2)
    assert "Call" not in ana(roll, 7, 2)


@pytest.mark.parametrize(
    "rest", ["+1s", " vs 3", ", private", ", wod", ", damage", " vs 2"], ids=str.strip
)
def test_another_roll_does_not_nor_a_guess_at_the_secret(pair, rest):
    sam, ana = pair
    sam("+call per+investigation vs 2, secret")
    assert "Call" not in ana(f"+roll per+investigation{rest}", 7, 2)


def test_nor_does_the_callers_own(pair):
    sam, _ = pair
    sam("+call 2")
    assert "Call" not in sam("+roll 2", 7, 2)


def test_it_finds_its_own_call_under_any_dice(pair):
    sam, ana = pair
    sam("+system wod")
    first = number(sam("+call per+investigation vs 7"))
    sam("+call int")
    reply = ana("+roll inv+per=Look", 7, 6)
    assert f"Call #{first}: Ana 1" in reply and '"Look"' in reply
