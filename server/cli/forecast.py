"""`scion forecast`, which needs no game."""

import re
from dataclasses import replace
from os.path import isfile
from pathlib import Path
from shutil import get_terminal_size
from time import monotonic
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from scion.rules import Character, HouseRules
    from scion.rules.forecast.lineup import Lineup
    from scion.rules.forecast.summary import Forecast
    from scion.rules.forecast.tuning import Goal, Tuning
    from scion.rules.state import Catalog

VERSUS = ("vs", "vs.", "versus", "against")


@click.command()
@click.argument("fighters", metavar="BAND... vs FOES...", nargs=-1, required=True)
@click.option(
    "--tune",
    metavar="NPC[=CHANCE]",
    help="Find the least change that gives the band that chance, or 70%.",
)
@click.option(
    "--runs",
    type=click.IntRange(1, 100_000),
    help="So many, and not just until the answer is clear.",
)
@click.option("--seed", type=int, default=0, help="Another gives other dice.")
@click.option(
    "--system",
    type=click.Choice(["scion", "overhaul"], case_sensitive=False),
    default="scion",
    show_default=True,
)
@click.option("--rule", "rules", metavar="NAME=VALUE", multiple=True, help="A house rule.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of a game's own tables.",
)
def forecast(
    fighters: tuple[str, ...],
    tune: str | None,
    runs: int | None,
    seed: int,
    system: str,
    rules: tuple[str, ...],
    data: Path | None,
) -> None:
    """Play a fight out many times, and give each side's chances.

    Each fighter is a YAML or JSON file of sheets, a ready-made character, or NPCs as +npc takes
    them:

    \b
      scion forecast party.yaml vs giant "thrall x6, extra"
      scion forecast party.yaml vs Wyrm=titanspawn --tune Wyrm=70%
    """
    from scion.rules import Refusal, builtin_catalog
    from scion.rules.notation.loading import load_folder
    from scion.world.text.render.lines import labelled
    from scion.world.text.tuning import answer_document

    try:
        catalog = load_folder(data, builtin_catalog()) if data else builtin_catalog()
        lineup = _lineup(fighters, catalog, _house(system, rules))
        lineup.must_be_a_fight()
        made = _answer(lineup, None if tune is None else _goal(lineup, tune, catalog), runs, seed)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from refusal
    click.echo("\n".join(labelled(answer_document(made), max(40, get_terminal_size().columns - 2))))


def _goal(lineup: "Lineup", typed: str, catalog: "Catalog") -> "Goal":
    from scion.rules.forecast.tuning import Goal
    from scion.rules.notation.stat_changes import write_npc

    goal = Goal.read(lineup, typed)
    return goal.but(stats=write_npc(lineup.table[goal.keys[0]], catalog)) if goal.is_group else goal


def _answer(
    lineup: "Lineup", goal: "Goal | None", runs: int | None, seed: int
) -> "Forecast | Tuning":
    from scion.rules.forecast.sampling import CLEAR, RUNS, Effort
    from scion.rules.forecast.summary import forecast
    from scion.rules.forecast.tuning import tune
    from scion.world.forecaster import SECONDS_TO_ANSWER, SECONDS_TO_TUNE
    from scion.world.spare_cores import spare_cores

    click.echo("Playing it out...", err=True)
    start, seconds = monotonic(), SECONDS_TO_TUNE - 2 * SECONDS_TO_ANSWER
    with spare_cores() as runner:
        effort = Effort(runs or RUNS, 0 if runs else CLEAR, str(seed or ""), runner=runner)
        if goal is None:
            return forecast(lineup, effort)
        return tune(
            lineup, goal, replace(effort, time_used=lambda: (monotonic() - start) / seconds)
        )


def _lineup(fighters: tuple[str, ...], catalog: "Catalog", house: "HouseRules") -> "Lineup":
    from scion.rules import Table
    from scion.rules.forecast.lineup import Lineup
    from scion.rules.notation.line import read_position, split_place
    from scion.rules.state.table import BAND, FOES

    lineup = Lineup.at(Table(house=house, opened=1))

    def named_so_far(typed: str) -> str:
        return lineup.named(typed)[1][0]

    for side, named in zip((BAND, FOES), _sides(_with_counts(fighters)), strict=True):
        for one in named:
            typed, where = split_place(one)
            place = None if where is None else read_position(where, lineup.table, named_so_far)
            for model, count in _read(typed, catalog):
                lineup = lineup.adding(model, count, side, place)
    return lineup.but(added=())


def _with_counts(words: tuple[str, ...]) -> tuple[str, ...]:
    """Rejoin `thrall` and `x6`, which the shell splits if they are not quoted."""
    fighters: list[str] = []
    for word in words:
        if fighters and re.match(r"(?i)x\d+([,=]|$)", word):
            fighters[-1] += f" {word}"
        else:
            fighters.append(word)
    return tuple(fighters)


def _sides(fighters: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    places = [place for place, one in enumerate(fighters) if one.lower() in VERSUS]
    if not places and len(fighters) == 2:
        return fighters[:1], fighters[1:]
    if len(places) != 1 or places[0] in (0, len(fighters) - 1):
        raise click.UsageError("Put vs between the two sides: scion forecast party.yaml vs giant")
    return fighters[: places[0]], fighters[places[0] + 1 :]


def _read(typed: str, catalog: "Catalog") -> list[tuple["Character", int | None]]:
    """Read a file, a pregen or NPCs, and return each character with its group's size, if any."""
    from scion.rules import read_character
    from scion.rules.notation.characters import read_group
    from scion.rules.notation.sheet_files import read_sheet_file
    from scion.rules.state import Character, Kind
    from scion.rules.values import exactly

    is_file = isfile(typed)  # noqa: PTH113 (`Path.is_file` fails on stats too long for a name.)
    if is_file or ("=" not in typed and Path(typed).suffix):
        return [(one.onto(Character("")), None) for one in read_sheet_file(Path(typed), catalog)]
    name, count, stats = read_group(typed)
    if pregen := exactly(stats, catalog.pregens):
        return [
            (read_character(name, catalog.pregens[pregen], catalog).but(kind=Kind.PLAYER), count)
        ]
    return [(read_character(name, stats, catalog), count)]


def _house(system: str, rules: tuple[str, ...]) -> "HouseRules":
    from scion.rules import HouseRules
    from scion.rules.mechanics.storytelling.rulings import with_rule

    house = with_rule(HouseRules(), "dice_system", system)
    for rule in rules:
        house = with_rule(house, *rule.partition("=")[::2])
    return house
