"""The odds of an ADPS Resolution Roll."""

from scion.rules.adps.dice import ADPS, HIGHEST_BLUNDER, LOWEST_SUCCESS, SIDES, AdpsPool, Luck
from scion.rules.odds.distribution import successes_on
from scion.rules.odds.pools import PoolOdds

DIE = (LOWEST_SUCCESS - 1, SIDES - LOWEST_SUCCESS + 1, 0)


def adps_odds(pool: AdpsPool, opposition: AdpsPool) -> PoolOdds:
    """Success is a win, and the botch is the Blunder of pushed luck."""
    ours, theirs = successes_on(pool.size, DIE), successes_on(opposition.size, DIE)
    return PoolOdds(
        ADPS,
        pool.size,
        opposition.size,
        sum(chance * ours.at_least(count + 1) for count, chance in theirs),
        HIGHEST_BLUNDER / SIDES * (pool.luck is Luck.PUSHED),
        ours.mean,
        dict(ours),
        stalemate=sum(chance * ours[count] for count, chance in theirs),
    )
