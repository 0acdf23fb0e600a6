from collections import Counter
from itertools import product
from math import exp, factorial, prod
from random import Random

import pytest
from pytest import approx

from scion.rules.odds.fairness import Verdict, judge, log_evidence


def counts_of(dice, weights, seed):
    faces = Counter(Random(seed).choices(range(len(weights)), weights, k=dice))
    return [faces[face] for face in range(len(weights))]


def verdicts(dice, weights, trials=100):
    return Counter(judge(counts_of(dice, weights, seed)).verdict for seed in range(trials))


def test_successes_against_expectation():
    tens, sixes = judge([10] * 9 + [30]), judge([15] * 6)
    assert (tens.successes, tens.expected_successes, tens.usual_successes) == (90, 60, (45, 75))
    assert (sixes.successes, sixes.expected_successes, sixes.expected_count) == (30, 30, 15)


def test_the_evidence_of_fair_dice_averages_one():
    """This is what bounds the chance of a false alarm."""
    dice, mean = 7, 0
    for counts in (c for c in product(range(dice + 1), repeat=6) if sum(c) == dice):
        chance = factorial(dice) / prod(map(factorial, counts)) / 6**dice
        mean += chance * exp(log_evidence(counts))
    assert mean == approx(1)


def test_fair_dice_are_not_accused_however_often_one_looks():
    worst = Counter()
    for seed in range(100):
        random, counts, seen = Random(seed), [0] * 10, set()
        for _ in range(50):
            for face in random.choices(range(10), k=40):
                counts[face] += 1
            seen.add(judge(counts).verdict)
        worst.update(seen)
    assert worst[Verdict.LOADED] == 0
    assert worst[Verdict.UNUSUAL] <= 5


@pytest.mark.parametrize(
    ("dice", "weights"),
    [
        (30, [0] * 9 + [1]),
        (200, [0] + [1] * 9),
        (1000, [4] * 9 + [9]),
        (1000, [5] * 6 + [7.5] * 4),
        (20_000, [58] * 6 + [63] * 4),
        (600, [1, 1, 1, 1, 1, 2]),
    ],
    ids=["all tens", "no ones", "tens at 20%", "successes at 50%", "at 42%", "sixes doubled"],
)
def test_loaded_dice_are_flagged(dice, weights):
    assert verdicts(dice, weights)[Verdict.LOADED] >= 80


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ([0] * 10, Verdict.TOO_FEW),
        ([0] * 9 + [29], Verdict.TOO_FEW),
        ([9] + [10] * 9, Verdict.TOO_FEW),
        ([10] * 10, Verdict.FAIR),
        ([10**8] * 10, Verdict.FAIR),
        ([89] * 6 + [116] * 4, Verdict.UNUSUAL),
    ],
)
def test_verdicts(counts, verdict):
    assert judge(counts).verdict is verdict
