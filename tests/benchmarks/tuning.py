"""Tuning random fights as a game does, and then forecasting each afresh.

As a program, it takes the seeds of the fights to try.
"""

import subprocess
import sys
from time import time

from msgspec import json

from scion.rules import builtin_catalog
from scion.rules.forecast.sampling import RUNS, Effort
from scion.rules.forecast.summary import forecast
from scion.rules.forecast.tuning import Goal, Verdict
from scion.rules.notation.stat_changes import read_changes
from scion.world import forecaster
from scion.world.forecaster import SECONDS_TO_ANSWER, SECONDS_TO_TUNE
from scion.world.spare_cores import spare_cores
from tests.benchmarks import report
from tests.benchmarks.encounters import BOSS, encounter

PERCENTS = (70, 70, 50, 70, 85)
MOST_POINTS = 15


def random_fights(seeds=range(10)):
    longest = 0
    for seed in seeds:
        lineup, percent = encounter(seed), PERCENTS[seed % len(PERCENTS)]
        goal, start = Goal.read(lineup, f"{BOSS}={percent}"), time()
        tuning = _tuned(lineup, goal)
        longest = max(longest, time() - start)
        measure = f"Fight {seed}, for {percent}%"
        if tuning.verdict is not Verdict.FITS:
            yield report.noted(measure, f"It says why it cannot be: {tuning.verdict}")
            continue
        if tuning.changes:
            (key,) = goal.keys
            changes = read_changes(tuning.changes, builtin_catalog(), lineup.table[key])
            lineup = lineup.changing(key, changes)
        with spare_cores() as runner:
            fresh = forecast(lineup, Effort(seed="afresh", runner=runner))
        off = abs(100 * fresh.wins(tuning.side) - percent)
        measure += f": {fresh.ticks.usual} ticks, and off by"
        yield report.at_most(1, measure, off, MOST_POINTS, "points")
        yield report.noted("", tuning.changes or "No change")
    yield report.at_most(1, "The longest wait for a tuning", longest, SECONDS_TO_TUNE, "s")


def _tuned(lineup, goal):
    question = forecaster.Question(lineup, goal, RUNS, time(), SECONDS_TO_TUNE - SECONDS_TO_ANSWER)
    program = [sys.executable, "-P", "-m", forecaster.__name__]
    answer = subprocess.check_output(program, input=json.encode(question))
    return json.decode(answer, type=forecaster.Answer)


if __name__ == "__main__":
    print(*random_fights(map(int, sys.argv[1:])), sep="\n")
