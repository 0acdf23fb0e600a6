"""Earning experience points, and what they buy."""

from typing import ClassVar

from scion.rules.engine import Action, Event, OwnChoice, Play, Who
from scion.rules.mechanics.characters.editing import (
    keeping_willpower,
    merged,
    put_sheet,
    sheet_readers,
    warn_of_epics,
)
from scion.rules.mechanics.characters.prices import Priced, PriceList
from scion.rules.state import LEGEND, Character, Sheet
from scion.rules.state.character import Experience
from scion.rules.state.powers import Power
from scion.rules.values import CannotPay, Refusal

MOST_AWARDED = 1000


class ExperienceChanged(Event, tag="ExperienceChanged"):
    who: Who
    entry: Experience
    balance: int
    bought: bool = False


class OwnPowerBought(Event, tag="OwnPowerBought"):
    """One that its player wrote, and staff have not read."""

    calls_staff: ClassVar[bool] = True
    who: Who
    name: str
    power: Power


def balance(character: Character) -> int:
    return sum(entry.points for entry in character.experience)


def price(wanted: Sheet, prices: PriceList) -> tuple[Experience, ...]:
    """The lines of the ledger that would pay for new ratings and powers."""
    if wanted != Sheet(wanted.traits, wanted.virtues, powers=wanted.powers):
        raise Refusal("XP buys Attributes, Abilities, Virtues, Willpower, Legend and powers only.")
    bill = [
        Experience(-_rating_price(trait, dots, prices), f"{trait} {dots}")
        for trait, dots in (wanted.traits | wanted.virtues).items()
    ]
    bill += [
        Experience(-_power_price(name, power, prices), f"the {power.kind} {name}")
        for name, power in wanted.powers.items()
    ]
    return tuple(bill)


def _rating_price(trait: str, dots: int, prices: PriceList) -> int:
    held = prices.sheet[trait]
    if dots <= held:
        raise Refusal(f"{trait} is at {held} already. Name a higher rating.")
    if not held and trait in (*prices.catalog.virtues, LEGEND):
        raise Refusal(f"The first dot of {trait} has no price. Staff give it with +sheet/set.")
    return sum(map(prices.of_trait(trait).of_dot_after, range(held, dots)))


def _power_price(name: str, power: Power, prices: PriceList) -> int:
    held = prices.sheet.powers
    if power.level <= held.get(name, Power(level=-1)).level:
        raise Refusal(f"{name} is on the sheet already.")
    if not power.level:
        return prices[Priced.KNACK].xp
    if not power.source:
        raise Refusal(f"A Boon's price depends on its Purview. Give it, such as: {name} (Sky 2).")
    # A Boon that is rated in dots, as Arete is, pays for each level that it gains.
    first = held[name].level + 1 if name in held else power.level
    return sum(range(first, power.level + 1)) * prices.of_boon(power).xp


def _enter(play: Play, key: str, entry: Experience, *, bought: bool = False) -> None:
    play.put(key, play[key].earning(entry))
    readers = sheet_readers(play, key)
    play.tell(ExperienceChanged(play.who(key), entry, balance(play[key]), bought, audience=readers))


def _must_have(character: Character, points: int) -> None:
    if points > balance(character):
        raise CannotPay(f"{character.name} has {balance(character)} XP, and that takes {points}.")


class AwardExperience(Action, tag="AwardExperience"):
    """Points below 0 take an award back."""

    task: ClassVar[str] = "award XP"
    undoable: ClassVar[bool] = False

    who: str
    points: int
    reason: str = ""

    def perform(self, play: Play) -> None:
        if not 0 < abs(self.points) <= MOST_AWARDED:
            raise Refusal(f"Award from 1 to {MOST_AWARDED} XP, or take as many back with a minus.")
        _must_have(play[self.who], -self.points)
        _enter(play, self.who, Experience(self.points, self.reason))


class BuyTraits(OwnChoice, tag="BuyTraits"):
    """`bill` is the `price` of what is `wanted`."""

    task: ClassVar[str] = "spend their XP"

    wanted: Sheet
    bill: tuple[Experience, ...]

    def perform(self, play: Play) -> None:
        _must_have(play[self.who], -sum(entry.points for entry in self.bill))
        for entry in self.bill:
            _enter(play, self.who, entry, bought=True)
        sheet = play[self.who].sheet
        put_sheet(play, self.who, keeping_willpower(sheet, merged(sheet, self.wanted)))
        warn_of_epics(play, self.who)
        for name, power in self.wanted.powers.items():
            if sheet.approved and not power.follows_table:
                play.tell(OwnPowerBought(play.who(self.who), name, power, audience=(self.who,)))
