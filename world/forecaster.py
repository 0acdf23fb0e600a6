"""The program that works out one forecast for the game. It loads only the rules.

A `Question` comes in on standard input, and an `Answer` goes out.
"""

import gc
import os
import sys
from time import time

from msgspec import json

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.runs import Runner, in_turn
from scion.rules.forecast.sampling import Effort
from scion.rules.forecast.summary import Forecast, forecast
from scion.rules.forecast.tuning import Goal, Tuning, tune
from scion.rules.values import Record, Refusal
from scion.world.spare_cores import spare_cores

SECONDS, SECONDS_TO_TUNE = 10, 30
SECONDS_TO_ANSWER = 1
"""How much of the time is kept back from the runs, for the answer to be made and sent."""


class Question(Record):
    lineup: Lineup
    goal: Goal | None
    runs: int
    asked: float
    """A wall-clock time, so that the time which the process takes to start is counted."""
    seconds: float


Answer = Forecast | Tuning | str
"""The answer, or a message that says why there is none."""


def answer(question: bytes, runner: Runner = in_turn) -> bytes:
    one = json.decode(question, type=Question)
    effort = Effort(one.runs, time_used=lambda: (time() - one.asked) / one.seconds, runner=runner)
    try:
        made = tune(one.lineup, one.goal, effort) if one.goal else forecast(one.lineup, effort)
    except Refusal as refusal:
        return json.encode(str(refusal))
    return json.encode(made)


if __name__ == "__main__":
    gc.disable()  # The runs leave few cycles, and looking for them would overshoot the deadline.
    with spare_cores() as shared:
        sys.stdout.buffer.write(answer(sys.stdin.buffer.read(), shared))
        sys.stdout.buffer.flush()
        os._exit(0)  # The game waits for the exit, and freeing a large fight can take a second.
