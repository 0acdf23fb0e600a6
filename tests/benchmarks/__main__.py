"""python -m tests.benchmarks [PART]..."""

import os
import platform
from importlib.metadata import version

import click

from tests.benchmarks import battles, bystander, forecast, journal, odds, pages, rolling, tuning
from tests.benchmarks.venues import Rivals

# In this order, because players who have been seated stay.
AGAINST_STOCK = {"pace": rolling.pace, "flat-out": rolling.flat_out, "memory": rolling.memory}
AGAINST_ITSELF = {
    "battles": battles.attacks,
    "pages": pages.open_pages,
    "journal": journal.long_and_short,
    "bystander": bystander.worst_cases,
    "forecast": forecast.in_a_game,
    "tuning": tuning.random_fights,
}
PARTS = [*AGAINST_STOCK, *AGAINST_ITSELF, "odds"]


def measure(parts):
    if compared := [part for name, part in AGAINST_STOCK.items() if name in parts]:
        with Rivals.open() as rivals:
            for part in compared:
                yield from part(rivals)
    for name, part in AGAINST_ITSELF.items():
        if name in parts:
            yield from part()


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts):
    """Measure the parts that are named, or all of them."""
    parts = parts or PARTS
    rows = [
        f"\nEvennia {version('evennia')}, Django {version('django')}, "
        f"Python {platform.python_version()}, {os.cpu_count()} cores"
    ]
    try:
        rows += measure(parts)
    finally:
        print(*rows, sep="\n")  # Together, below all that the stock game's launcher prints.
    if "odds" in parts:
        odds.main()


main()
