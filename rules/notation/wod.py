"""WoD rolls: `dex+melee vs 7, retry=Pick the lock`."""

from scion.rules.dice import SIDES
from scion.rules.notation.pools import PoolReader, split_roll
from scion.rules.notation.words import Words, number
from scion.rules.rolls.pool import Options, Request
from scion.rules.wod.dice import LOWEST_TARGET


def read_wod(pools: PoolReader, text: str, switches: tuple[str, ...] = ()) -> tuple[Request, Words]:
    """A whole roll, for `wod_pool`, and the options that are not WoD's."""
    pool, against, typed, label = split_roll(text)
    words = Words([*switches, *typed])
    target = None if against is None else number(against, "The target number", LOWEST_TARGET, SIDES)
    retry = words.value("retry")
    retries = 0 if retry is None else number(retry or "1", "Retry", 1)
    options = Options(damage=words.flag("damage"), retries=retries)
    return Request(pools.terms(pool), target, options, label), words
