import re

from scion.commands.base import Outcome, ScionCommand
from scion.commands.combat.orders import LAST_TICK
from scion.commands.context import Context
from scion.commands.rolls.reroll import versions_of
from scion.rules import Action, Refusal
from scion.rules.engine import Amendment
from scion.rules.mechanics.storytelling.placing import PlaceAt
from scion.rules.mechanics.storytelling.rulings import (
    Fixable,
    FixCombatant,
    SetHouseRules,
    rule_meanings,
    rule_values,
    with_rule,
)
from scion.rules.notation.line import read_distance, read_position
from scion.rules.notation.words import damages, is_number, items, number, result_number
from scion.rules.values import Text, pick
from scion.world.text.document import Document

FIXABLE_IN_A_RESULT = ("target", "dice", "difficulty", "dv", "damage", "tick", "range")
_WHAT_AND_VALUE = re.compile(r"([^\W\d]*)[\s:=]*(.*)")


class Fix(ScionCommand):
    """
    Change a result, or a combatant's numbers (storytellers)

    Usage:
      +fix <number>=<what> <value>[, ...]
      +fix <who>=<what> <value>

    Of a result: target <who>; dice <n>, or +<n> or -<n>; difficulty, dv,
    damage (the levels taken), tick (when they act next) or range. It is
    played again on the faces already rolled, until a later one depends on it.

    Of a combatant: tick; place; dv (until it refreshes); onslaught (attacks
    suffered); rounds; assault (the penalty of one landing on them now).

    Examples:
      +fix thug=tick 4
      +fix thug=dv 6
    """

    key = "+fix"

    def do(self, context: Context, text: str) -> Outcome:
        subject, _, rest = text.partition("=")
        changes = [_WHAT_AND_VALUE.fullmatch(item).groups() for item in items(rest)]  # type: ignore[union-attr]
        if not changes:
            raise self.usage()
        if is_number(subject.strip(" []")):
            self._result(context, result_number(subject), changes)
            return None
        keys = context.find_all(subject)
        return [_of_combatant(context, key, *change) for key in keys for change in changes]

    def _result(self, context: Context, result: int, changes: list[tuple[str, ...]]) -> None:
        versions = versions_of(context, result)
        amendment = Amendment()
        for typed, value in changes:
            what = pick(typed, FIXABLE_IN_A_RESULT, "thing to fix")
            if what == "target":
                amendment = amendment.but(target=context.find(value))
            elif what == "range":
                amendment = amendment.but(range=read_distance(value))
            elif what == "damage" and not is_number(value):
                damage = damages(value)[0]
                amendment = amendment.but(damage=damage.levels, harm=damage.harm)
            elif what == "dice" and value.startswith(("+", "-")):
                more = (versions[-1].amendment.more_dice or 0) + number(value, "Dice", -500)
                amendment = amendment.but(more_dice=more)
            else:
                amendment = amendment.but(**{what: _value(what, value)})
                amendment = amendment.but(more_dice=0) if what == "dice" else amendment
        context.store.amend(versions, amendment)


class Undo(ScionCommand):
    """
    Take back the latest change in the scene or battle

    Usage:
      +undo

    Health, points, ticks, ammunition and modifiers all return. Type it again
    to go further back. It refuses rather than overwrite a later change made
    elsewhere. With no storyteller, each player it affects must type it.

    Example:
      +undo
    """

    key = "+undo"

    def do(self, context: Context, text: str) -> None:
        if text:
            raise Refusal(
                Text("+undo takes back the latest change. +fix <number> alters an earlier one.")
            )
        context.store.ask_undo(context.user)


class Rule(ScionCommand):
    """
    See the house rules; staff change them

    Usage:
      +rule
      +rule <name>=<value>

    Example:
      +rule
    """

    key = "+rule"
    aliases = ["+rules"]

    def show(self, context: Context, text: str) -> Document:
        values = rule_values(context.table.house)
        names = [pick(text, values, "house rule")] if text else values
        return [f"{name}: {values[name]}. {rule_meanings()[name]}." for name in names]

    def do(self, context: Context, text: str) -> Outcome:
        typed, equals, value = text.partition("=")
        if not equals:
            context.replies += self.show(context, text)
            return None
        return SetHouseRules(with_rule(context.table.house, typed, value))


def _of_combatant(context: Context, key: str, typed: str, value: str) -> Action:
    what = pick(typed, [*Fixable, "place"], "number to fix")
    if what == "place":
        return PlaceAt(read_position(value, context.table, context.find), (key,))
    return FixCombatant(key, Fixable(what), _value(what, value))


def _value(what: str, text: str) -> int:
    high = LAST_TICK if what in ("tick", "rounds") else 500
    return number(text, what.capitalize(), int(what == "difficulty"), high)
