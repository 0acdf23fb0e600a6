"""Which of the game's prices and budgets apply to a sheet."""

from itertools import starmap

from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.prices import Price, Priced, Tier, read_price, read_tier
from scion.rules.state import Catalog, Sheet
from scion.rules.state.powers import Power
from scion.rules.state.sheet import ATTRIBUTES, EPICS, LEGEND, WILLPOWER, base_name, is_rating


class PriceList:
    def __init__(self, catalog: Catalog, sheet: Sheet) -> None:
        self.catalog, self.sheet = catalog, sheet
        self._rows = dict(starmap(read_price, catalog.prices.items()))

    def __getitem__(self, kind: Priced) -> Price:
        return self._rows[kind]

    def of_trait(self, trait: str) -> Price:
        if trait in ATTRIBUTES:
            return self[Priced.ATTRIBUTE]
        if trait in EPICS:
            return self[Priced.ASSOCIATED_EPIC if trait in self.sheet.associated else Priced.EPIC]
        if trait in (LEGEND, WILLPOWER):
            return self[Priced(trait)]
        if trait in self.catalog.virtues:
            return self[Priced.VIRTUE]
        return self[Priced.FAVORED_ABILITY if is_favored(self.sheet, trait) else Priced.ABILITY]

    def of_boon(self, boon: Power) -> Price:
        is_associated = boon.source in associated(self.sheet, self.catalog)
        return self[Priced.ASSOCIATED_BOON if is_associated else Priced.BOON]


def is_favored(sheet: Sheet, ability: str) -> bool:
    return ability in sheet.favored or base_name(ability) in sheet.favored


def associated(sheet: Sheet, catalog: Catalog) -> tuple[str, ...]:
    """The pantheon's own Purview is always associated."""
    pantheon = pantheons(catalog).get(sheet.pantheon)
    return (*sheet.associated, pantheon.purview) if pantheon else sheet.associated


def levels_paid(name: str, boon: Power, held: int = 0) -> int:
    """A Boon that is rated in dots, as Arete is, pays for each level that it gains."""
    return sum(range(held + 1, boon.level + 1)) if held or is_rating(name, boon) else boon.level


def tiers(catalog: Catalog) -> list[Tier]:
    return sorted(starmap(read_tier, catalog.budgets.items()), key=lambda one: one.legend)


def tier_of(sheet: Sheet, catalog: Catalog) -> Tier:
    first, *others = tiers(catalog)
    return [first, *(one for one in others if one.legend <= sheet[LEGEND])][-1]
