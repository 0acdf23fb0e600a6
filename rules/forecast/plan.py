"""What all the runs of one fight share."""

from collections.abc import Callable
from dataclasses import dataclass

from scion.rules.forecast.matchups import Matchups
from scion.rules.forecast.powers import PowersByRole, PowerUse
from scion.rules.state import Table


class OutOfTime(Exception):
    pass


@dataclass
class Plan:
    table: Table
    """The table at the start of each run."""
    joining: tuple[tuple[str, ...], ...]
    sides: dict[str, str]
    in_time: Callable[[], bool]
    matchups: Matchups
    joining_first: dict[str, list[PowerUse]]
    powers: dict[str, PowersByRole]

    def check_time(self) -> None:
        if not self.in_time():
            raise OutOfTime
