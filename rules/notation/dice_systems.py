"""The option that names a roll's system: `+roll/wod 5`, or `+roll 5, wod`."""

from scion.rules.dice_systems import DICE_SYSTEMS
from scion.rules.names import listed
from scion.rules.notation.pools import split_roll
from scion.rules.notation.words import Words
from scion.rules.refusals import Unreadable


def named_system(text: str, switches: tuple[str, ...] = ()) -> str | None:
    return take_system(Words([*switches, *split_roll(text)[2]]))


def take_system(words: Words) -> str | None:
    named = [system for system in DICE_SYSTEMS if words.flag(system)]
    if len(named) > 1:
        raise Unreadable(f"A roll follows one system. Choose {listed(named, 'or')}.")
    return named[0] if named else None
