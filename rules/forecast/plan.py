"""What all the runs of one fight share."""

from collections.abc import Callable
from dataclasses import dataclass

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.matchups import Matchups
from scion.rules.forecast.power_uses import PowerUse
from scion.rules.forecast.powers import PowersByRole
from scion.rules.state import Table


class OutOfTime(Exception):
    pass


@dataclass
class Plan:
    lineup: Lineup
    table: Table
    """The table at the start of each run."""
    in_time: Callable[[], bool]
    matchups: Matchups
    joining_first: dict[str, list[PowerUse]]
    powers: dict[str, PowersByRole]

    @property
    def sides(self) -> dict[str, str]:
        return self.lineup.sides

    def check_time(self) -> None:
        if not self.in_time():
            raise OutOfTime
