"""Where the game's dice come from."""

from secrets import randbelow

from django.conf import settings
from django.utils.module_loading import import_string

from scion.rules import Dice

SYSTEM_DICE = f"{__name__}.system_dice"


def system_dice(count: int, sides: int) -> list[int]:
    """The digits of one random number: a single call to the system, however many the dice."""
    number = randbelow(sides**count)
    return [number // sides**place % sides + 1 for place in range(count)]


def dice_setting() -> str:
    return getattr(settings, "SCION_DICE", SYSTEM_DICE)


def game_dice() -> Dice:
    return import_string(dice_setting())
