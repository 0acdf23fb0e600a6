"""Where the game's dice come from."""

from random import SystemRandom

from django.conf import settings
from django.utils.module_loading import import_string

from scion.rules import Dice

SYSTEM_DICE = f"{__name__}.system_dice"

_source = SystemRandom()


def system_dice(count: int, sides: int) -> list[int]:
    return [_source.randint(1, sides) for _ in range(count)]


def dice_setting() -> str:
    return getattr(settings, "SCION_DICE", SYSTEM_DICE)


def game_dice() -> Dice:
    return import_string(dice_setting())
