"""Acting against a Virtue, and the rewards for living up to one."""

from enum import auto

from scion.rules.engine import CharacterAction, Fact, Play, Rolled, User
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.mechanics.characters.points import Cost, regain, spend
from scion.rules.state import LEGEND, WILLPOWER, Character, Condition, Modifier, Table, Until
from scion.rules.values import CannotPay, Pool, Record, Refusal, Roll, Tally, listed
from scion.rules.values.dice import Botch

COMPELLING_VIRTUE = 3
RESIST_VIRTUE = "resist a Virtue"


class VirtueFact(Fact):
    VIRTUE_DEFIED = auto()
    COMPELLED = auto()
    VIRTUE_PASSED = auto()
    VIRTUE_HOLDS = auto()
    VIRTUE_COMPELS = auto()
    VIRTUE_OVERWHELMS = auto()


class Extremity(Record):
    name: str
    ticks: int = 0
    """How long it lasts, or 0 for the scene."""
    for_each_dot: bool = False

    def of(self, virtue: str, dots: int) -> Modifier:
        ticks = self.ticks * (dots if self.for_each_dot else 1)
        until = Until.TIME if ticks else Until.SCENE
        return Modifier(self.name, (), until, ticks, kind=Condition.EXTREMITY, cause=virtue)


def compulsion(character: Character) -> list[str]:
    """The Virtues that bind someone who has no Willpower left."""
    if character.willpower_points > 0:
        return []
    sheet = character.effective_sheet
    return sorted(virtue for virtue in sheet.virtues if sheet[virtue] >= COMPELLING_VIRTUE)


def extremities(character: Character) -> list[Modifier]:
    return [one for one in character.modifiers if one.kind is Condition.EXTREMITY]


def spend_willpower(play: Play, key: str) -> None:
    """Pay a point, and say if it was the last that kept the Virtues at bay."""
    spend(play, key, Cost(1, WILLPOWER))
    if virtues := compulsion(play[key]):
        told = tuple(filter(None, (key, play.table.storyteller_over(key))))
        play.note(VirtueFact.COMPELLED, key, detail=listed(virtues), audience=told)


def _must_have(character: Character, virtue: str) -> None:
    if not character.effective_sheet[virtue]:
        raise Refusal("{} is not one of {}'s Virtues.", virtue, character)


def _must_be_free_to_resist(character: Character, virtue: str) -> None:
    _must_have(character, virtue)
    for one in extremities(character):
        if one.cause == virtue:
            raise Refusal("{} cannot resist {} until {} ends.", character, virtue, one.label)


class DefyVirtue(CharacterAction, tag="DefyVirtue"):
    virtue: str

    def perform(self, play: Play) -> None:
        character = play[self.who]
        _must_be_free_to_resist(character, self.virtue)
        if self.virtue in compulsion(character):
            raise CannotPay(
                "{} has no Willpower left, and is compelled by {}.", character, self.virtue
            )
        play.note(VirtueFact.VIRTUE_DEFIED, self.who, detail=self.virtue)
        spend_willpower(play, self.who)


class RollVirtue(CharacterAction, tag="RollVirtue"):
    """Roll a Virtue's dots, with no bonuses or penalties. Here successes are bad news."""

    virtue: str
    extremity: Extremity

    def perform(self, play: Play) -> None:
        key, character, virtue = self.who, play[self.who], self.virtue
        _must_be_free_to_resist(character, virtue)
        dots = character.effective_sheet[virtue]
        pool = Pool(play.fixed_dice(Tally.of(virtue, dots)), botch=Botch.NEVER)
        roll = Roll(pool, play.draw(key, RESIST_VIRTUE, pool.dice.total))
        play.tell(Rolled(play.who(key), roll, virtue, purpose=RESIST_VIRTUE))
        if roll.successes > character.willpower_points:
            play.note(VirtueFact.VIRTUE_OVERWHELMS, key, detail=virtue)
            modify(play, key, self.extremity.of(virtue, dots))
        elif roll.successes:
            play.note(VirtueFact.VIRTUE_HOLDS, key, detail=virtue)
        elif virtue in compulsion(character):
            play.note(VirtueFact.VIRTUE_COMPELS, key, detail=virtue)
        else:
            play.note(VirtueFact.VIRTUE_PASSED, key, detail=virtue)


class Reward(CharacterAction, tag="Reward"):
    """A point of Legend for setting an example of a Virtue; with none, Willpower for Nature."""

    virtue: str = ""

    def permit(self, table: Table, user: User) -> None:
        user.must_rule_over(table, self.who)

    def perform(self, play: Play) -> None:
        if self.virtue:
            _must_have(play[self.who], self.virtue)
            regain(play, self.who, Cost(1, LEGEND), f"an example of {self.virtue}")
        else:
            regain(play, self.who, Cost(1, WILLPOWER), "being true to their Nature")
