"""How many runs to play, and how far their chances can be trusted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt

from scion.rules.forecast.plan import Plan
from scion.rules.forecast.runs import Run, Runner, in_turn

RUNS = 1000
CLEAR = 0.05
"""The margin of error at which an answer is clear."""
SURE = 1.96
"""The standard deviations of a 95% confidence interval."""


@dataclass(frozen=True)
class Effort:
    """The limits on a forecast's work, and what does that work."""

    runs: int = RUNS
    margin: float = CLEAR
    """The runs stop early once the margin of error is this small."""
    seed: str = ""
    time_used: Callable[[], float] = lambda: 0
    """The share of the time allowed that has gone."""
    runner: Runner = in_turn

    def in_time(self) -> bool:
        return self.time_used() < 1

    def play(self, plan: Plan, done: int, more: int) -> Iterator[Run]:
        """Play the next runs. The nth has the same dice, whatever the fight."""
        numbers = range(done, min(done + more, self.runs))
        return self.runner(plan, [f"{self.seed}/{number}" for number in numbers])


def interval(count: int, runs: int, sure: float = SURE) -> tuple[float, float]:
    """Wilson's interval for a chance that came up `count` times."""
    middle = (count + sure**2 / 2) / (runs + sure**2)
    half = sure * sqrt(count * (runs - count) / runs + sure**2 / 4) / (runs + sure**2)
    return middle - half, middle + half


def margin_of(count: int, runs: int) -> float:
    return max(abs(end - count / runs) for end in interval(count, runs))
