"""The odds of one roll of Scion's dice."""

from functools import cache

from scion.rules.dice import LOWEST_SUCCESS, SIDES, Botch, Pool
from scion.rules.odds.distribution import Die, Distribution, successes_on
from scion.rules.record import Record
from scion.rules.systems import SCION
from scion.rules.tally import Tally


class PoolOdds(Record):
    """What one roll may come to, in any system. Chances run from 0 to 1."""

    system: str
    dice: int
    against: int | None
    """The difficulty, WoD's target number, or the dice that oppose an ADPS roll, if any."""
    success: float
    botch: float
    mean: float
    chances: dict[int, float]
    """By the number of successes, lowest first."""
    bonus: int = 0
    stalemate: float = 0.0


def successes_of(pool: Pool) -> Distribution:
    return successes_on(pool.dice.total, _die(pool.double_tens)).plus(pool.bonus.total)


def scion_odds(pool: Pool, system: str = SCION.name) -> PoolOdds:
    successes, dice, difficulty = successes_of(pool), pool.dice.total, pool.difficulty.total
    botch = _botch(pool)
    return PoolOdds(
        system,
        dice,
        difficulty,
        0.0 if botch == 1 else successes.at_least(difficulty),
        botch,
        successes.mean,
        dict(successes),
        pool.bonus.total,
    )


@cache
def _die(double_tens: bool) -> Die:
    worths = list(map(Pool(Tally(), double_tens=double_tens).worth, range(1, SIDES + 1)))
    return worths.count(0), worths.count(1), worths.count(2)


def _botch(pool: Pool) -> float:
    dice, failing = pool.dice.total, LOWEST_SUCCESS - 1
    if pool.botch is Botch.NO_DICE:
        return float(dice == 0)
    if pool.botch is Botch.NEVER or pool.bonus.total > 0:
        return 0.0
    # Every die fails, but not every one of them without a 1.
    return (failing / SIDES) ** dice - ((failing - 1) / SIDES) ** dice
