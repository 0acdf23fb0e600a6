"""Auditing a sheet against the budgets for a new character."""

from collections.abc import Iterable, Iterator

from scion.rules.chargen.legality import faults
from scion.rules.chargen.prerequisites import is_spell, magic_rating
from scion.rules.chargen.prices import PriceList, levels_paid, tier_of, tiers
from scion.rules.chargen.steps import Stage, Step
from scion.rules.notation.gods import find_god
from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.prices import Priced, Tier
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Character, Sheet
from scion.rules.state.birthrights import Gift, birthrights, relics
from scion.rules.state.sheet import EPICS, GROUPS, is_rating
from scion.rules.values import Record, listed
from scion.rules.values.limits import MAX_DICE

HIGHEST_FREE = 3
"""The further dots of an Ability or a Birthright take bonus points."""
ABILITIES, BIRTHRIGHTS, POWERS, VIRTUES = "Abilities", "Birthrights", "Epics and Boons", "Virtues"
KNACKS = "Knacks"


class Budget(Record):
    name: str
    stage: Stage
    spent: int
    allowed: int
    unspent: int
    bonus: int
    """The bonus points that it takes."""


class Audit(Record):
    tier: Tier
    budgets: dict[str, Budget]
    bonus_allowed: int
    faults: list[Step]
    remarks: list[str]
    """What the rules allow, and staff must judge for themselves."""

    @property
    def bonus(self) -> int:
        return sum(one.bonus for one in self.budgets.values())

    @property
    def passes(self) -> bool:
        unspent = any(one.unspent for one in self.budgets.values())
        return not (self.faults or unspent) and self.bonus <= self.bonus_allowed


def audit(character: Character, catalog: Catalog) -> Audit:
    sheet = as_created(character)
    prices, tier = PriceList(catalog, sheet), tier_of(sheet, catalog)
    budgets = {one.name: one for one in _budgets(prices, tier, birthrights(character))}
    bonus = prices[Priced.BONUS_POINTS].bonus if tier.bonus is None else tier.bonus
    remarks = list(_remarks(character, tier, catalog))
    return Audit(tier, budgets, bonus, faults(character, catalog), remarks)


def as_created(character: Character) -> Sheet:
    """Return the sheet without what XP has bought."""
    sheet, bought = character.sheet, character.bought

    def earlier(ratings: dict[str, int]) -> dict[str, int]:
        less = {name: dots - bought.traits.get(name, 0) for name, dots in ratings.items()}
        return {name: dots for name, dots in less.items() if dots > 0}

    powers = {}
    for name, power in sheet.powers.items():
        if name not in bought.powers:
            powers[name] = power
        elif is_rating(name, power) and power.level > bought.powers[name]:
            powers[name] = power.but(level=power.level - bought.powers[name])
    return sheet.but(traits=earlier(sheet.traits), virtues=earlier(sheet.virtues), powers=powers)


def knacks_lacking(sheet: Sheet) -> dict[str, int]:
    """Each dot of an Epic brings a Knack of that Epic. Below 0, there are more Knacks than dots."""
    sources = [power.source for power in sheet.powers.values() if not power.level]
    return {epic: sheet[epic] - sources.count(epic) for epic in EPICS}


def free_spells(sheet: Sheet) -> list[str]:
    """Each dot of Magic brings a spell of its level."""
    spells = {one.level: name for name, one in sheet.powers.items() if is_spell(name, one)}
    return [name for level, name in spells.items() if level <= magic_rating(sheet)]


def _budget(name: str, stage: Stage, prices: list[int], allowed: int) -> Budget:
    """`prices` has the bonus price of each dot taken. The dearest count as the free ones."""
    bonus = sum(sorted(prices, reverse=True)[allowed:])
    return Budget(name, stage, len(prices), allowed, max(0, allowed - len(prices)), bonus)


def _budgets(prices: PriceList, tier: Tier, gifts: list[Gift]) -> Iterator[Budget]:
    sheet = prices.sheet

    def dots(traits: Iterable[str], above: int = 0, up_to: int = MAX_DICE) -> list[int]:
        each = ((prices.of_trait(one).bonus, min(sheet[one], up_to) - above) for one in traits)
        return [price for price, count in each for _ in range(count)]

    raised = {name: dots(group, above=1) for name, group in GROUPS.items()}
    ranked = sorted(raised, key=lambda name: -len(raised[name]))
    for name in GROUPS:
        yield _budget(name, Stage.ATTRIBUTES, raised[name], tier.attributes[ranked.index(name)])
    abilities = sheet.abilities
    yield _budget(ABILITIES, Stage.ABILITIES, dots(abilities, up_to=HIGHEST_FREE), tier.abilities)
    yield _budget("High Abilities", Stage.ABILITIES, dots(abilities, above=HIGHEST_FREE), 0)
    low = sum(min(one.dots, HIGHEST_FREE) for one in gifts)
    high = [prices[Priced.HIGH_BIRTHRIGHT].bonus] * (sum(one.dots for one in gifts) - low)
    usual = [prices[Priced.BIRTHRIGHT].bonus] * low
    yield _budget(BIRTHRIGHTS, Stage.BIRTHRIGHTS, usual, tier.birthrights)
    yield _budget("High Birthrights", Stage.BIRTHRIGHTS, high, 0)
    yield _budget(POWERS, Stage.POWERS, dots(EPICS) + _boon_dots(prices), tier.powers)
    yield _knacks(prices)
    yield _budget(VIRTUES, Stage.VIRTUES, dots(sheet.virtues, above=1), tier.virtues)
    yield _budget(WILLPOWER, Stage.VIRTUES, dots([WILLPOWER]), sheet.but(traits={})[WILLPOWER])
    yield _budget(LEGEND, Stage.VIRTUES, dots([LEGEND]), tier.legend)


def _boon_dots(prices: PriceList) -> list[int]:
    free = free_spells(prices.sheet)
    boons = ((name, one) for name, one in prices.sheet.powers.items() if name not in free)
    return [prices.of_boon(one).bonus for name, one in boons for _ in range(levels_paid(name, one))]


def _knacks(prices: PriceList) -> Budget:
    sheet = prices.sheet
    held, dots = sum(not one.level for one in sheet.powers.values()), sum(sheet[e] for e in EPICS)
    unspent = sum(max(0, lacking) for lacking in knacks_lacking(sheet).values())
    bonus = (held - dots + unspent) * prices[Priced.KNACK].bonus
    return Budget(KNACKS, Stage.POWERS, held, dots, unspent, bonus)


def _remarks(character: Character, tier: Tier, catalog: Catalog) -> Iterator[str]:
    sheet = character.sheet
    if tier != (first := tiers(catalog)[0]):
        yield f"It has the dots of a {tier.name}, and not of a {first.name}"
    if sheet.parent and not find_god(sheet.parent, catalog):
        yield f"{sheet.parent} is not among the game's gods"
    if sheet.pantheon and sheet.pantheon not in pantheons(catalog):
        yield f"{sheet.pantheon} is not among the game's pantheons"
    written = [name for name, one in sheet.powers.items() if not one.from_table]
    if written := written + [one.name for one in relics(character) if one.power]:
        yield f"The effects of {listed(written)} are not from the game's tables"
