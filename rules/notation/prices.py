"""Rows of prices: `bonus 2, new 3, xp 2, less 1`."""

from itertools import starmap

from scion.rules.mechanics.characters.prices import Price, Priced, PriceList
from scion.rules.notation.words import Words, items
from scion.rules.state.catalog import Catalog
from scion.rules.state.sheet import Sheet
from scion.rules.values.names import exactly, listed, unknown
from scion.rules.values.refusals import Unreadable

HIGHEST_PRICE = 1000

_COLUMNS = {
    **dict.fromkeys((Priced.BONUS_POINTS, Priced.BIRTHRIGHT, Priced.HIGH_BIRTHRIGHT), ("bonus",)),
    **dict.fromkeys((Priced.ABILITY, Priced.FAVORED_ABILITY), ("bonus", "new", "xp", "less")),
    **dict.fromkeys((Priced.EPIC, Priced.ASSOCIATED_EPIC), ("bonus", "new", "xp")),
}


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


def price_list(catalog: Catalog, sheet: Sheet) -> PriceList:
    return PriceList(dict(starmap(read_price, catalog.prices.items())), sheet, catalog)
