"""Dice from the operating system's random source."""

from secrets import randbelow

SYSTEM_DICE = f"{__name__}.system_dice"


def system_dice(count: int, sides: int) -> list[int]:
    """The digits of one random number: a single call to the system, however many the dice."""
    number = randbelow(sides**count)
    return [number // sides**place % sides + 1 for place in range(count)]
