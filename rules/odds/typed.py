"""Odds for a pool of plain numbers, with no game and no sheet: for the shell and the web."""

from scion.rules.adps.dice import ADPS
from scion.rules.adps.pool import adps_pool, gm_pool
from scion.rules.characters.character import Character
from scion.rules.loading import builtin_catalog
from scion.rules.notation.adps import read_adps
from scion.rules.notation.pools import PoolReader
from scion.rules.notation.wod import read_wod
from scion.rules.odds.adps import adps_odds
from scion.rules.odds.pools import PoolOdds, scion_odds
from scion.rules.odds.wod import wod_odds
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import pool_for
from scion.rules.systems import SCION, SYSTEMS
from scion.rules.table import Table
from scion.rules.wod.dice import WOD
from scion.rules.wod.pool import wod_pool

DICE_SYSTEMS = (*SYSTEMS, WOD, ADPS)


def typed_odds(text: str, system: str = SCION.name) -> PoolOdds:
    """The odds of `7+1s vs 3`, or a `Refusal`. `system` is one of `DICE_SYSTEMS`."""
    table = Table({"": Character("")}, dice_system=system)
    if system == ADPS:
        attempt, against, words = read_adps(table[""].adps, text)
        words.finish()
        if not isinstance(against, int):
            raise Refusal("Give the opposing dice, as in: 4 vs 3")
        return adps_odds(adps_pool(table[""], attempt), gm_pool(against))
    pools = PoolReader(builtin_catalog())
    request, words = read_wod(pools, text) if system == WOD else pools.request(text)
    words.finish()
    if request.has_traits:
        raise Refusal("There is no sheet here. Give numbers, as in: 7+1s vs 3")
    if system == WOD:
        return wod_odds(wod_pool(table, "", request))
    return scion_odds(pool_for(table, "", request), system)
