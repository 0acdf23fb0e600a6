"""The source of dice that this game's settings name."""

from django.conf import settings
from django.utils.module_loading import import_string

from scion.rules import Dice
from scion.world.dice import SYSTEM_DICE


def dice_setting() -> str:
    return getattr(settings, "SCION_DICE", SYSTEM_DICE)


def game_dice() -> Dice:
    return import_string(dice_setting())
