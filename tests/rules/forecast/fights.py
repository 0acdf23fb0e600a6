from scion.rules import HouseRules, Table, read_character
from scion.rules.forecast import summary
from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.sampling import Effort
from tests.rules.playing import CATALOG

DUMMY = "attack 1, damage 1B, dodge 0, soak 0B 0L"


def lineup(band, foes, **house):
    """Each side is characters or stats, by name."""
    made = Lineup.at(Table(house=HouseRules(**house), opened=1))
    for side, members in (("band", band), ("foes", foes)):
        for name, one in members.items():
            one = read_character(name, one, CATALOG) if isinstance(one, str) else one
            made = made.adding(one.but(name=name), side=side)
    return made


def forecast(fight, runs, seed=""):
    """A forecast of exactly so many runs."""
    return summary.forecast(fight, Effort(runs, margin=0, seed=str(seed)))


def wins(made):
    return {side.name: side.wins for side in made.sides}
