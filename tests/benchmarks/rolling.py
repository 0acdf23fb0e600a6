"""Rolls of ten dice, in this game and in a stock one."""

from functools import partial
from random import Random
from statistics import median, quantiles

from tests.benchmarks import report
from tests.benchmarks.crowd import play_round

ROUNDS = 5
PACE_SECONDS, FLAT_OUT_SECONDS = 20, 8
MEAN_PAUSE_SECONDS = 2
STRETCHES, ROLLS_A_STRETCH = 10, 10_000
FLAT = 1.02


def pace(rivals):
    def at_a_pace(venue, seed):
        pause = partial(Random(seed).expovariate, 1 / MEAN_PAUSE_SECONDS)
        return play_round(venue, 50, seconds=PACE_SECONDS, pause=pause)

    _warm_up(rivals, 50)
    ours, stock = (
        quantiles([wait for played in rounds for wait in played.waits], n=100)
        for rounds in _alternating(rivals, at_a_pace)
    )
    yield report.at_most(0.5, "50 players at a playing pace, p50, to stock", ours[49], stock[49])
    yield report.at_most(1, "  p99", ours[98], stock[98])


def flat_out(rivals):
    for count in (50, 200):
        _warm_up(rivals, count)
        both = _alternating(
            rivals, lambda venue, _, n=count: play_round(venue, n, seconds=FLAT_OUT_SECONDS)
        )
        ours, stock = (median(len(r.waits) / r.seconds for r in rounds) for rounds in both)
        measure = f"{count} players flat out, to stock"
        yield report.at_least(1.2, measure, ours, stock, "a second")
        yield report.none_of("  replies lost", sum(played.lost for played in both[0]))


def memory(rivals):
    _warm_up(rivals, 200)
    yield report.at_most(
        1.2, "Memory with 200 players, to stock", *(venue.megabytes() for venue in rivals), "MB"
    )
    sizes, lost = [], 0
    for _ in range(STRETCHES):
        played = play_round(rivals.scion, 200, seconds=120, most_rolls=ROLLS_A_STRETCH)
        assert len(played.waits) == ROLLS_A_STRETCH, "The game is too slow to finish."
        sizes.append(rivals.scion.megabytes())
        lost += played.lost
    yield report.at_most(FLAT, "  after 100,000 rolls, to after 10,000", sizes[-1], sizes[0], "MB")
    yield report.none_of("  replies lost", lost)


def _warm_up(rivals, count):
    rivals.seat(count)
    for venue in rivals:
        play_round(venue, count, seconds=1)


def _alternating(rivals, play):
    """Each game's rounds, played in turn so that both meet the same state of the machine."""
    turns = [[play(venue, number) for venue in rivals] for number in range(ROUNDS)]
    return list(zip(*turns, strict=True))
