"""Earning experience points, and what they buy."""

from typing import ClassVar

from scion.rules.engine import Action, Event, OwnChoice, Play, User, Who
from scion.rules.mechanics.characters.editing import (
    keeping_willpower,
    merged,
    put_sheet,
    sheet_readers,
    warn_of_epics,
)
from scion.rules.state import LEGEND, Character, Sheet, Table
from scion.rules.state.experience import Bought, Experience
from scion.rules.state.sheet import is_rating
from scion.rules.values import CannotPay, Refusal

MOST_AWARDED = 1000


class ExperienceChanged(Event, tag="ExperienceChanged"):
    is_news: ClassVar[bool] = True
    who: Who
    entry: Experience
    balance: int
    bought: bool = False


def balance(character: Character) -> int:
    """Return the XP that a character can spend."""
    return sum(entry.points for entry in character.experience) - held_for_requests(character)


def held_for_requests(character: Character) -> int:
    return sum(request.held for request in character.wishes.values())


def must_be_new(wanted: Sheet, sheet: Sheet) -> None:
    for trait, dots in (wanted.traits | wanted.virtues).items():
        if dots <= sheet[trait]:
            raise Refusal(f"{trait} is at {sheet[trait]} already. Name a higher rating.")
    for name, power in wanted.powers.items():
        if name in sheet.powers and power.level <= sheet.powers[name].level:
            raise Refusal(f"{name} is on the sheet already.")


def _enter(play: Play, key: str, entry: Experience, *, bought: bool = False) -> None:
    play.put(key, play[key].earning(entry))
    readers = sheet_readers(play, key)
    play.tell(ExperienceChanged(play.who(key), entry, balance(play[key]), bought, audience=readers))


def must_have(character: Character, points: int) -> None:
    if points > balance(character):
        raise CannotPay("{} has {} XP, and that takes {}.", character, balance(character), points)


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
        must_have(play[self.who], -self.points)
        _enter(play, self.who, Experience(self.points, self.reason))


class BuyTraits(OwnChoice, tag="BuyTraits"):
    """`bill` has a line for each rating that is `wanted`, and then for each power."""

    task: ClassVar[str] = "spend their XP"

    wanted: Sheet
    bill: tuple[Experience, ...]

    @property
    def cost(self) -> int:
        return -sum(entry.points for entry in self.bill)

    @property
    def needs_staff(self) -> bool:
        """Whether this purchase needs staff's approval, if the sheet is approved."""
        own_writing = (not power.from_table for power in self.wanted.powers.values())
        return LEGEND in self.wanted.traits or any(own_writing)

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        if self.needs_staff and table.is_approved(self.who):
            user.must_be_staff("add Legend, or a power of one's own writing, to an approved sheet")

    def perform(self, play: Play) -> None:
        sheet = play[self.who].sheet
        must_be_new(self.wanted, sheet)  # The sheet can grow while a purchase waits for staff.
        must_have(play[self.who], self.cost)
        for entry in self.bill:
            _enter(play, self.who, entry, bought=True)
        play.update(self.who, bought=self._added_to(play[self.who].bought, sheet))
        put_sheet(play, self.who, keeping_willpower(sheet, merged(sheet, self.wanted)))
        warn_of_epics(play, self.who)

    def _added_to(self, bought: Bought, before: Sheet) -> Bought:
        ratings = self.wanted.traits | self.wanted.virtues
        traits, powers = dict(bought.traits), dict(bought.powers)
        for trait, dots in ratings.items():
            traits[trait] = traits.get(trait, 0) + dots - before[trait]
        for (name, power), entry in zip(
            self.wanted.powers.items(), self.bill[len(ratings) :], strict=True
        ):
            if held := before.powers.get(name):
                powers[name] = powers.get(name, 0) + power.level - held.level
            else:
                powers[name] = max(1, power.level) if entry.points else 0
        rated = (name for name, power in self.wanted.powers.items() if is_rating(name, power))
        first = {name: before[name] for name in (*ratings, *rated)}
        return Bought(traits, powers, first | bought.first)
