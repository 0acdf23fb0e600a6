"""A forecast of four Heroes against a boss and six extras: its speed, and what it costs others."""

import gc
import os
import re
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from scion.rules import Table
from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.summary import forecast
from tests.benchmarks import apply_attacks, report
from tests.benchmarks.apply_attacks import BOSS, EXTRA, EXTRAS, HEROES, cast
from tests.benchmarks.bystander import Watch
from tests.benchmarks.players import Player
from tests.benchmarks.venues import Scion

FIRST_RELEASE = "6d2bfe3"
RUNS, RUNS_A_TURN, APPLIES_A_TURN = 400, 10, 200


@contextmanager
def first_release():
    """Gives the seconds that its `apply` takes for so many attacks."""
    rules = subprocess.check_output(["git", "archive", FIRST_RELEASE, "rules"])
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(rules)) as archive:
            archive.extractall(Path(folder, "scion"), filter="data")
        with subprocess.Popen(
            [sys.executable, "-P", apply_attacks.__file__],
            env=os.environ | {"PYTHONPATH": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:

            def seconds_for(count):
                print(count, file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield seconds_for


def attacks():
    """In processor time, and by turns, so that a busy machine slows both alike.

    The forecast's time is all of it: preparing, choosing, the clock, rerolls, answers and powers.
    """
    characters, lineup = cast(), Lineup.at(Table(opened=1))
    for name in (*HEROES, "boss"):
        lineup = lineup.adding(characters[name])
    lineup = lineup.adding(characters["thrall1"].but(name="thrall"), EXTRAS)
    runs, theirs = [], []
    with first_release() as seconds_for:

        def take_turns():
            runs.append(None)
            if len(runs) % RUNS_A_TURN == 0:
                theirs.append(seconds_for(APPLIES_A_TURN))

        gc.disable()  # As the game's forecaster does.
        start = process_time()
        made = forecast(lineup, RUNS, after_each=take_turns)
        ours = made.attacks / (process_time() - start)
        gc.enable()
    before = APPLIES_A_TURN * len(theirs) / sum(theirs)
    yield report.at_least(
        3, "Attacks in a forecast, to the first release's apply", ours, before, "/s"
    )


def in_a_game():
    with Scion.open() as venue:
        watch = Watch(venue)
        watch.prepare("+scene/start", f"+npc boss={BOSS}", f"+npc thrall x{EXTRAS}={EXTRA}")
        for pregen in HEROES:
            hero = Player(venue.game.port, pregen.title())
            assert all(
                "[#" in hero.send(line) for line in (f"+sheet/pregen {pregen}", "+scene/join")
            )

        def ask():
            start = perf_counter()
            watch.sam.write("+odds/battle")
            return watch.sam.expect("Tactics"), perf_counter() - start

        usual = median(watch.time() for _ in range(500))
        with ThreadPoolExecutor(1) as thread:
            asking, waits = thread.submit(ask), []
            while not asking.done():
                waits.append(watch.time())
        yield report.at_most(
            2, "A bystander's roll during a forecast, median", median(waits), usual
        )
        yield report.at_most(10, "The same, at its longest", max(waits), usual)
        answer, seconds = ask()
    runs = int(re.search(r"(\d+) runs", answer)[1])
    yield report.at_most(1, "The wait for a forecast, to its limit", seconds, 10, "s")
    yield report.at_least(1, "Its runs, for 4 Heroes, a boss and 6 extras", runs, 500, "runs")
