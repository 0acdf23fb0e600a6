"""Amounts, branches and the clauses that change rolls and points, outside battle."""

import pytest

from scion.rules.mechanics.characters.points import Cost, Gain, Spend
from scion.rules.mechanics.characters.power_cautions import CautionFact
from scion.rules.mechanics.hazards.passing import PassTime
from scion.rules.mechanics.powers.outcomes import OutcomeFact
from scion.rules.values import Refusal
from scion.rules.values.durations import HOUR
from tests.harness.dice import worth
from tests.rules.playing import QUIET
from tests.rules.powers.heroes import hurt, points
from tests.rules.powers.written import BOON, dice, give, labels, with_zap, zap


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("epic dex", 3),
        ("epic dex bonus", 4),
        ("level", 3),
        ("level bonus", 4),
        ("sky", 3),
        ("target willpower", 3),
        ("wounds", 2),
        ("successes/2", 3),
        ("successes//2", 2),
        ("successes//6", 0),
        ("3 times legend plus successes", 17),
        ("successes up to legend", 4),
        ("2 times str/2 plus 1 up to 9", 5),
        ("1000 times legend", 4000),
    ],
)
def test_an_amount_is_worked_out(amount, value):
    game = hurt(with_zap(f"{BOON}roll wits, yields {amount}: yards", "epic dex 3"), "ana", "1L 1B")
    assert zap(game, worth(5, 3), on="foe").noted(OutcomeFact.POWER_FIGURE).amount == value


def test_a_failed_roll_yields_nothing():
    game = zap(with_zap("roll wits, yields legend: yards"), worth(0, 3))
    assert not game.noted(OutcomeFact.POWER_FIGURE)


def test_x_can_be_held_to_the_successes():
    game = zap(with_zap("roll wits, dice+x up to successes, cost x legend"), worth(2, 3), x=4)
    assert (dice(game, "ana"), points(game)) == (9, (12, 6))


def test_the_users_branch_happens_once_for_all_targets():
    game = zap(with_zap("dv+1, user lose 2 legend, user dice-2"), on="ben foe")
    assert (points(game), dice(game, "ana"), dice(game, "ben")) == ((14, 6), 5, 7)


def test_the_users_branch_needs_the_power_to_work():
    game = with_zap("roll cha against wits, dv-1, user dice-2")
    assert dice(zap(game, worth(1, 3), worth(1, 3), on="ben"), "ana") == 7


def test_also_has_a_duration_of_its_own():
    game = zap(with_zap("dice-3, 1 hour, also dice-1, also 2 hours"), on="ben")
    for left in (3, 6):
        assert dice(game, "ben") == left
        game.do(PassTime(("ben",), HOUR))
    assert dice(game, "ben") == 7


def test_while_needs_the_modifier_that_it_names():
    game = with_zap("str+1, as trade=gain 1 wp, while Zap, cost 1 legend")
    game.do(Spend("ana", Cost(3, "Willpower")))
    with pytest.raises(Refusal, match="only while ana is under Zap"):
        zap(game, use="trade")
    assert points(zap(zap(game), use="trade")) == (15, 4)


def test_the_mark_of_a_spent_limit_is_not_the_power_that_while_names():
    game = zap(with_zap("str+1, 1 hour, once per story, as surge=dv+1, while Zap"))
    game.do(PassTime(("ana",), HOUR))
    with pytest.raises(Refusal, match="only while"):
        zap(game, use="surge")


@pytest.mark.parametrize(
    ("clause", "target", "fact"),
    [
        ("only mortals", "ben", CautionFact.MEANT_FOR_MORTALS),
        ("only mortals", "foe", None),
        ("not self", "ana", CautionFact.MEANT_FOR_OTHERS),
        ("not self", "ben", None),
        ("only on bare earth", "ben", CautionFact.MEANT_ONLY),
        ("touch", "ben", None),
        ("within 30 yards", "ben", None),
        ("radius legend yards", "ben", None),
    ],
)
def test_a_restriction_that_is_fiction_warns_and_does_not_refuse(clause, target, fact):
    game = zap(with_zap(f"dv+1, {clause}"), on=target)
    assert labels(game, target) == ["Zap"]
    assert [one for one in CautionFact if game.noted(one)] == ([fact] if fact else [])


