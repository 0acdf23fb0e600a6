"""How each system reads a typed roll."""

from collections.abc import Callable
from functools import partial

from scion.commands.context import Context
from scion.rules.adps.dice import ADPS
from scion.rules.adps.resolution import OpposeAdps, RollAdps
from scion.rules.dice_systems import RollUnder
from scion.rules.notation.adps import read_adps
from scion.rules.notation.wod import read_wod
from scion.rules.notation.words import Words
from scion.rules.play import Action
from scion.rules.rolls.plain import MakeRoll
from scion.rules.systems import SYSTEMS
from scion.rules.wod.dice import WOD
from scion.rules.wod.rolling import RollWod

Reading = tuple[Action, Words]
"""An action that has a `private_to`, and the options that every system shares."""


def _scion(system: str, context: Context, text: str, named: bool) -> Reading:
    request, words = context.pools().request(text, context.options)
    # Unless the roll names its system, a battle's own rules come before the room's.
    if named:
        return RollUnder(context.me, request, system=system), words
    return MakeRoll(context.me, request), words


def _wod(context: Context, text: str, named: bool) -> Reading:
    request, words = read_wod(context.pools(), text, context.options)
    return RollWod(context.me, request), words


def _adps(context: Context, text: str, named: bool) -> Reading:
    attempt, against, words = read_adps(context.table[context.me].adps, text, context.options)
    if not isinstance(against, str):
        return RollAdps(context.me, attempt, against), words
    opponent = context.find(against)
    waiting = context.table[opponent].adps.challenges.get(context.me)
    if attempt.stake or (waiting and waiting.attempt.stake):
        context.user.must_affect(context.table, opponent)
    return OpposeAdps(context.me, attempt, opponent), words


READERS: dict[str, Callable[[Context, str, bool], Reading]] = {
    **{name: partial(_scion, name) for name in SYSTEMS},
    WOD: _wod,
    ADPS: _adps,
}
