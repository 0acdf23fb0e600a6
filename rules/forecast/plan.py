"""What all the runs of one fight share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from scion.rules.forecast.declarations import Declarations
from scion.rules.forecast.matchups import Matchups
from scion.rules.forecast.powers import PowerUse, Repertoire
from scion.rules.state import Table


class OutOfTime(Exception):
    pass


@dataclass
class Plan:
    table: Table
    """As each run begins."""
    joining: tuple[tuple[str, ...], ...]
    sides: dict[str, str]
    in_time: Callable[[], bool]
    matchups: Matchups
    joining_first: dict[str, list[PowerUse]]
    powers: dict[str, Repertoire]
    declarations: Declarations = field(default_factory=Declarations)

    def check_time(self) -> None:
        if not self.in_time():
            raise OutOfTime