@pytest.mark.parametrize(
    ("clause", "pool", "rolled", "certain"),
    [
        ("automatic+athletics on athletics", "dex+athletics", 4, 2),
        ("automatic+athletics on athletics", "dex+melee", 7, 0),
        ("automatic+30", "dex+athletics", 0, 6),
        ("automatic+arete (athletics) bonus", "dex+athletics", 6, 0),
    ],
)
def test_only_dice_that_exist_become_successes(clause, pool, rolled, certain):
    pool = with_zap(f"{clause}, always").pool("ana", pool)
    assert (pool.dice.total, pool.bonus.total) == (rolled, certain)


def test_dice_that_would_become_successes_still_count_for_automatic_success():
    assert with_zap("automatic+3, always").roll("ana", "dex+melee, auto").succeeded


def test_the_drained_regain_legend_and_no_willpower():
    game = with_zap("drained+1")
    for pool in ("Legend", "Willpower"):
        game.do(Spend("ana", Cost(2, pool)))
    zap(game, on="ana")
    for pool in ("Legend", "Willpower"):
        game.do(Gain("ana", Cost(1, pool)))
    assert points(game) == (15, 4)
    with pytest.raises(Refusal, match="would change nothing"):
        give(game, "ana", "gain 1 wp, cost 1 legend", "Cheer").power("ana", "Cheer")


@pytest.mark.parametrize(("pace", "left"), [("dv+1", 5), ("healing x2", 4), ("healing+2", 3)])
def test_healing_multiplies_the_pace_of_three_hours_a_level(pace, left):
    game = hurt(with_zap(f"{pace}, always"), "ana", "6B")
    game.do(PassTime(("ana",), 3 * HOUR))
    assert game.wounds("ana") == f"0A 0L {left}B"


@pytest.mark.parametrize(
    ("clause", "before", "after"),
    [
        ("heal 2 lethal", "1A 1L 2B", "1A 0L 1B"),
        ("heal 2 aggravated", "1A 2L 2B", "0A 1L 2B"),
        ("heal 2 lethal as bashing", "3L", "0A 1L 2B"),
        ("heal 2 lethal", "10L", "0A 9L 0B"),  # One level goes on stabilizing.
    ],
)
def test_a_power_heals_the_worst_that_it_can(clause, before, after):
    assert zap(hurt(with_zap(clause), "ben", before), on="ben").wounds("ben") == after


@pytest.mark.parametrize(("clause", "left"), [("dv+1", 3), ("ignore multitasking", 7)])
def test_ignoring_multitasking_keeps_the_whole_pool(clause, left):
    game = with_zap(f"{clause}, always").fight(ana=0, foe=0)
    assert game.attack("ana", "foe foe", worth(0, left)).roll.pool.dice.total == left


@pytest.mark.parametrize(("clause", "epic"), [("dv+1", 0), ("ignore untrained", 2)])
def test_ignoring_untrained_keeps_epic_successes_under_the_house_rule(clause, epic):
    house = QUIET | {"untrained_loses_epic": True}
    pool = with_zap(f"{clause}, always", "epic dex 2", house=house).pool("ana", "dex+larceny")
    assert (pool.bonus.total, pool.difficulty.total) == (epic, 3)


@pytest.mark.parametrize(("clause", "left"), [("dv+1", 4), ("ignore cold", 0)])
def test_a_target_who_ignores_the_cause_is_not_hurt(clause, left):
    game = give(with_zap("hurt 4 bashing, from cold"), "ben", f"{clause}, always")
    assert zap(game, on="ben").wounds("ben") == f"0A 0L {left}B"
