"""A pool of plain numbers, with no game and no sheet: for the shell and the web."""

from scion.rules.engine import Action, User
from scion.rules.mechanics.descriptions import DICE_SYSTEMS
from scion.rules.notation.dice_systems import named_system, reader_for, take_system
from scion.rules.notation.loading import builtin_catalog
from scion.rules.odds.pools import PoolOdds
from scion.rules.odds.rolls import roll_odds
from scion.rules.state import Character, Table
from scion.rules.state.adps import Attempt
from scion.rules.systems import SCION
from scion.rules.values import Refusal, pick

ROLLER = "Scion"
BARE_TABLE = Table({ROLLER: Character(ROLLER)})
NO_SHEET = "There is no sheet here. Give numbers, as in: 7 vs 3"


def typed_odds(text: str, system: str = SCION.name) -> PoolOdds:
    """The odds of `7+1s vs 3`, or a `Refusal`. `system` is one of `DICE_SYSTEMS`."""
    return roll_odds(BARE_TABLE, typed_roll(text, system), User(ROLLER))


def typed_roll(text: str, system: str = SCION.name) -> Action:
    """A roll to make at `BARE_TABLE`. A system among its options comes before `system`."""
    system = named_system(text) or pick(system, DICE_SYSTEMS, "system")
    pools = reader_for(system, builtin_catalog(), BARE_TABLE[ROLLER])
    if other := pools.any_dice(ROLLER, text, ()):
        other[1].finish()
        return other[0]
    roll, words = pools.roll(ROLLER, text, (), system, _nobody)
    request = pools.request(text)[0]
    options, attempt = request.options, request.options.adps or Attempt(0)
    if request.has_traits or options != options.unbought() or attempt.tokens or attempt.stake:
        raise Refusal(NO_SHEET)
    take_system(words)
    words.finish()
    return roll


def _nobody(name: str) -> str:
    raise Refusal(NO_SHEET)
