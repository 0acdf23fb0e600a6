"""python -m tests.benchmarks [PART]..."""

import os
import platform
from importlib.metadata import version

import click

from tests.benchmarks import battles, journal, odds, rolling
from tests.benchmarks.venues import Rivals

# In this order, because players who have been seated stay.
ON_BOTH_GAMES = {"pace": rolling.pace, "flat-out": rolling.flat_out, "memory": rolling.memory}
ON_THEIR_OWN = {"battles": battles.main, "journal": journal.main, "odds": odds.main}
PARTS = [*ON_BOTH_GAMES, *ON_THEIR_OWN]


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts):
    """Measure the parts that are named, or all of them."""
    parts = parts or PARTS
    print(
        f"Evennia {version('evennia')}, Django {version('django')}, "
        f"Python {platform.python_version()}, {os.cpu_count()} cores"
    )
    if compared := [part for name, part in ON_BOTH_GAMES.items() if name in parts]:
        with Rivals.open() as rivals:
            for part in compared:
                part(rivals)
    for name, part in ON_THEIR_OWN.items():
        if name in parts:
            part()


main()
