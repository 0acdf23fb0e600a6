from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules import Refusal, Result
from scion.rules.combat.strikes import Attacked, RerollMiss
from scion.rules.events import DiceEvent
from scion.rules.notation.words import result_number
from scion.rules.play import Amendment
from scion.rules.rolls.plain import check_reroll
from scion.world import journal


class Reroll(ScionCommand):
    """
    Spend 1 Legend point to roll again

    Usage:
      +reroll [<number>]

    It serves for a failure, a missed attack, or a roll with no stated
    difficulty: once, and the new result stands. What you bought for the roll
    carries over. A miss can be rerolled until someone acts on a later tick.

    Example:
      +reroll
    """

    key = "+reroll"

    def do(self, context: Context, text: str) -> Outcome:
        versions = versions_of(context, result_number(text) if text else last_roll(context.me))
        if any(isinstance(event, Attacked) for event in versions[-1].events):
            return RerollMiss(context.me, versions[0].number)
        check_reroll(versions[-1].events, context.me)
        context.sitting.amend(versions, Amendment(reroll=True))
        return None


def last_roll(key: str) -> int:
    """The number of the last roll that a character chose to make."""
    for result in journal.rolls_of(key):
        rolls = (event for event in result.events if isinstance(event, DiceEvent))
        own = any(roll.chosen and roll.who.key == key for roll in rolls)
        if own and not journal.undone_by(result.number):
            return result.number
    raise Refusal("There is no roll to change yet.")


def versions_of(context: Context, number: int) -> list[Result]:
    """A result that can be played again here, with its amendments so far."""
    entry = journal.find(number, context.user)
    if entry.room_id != context.sitting.room.id:
        raise Refusal(f"#{number} happened somewhere else, and can be changed only there.")
    versions = journal.versions(entry)
    if not versions[-1].actions:
        raise Refusal(f"#{number} is an undo, and has nothing to change.")
    context.sitting.recall(*versions)
    return versions
