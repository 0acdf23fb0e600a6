"""Rows of prices, `bonus 2, new 3, xp 2, less 1`, and of the budgets for a new character."""

import re
from enum import StrEnum

from scion.rules.notation.words import Words, items, number
from scion.rules.values import Record, Unreadable, exactly, listed, unknown

HIGHEST_PRICE = 1000
HIGHEST_BUDGET = 200


class Priced(StrEnum):
    BONUS_POINTS = "Bonus points"
    ATTRIBUTE = "Attribute"
    ABILITY = "Ability"
    FAVORED_ABILITY = "Favored Ability"
    EPIC = "Epic"
    ASSOCIATED_EPIC = "Associated Epic"
    BOON = "Boon"
    ASSOCIATED_BOON = "Associated Boon"
    KNACK = "Knack"
    BIRTHRIGHT = "Birthright"
    HIGH_BIRTHRIGHT = "High Birthright"
    VIRTUE = "Virtue"
    WILLPOWER = "Willpower"
    LEGEND = "Legend"


class Price(Record):
    bonus: int = 0
    new: int = 0
    xp: int = 0
    less: int = 0

    def of_dot_after(self, held: int) -> int:
        """Return the XP price of the next dot, for someone who holds so many."""
        return max(0, self.xp * held - self.less) if held else self.new


class Tier(Record):
    """The dots that a new Hero, Demigod or God has."""

    name: str
    attributes: tuple[int, ...]
    """For the three groups, the most first."""
    legend: int
    abilities: int
    powers: int
    birthrights: int
    virtues: int
    highest: int
    """The highest Attribute."""
    bonus: int | None


_COLUMNS = {
    **dict.fromkeys((Priced.BONUS_POINTS, Priced.BIRTHRIGHT, Priced.HIGH_BIRTHRIGHT), ("bonus",)),
    **dict.fromkeys((Priced.ABILITY, Priced.FAVORED_ABILITY), ("bonus", "new", "xp", "less")),
    **dict.fromkeys((Priced.EPIC, Priced.ASSOCIATED_EPIC), ("bonus", "new", "xp")),
}
_BUDGETS = ("legend", "abilities", "powers", "birthrights", "virtues", "highest")


def read_price(name: str, row: str) -> tuple[Priced, Price]:
    kind, words = exactly(name, Priced), Words(items(row, Price.__struct_fields__))
    if kind is None:
        raise unknown(name, Priced, "price")
    columns = _COLUMNS.get(Priced(kind), ("bonus", "xp"))
    given = {column: words.number(column, high=HIGHEST_PRICE) for column in columns}
    words.finish("part of that price")
    if any(given[column] is None for column in columns if column != "less"):
        raise Unreadable(f"The price of {kind} takes a number for {listed(columns)}.")
    return Priced(kind), Price(**{column: amount or 0 for column, amount in given.items()})


def read_tier(name: str, row: str) -> Tier:
    words = Words(items(row, (*_BUDGETS, "attributes", "bonus")))
    groups = re.split(r" ?/ ?| ", words.value("attributes") or "")
    given = {column: words.number(column, high=HIGHEST_BUDGET) for column in _BUDGETS}
    bonus = words.number("bonus", high=HIGHEST_PRICE)
    words.finish("part of a budget")
    if len(groups) != 3 or None in given.values():
        raise Unreadable(f"A budget takes attributes 8/6/4, and a number for {listed(_BUDGETS)}.")
    dots = sorted((number(one, "Attributes", 0, HIGHEST_BUDGET) for one in groups), reverse=True)
    return Tier(name, tuple(dots), bonus=bonus, **{key: n or 0 for key, n in given.items()})
