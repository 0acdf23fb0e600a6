import re

from scion.commands.base import Outcome, ScionCommand
from scion.commands.battle.act import LAST_TICK
from scion.commands.context import Context
from scion.commands.dice.reroll import versions_of
from scion.rules import Refusal
from scion.rules.names import pick
from scion.rules.notation.words import damages, is_number, items, number, result_number
from scion.rules.play import Amendment
from scion.rules.storytelling.consent import AskUndo, signed
from scion.rules.storytelling.rulings import (
    Fixable,
    FixCombatant,
    SetHouseRules,
    rule_choices,
    rule_meanings,
    rule_values,
)
from scion.world import journal

FIXABLE_IN_A_RESULT = ("target", "dice", "difficulty", "dv", "damage", "tick")
_WHAT_AND_VALUE = re.compile(r"([^\W\d]*)[\s:=]*(.*)")


class Fix(ScionCommand):
    """
    Change a result, or a combatant's numbers (storytellers)

    Usage:
      +fix <number>=<what> <value>[, ...]
      +fix <who>=<what> <value>

    Of a result: target <who>; dice <n>, or +<n> or -<n>; difficulty, dv,
    damage (the levels taken) or tick (when they act next). It is played
    again on the faces already rolled, until a later result depends on it.

    Of a combatant: tick; dv (until it refreshes); onslaught (attacks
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
        for key in keys:
            context.user.must_rule_over(context.table, key)
        return [
            FixCombatant(
                key, fixed := Fixable(pick(what, Fixable, "number to fix")), _value(fixed, value)
            )
            for key in keys
            for what, value in changes
        ]

    def _result(self, context: Context, result: int, changes: list[tuple[str, ...]]) -> None:
        versions = versions_of(context, result)
        context.user.must_fix(context.table, versions[-1])
        amendment = Amendment()
        for typed, value in changes:
            what = pick(typed, FIXABLE_IN_A_RESULT, "thing to fix")
            if what == "target":
                target = context.find(value)
                context.user.must_rule_over(context.table, target)
                context.user.must_attack(context.table, target)
                amendment = amendment.but(target=target)
            elif what == "damage" and not is_number(value):
                damage = damages(value)[0]
                amendment = amendment.but(damage=damage.levels, harm=damage.harm)
            elif what == "dice" and value.startswith(("+", "-")):
                more = (versions[-1].amendment.more_dice or 0) + number(value, "Dice", -500)
                amendment = amendment.but(more_dice=more)
            else:
                amendment = amendment.but(**{what: _value(what, value)})
                amendment = amendment.but(more_dice=0) if what == "dice" else amendment
        context.sitting.amend(versions, amendment)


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

    def do(self, context: Context, text: str) -> Outcome:
        user, opened = context.user, context.table.opened
        if text:
            raise Refusal(
                "+undo takes back the latest change. +fix <number> alters an earlier one."
            )
        if opened is None:
            raise Refusal("There is no undo outside a scene or a battle.")
        if result := journal.last_undoable(opened):
            context.sitting.recall(result)
        user.must_ask_undo(context.table, result)
        if result is None:
            raise Refusal("There is nothing left to undo here.")
        agreed = signed(context.table.undo, str(result.number), user.key).agreed
        if waiting := user.yet_to_agree(context.table, result, agreed):
            return AskUndo(user.key, result.number, tuple(waiting))
        seated = context.table.players
        context.sitting.undo(result)
        for key in context.table.players:
            if key not in seated and context.has_walked_off(key):
                raise Refusal(f"That would bring back {context.table[key].name}, who has gone.")
        return None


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

    def show(self, context: Context, text: str) -> list[str]:
        values = rule_values(context.table.house)
        names = [pick(text, values, "house rule")] if text else values
        return [f"{name}: {values[name]}. {rule_meanings()[name]}." for name in names]

    def do(self, context: Context, text: str) -> Outcome:
        typed, equals, value = text.partition("=")
        if not equals:
            context.replies += self.show(context, text)
            return None
        context.user.must_be_staff("change the house rules")
        house = context.table.house
        name = pick(typed, rule_values(house), "house rule")
        choices = rule_choices(name)
        return SetHouseRules(house.but(**{name: choices[pick(value, choices, "value")]}))


def _value(what: str, text: str) -> int:
    high = LAST_TICK if what in ("tick", "rounds") else 500
    return number(text, what.capitalize(), int(what == "difficulty"), high)
