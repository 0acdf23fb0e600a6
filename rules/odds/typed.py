"""A pool of plain numbers, with no game and no sheet: for the shell and the web."""

from scion.rules.adps.dice import ADPS
from scion.rules.adps.resolution import RollAdps
from scion.rules.characters.character import Character
from scion.rules.dice_systems import DICE_SYSTEMS, RollUnder
from scion.rules.loading import builtin_catalog
from scion.rules.names import pick
from scion.rules.notation.adps import read_adps
from scion.rules.notation.dice_systems import named_system, take_system
from scion.rules.notation.pools import PoolReader
from scion.rules.notation.wod import read_wod
from scion.rules.notation.words import Words
from scion.rules.odds.pools import PoolOdds
from scion.rules.odds.rolls import roll_odds
from scion.rules.play import Action
from scion.rules.refusals import Refusal
from scion.rules.rights import User
from scion.rules.systems import SCION
from scion.rules.table import Table
from scion.rules.wod.dice import WOD
from scion.rules.wod.rolling import RollWod

ROLLER = "Scion"
BARE_TABLE = Table({ROLLER: Character(ROLLER)})
NO_SHEET = "There is no sheet here. Give numbers, as in: 7 vs 3"


def typed_odds(text: str, system: str = SCION.name) -> PoolOdds:
    """The odds of `7+1s vs 3`, or a `Refusal`. `system` is one of `DICE_SYSTEMS`."""
    return roll_odds(BARE_TABLE, typed_roll(text, system), User(ROLLER))


def typed_roll(text: str, system: str = SCION.name) -> Action:
    """A roll to make at `BARE_TABLE`. A system among its options comes before `system`."""
    system = named_system(text) or pick(system, DICE_SYSTEMS, "system")
    roll, words = _adps(text) if system == ADPS else _ten_sided(text, system)
    take_system(words)
    words.finish()
    return roll


def _adps(text: str) -> tuple[Action, Words]:
    attempt, against, words = read_adps(BARE_TABLE[ROLLER].adps, text)
    if attempt.attribute or attempt.tokens or attempt.stake or isinstance(against, str):
        raise Refusal(NO_SHEET)
    return RollAdps(ROLLER, attempt, against), words


def _ten_sided(text: str, system: str) -> tuple[Action, Words]:
    pools = PoolReader(builtin_catalog())
    request, words = read_wod(pools, text) if system == WOD else pools.request(text)
    if request.has_traits or request.options != request.options.unbought():
        raise Refusal(NO_SHEET)
    if system == WOD:
        return RollWod(ROLLER, request), words
    return RollUnder(ROLLER, request, system=system), words
