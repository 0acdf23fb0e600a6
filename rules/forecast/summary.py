"""What many runs of a fight come to."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.lopsided import Lopsided, lopsided
from scion.rules.forecast.plan import OutOfTime
from scion.rules.forecast.planning import make_plan
from scion.rules.forecast.power_uses import powers_needing_a_ruling
from scion.rules.forecast.runs import Ending, Run
from scion.rules.forecast.sampling import Effort, margin_of
from scion.rules.values import Record, Refusal

BATCH = 40
"""The runs between two looks at the margin of error."""


class Spread(Record):
    """The median, and the range of the middle four runs in five."""

    usual: int
    low: int
    high: int

    @classmethod
    def of(cls, counts: list[int]) -> "Spread":
        counts, tenth = sorted(counts), len(counts) // 10
        return cls(counts[len(counts) // 2], counts[tenth], counts[-1 - tenth])


class Side(Record):
    name: str
    members: tuple[str, ...]
    wins: float
    legend_spent: float
    """The mean of the Legend that the whole side spends."""
    routed: float
    survivors: tuple[str, ...]
    """Who most often stands untouchable when it is routed."""


class Fate(Record):
    name: str
    side: str
    falls: float
    dying: float
    legend_spent: float


class Forecast(Record, kw_only=True, tag="Forecast"):
    """Chances run from 0 to 1. Wins, routs, a slow fight, a stalemate and a draw add up to 1."""

    system: str
    runs: int
    margin: float
    """The widest margin of error of any ending's chance, or of any player's to fall."""
    fates: tuple[Fate, ...]
    players_fallen: Spread
    none_fall: float
    sides: tuple[Side, ...]
    slow: float
    stalemate: float
    draw: float
    ticks: Spread | None
    actions: Spread | None
    """The length in actions of the runs that came to an end, if any did."""
    lopsided: tuple[Lopsided, ...]
    powers_used: tuple[str, ...]
    powers_left_out: tuple[str, ...]
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[tuple[str, str], ...]

    @property
    def undecided(self) -> float:
        return self.slow + self.stalemate + sum(side.routed for side in self.sides)

    def wins(self, side: str) -> float:
        return sum(one.wins for one in self.sides if one.name == side)


def forecast(lineup: Lineup, effort: Effort = Effort()) -> Forecast:
    """Play a fight until the answer is clear, or the runs or the time are used up."""
    lineup.must_be_a_fight()
    done: list[Run] = []
    with suppress(OutOfTime):
        plan = make_plan(lineup, effort.in_time)
        uneven = lopsided(plan)
        while len(done) < effort.runs and (not done or _margin(lineup, done) > effort.margin):
            for run in effort.play(plan, len(done), BATCH):
                done.append(run)
    if not done:
        raise Refusal("There was no time to play that fight out once. Try it with fewer in it.")
    return _summed_up(lineup, done, uneven)


def _margin(lineup: Lineup, runs: Sequence[Run]) -> float:
    endings = Counter((run.ending, run.side) for run in runs)
    falls = (sum(key in run.fallen for run in runs) for key in lineup.players)
    return max(margin_of(count, len(runs)) for count in (*endings.values(), *falls))


def _summed_up(lineup: Lineup, runs: Sequence[Run], uneven: list[Lopsided]) -> Forecast:
    table, sides, count = lineup.table, lineup.sides, len(runs)
    endings = Counter((run.ending, run.side) for run in runs)
    spent = {key: sum(run.legend_spent[key] for run in runs) / count for key in sides}
    ended = [run for run in runs if run.ending in (Ending.WIN, Ending.DRAW)]
    players_fallen = [len(run.fallen.intersection(lineup.players)) for run in runs]
    used = {name for run in runs for name in run.powers}
    unruled = {name for key in sides for name in powers_needing_a_ruling(table[key])}

    def side(name: str) -> Side:
        keys = [key for key in sides if sides[key] == name]
        survivors = Counter(
            tuple(table[key].name for key in keys if key in run.standing)
            for run in runs
            if (run.ending, run.side) == (Ending.ROUT, name)
        )
        return Side(
            name,
            tuple(table[key].name for key in keys),
            endings[Ending.WIN, name] / count,
            sum(spent[key] for key in keys),
            survivors.total() / count,
            max(sorted(survivors), key=survivors.__getitem__, default=()),
        )

    def fate(key: str) -> Fate:
        falls = sum(key in run.fallen for run in runs) / count
        dying = sum(key in run.dying for run in runs) / count
        return Fate(table[key].name, sides[key], falls, dying, spent[key])

    return Forecast(
        system=table.must_have_battle().system,
        runs=count,
        margin=_margin(lineup, runs),
        fates=tuple(map(fate, lineup.players)),
        players_fallen=Spread.of(players_fallen),
        none_fall=players_fallen.count(0) / count,
        sides=tuple(map(side, sorted(set(sides.values())))),
        slow=endings[Ending.SLOW, ""] / count,
        stalemate=endings[Ending.STALEMATE, ""] / count,
        draw=endings[Ending.DRAW, ""] / count,
        ticks=Spread.of([run.ticks for run in ended]) if ended else None,
        actions=Spread.of([run.actions for run in ended]) if ended else None,
        lopsided=tuple(uneven),
        powers_used=tuple(sorted(used)),
        powers_left_out=tuple(sorted(unruled - used)),
        added=lineup.added,
        removed=lineup.removed,
        changed=lineup.changed,
    )
