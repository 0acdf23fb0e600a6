"""A forecast of four Heroes against a boss and six extras: its speed, and what it costs others."""

import re
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

from tests.benchmarks import report
from tests.benchmarks.bystander import Watch
from tests.benchmarks.players import Player
from tests.benchmarks.venues import Scion

HEROES = ("brawler", "duelist", "marksman", "healer")
BOSS, EXTRA, EXTRAS = "giant", "thrall, extra", 6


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
    runs, margin = re.search(r"(\d+) runs, margin of error ([\d.]+)", answer).groups()
    yield report.at_most(1, "The wait for a forecast, to its limit", seconds, 10, "s")
    yield report.at_most(1, f"Its margin of error, from {runs} runs", float(margin), 7, "points")
