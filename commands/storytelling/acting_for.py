import re

from scion.commands.base import Outcome, ScionCommand, scion_commands
from scion.commands.combat.groups import in_one_ambush, without_the_hindered
from scion.commands.context import Context
from scion.commands.dispatch import as_actions, check_answer, check_reading, is_shown
from scion.commands.storytelling.voices import SPEECH, speak_for
from scion.rules import Action, Table
from scion.rules.mechanics.combat.turns import Turn, may_take_turn
from scion.rules.values.names import exactly, pick
from scion.rules.values.refusals import NotYourTurn
from scion.rules.values.text import Text
from scion.world.text.cleaning import printable


class As(ScionCommand):
    """
    Act for your allies, your NPCs, or a player who is away

    Usage:
      +as <who>[,<who>...]=<command>
      +as <npc>=say <text>            or ", pose, : or ;

    thrall* is every NPC of yours whose name begins so; only the ones who
    are up take a turn. It makes one result, which names you. So does what
    an NPC says or poses. Nobody speaks for a player, or for a hidden NPC.

    A group as the target spreads them over it: +as spartoi*=+attack rat*

    With no target, +attack gives each of them the enemy whom they can fell
    soonest, and their best weapon, as a forecast does: +as thrall*=+attack

    Examples:
      +as thug=+roll dex+melee
      +as thug=say Over here.
      +as thug=:cracks his knuckles.
    """

    key = "+as"

    def do(self, context: Context, text: str) -> Outcome:
        who = text.partition("=")[0]
        line = self.args.partition("=")[2]  # With the quotes and dashes that prose is typed with.
        if spoken := SPEECH.fullmatch(line):
            speak_for(context, context.find_controlled(who), spoken)
            return None
        typed = re.fullmatch(r"\s*\+?([a-z]+)(.*)", printable(line), re.IGNORECASE | re.DOTALL)
        if typed is None or isinstance(command := _command(typed[1]), As):
            raise self.usage()
        command.args = typed[2]
        handler, options, rest = command.route(command.args)
        actions: list[Action] = []
        able: list[Action] = []
        context.acting_for = context.find_controlled(who)
        check_reading(context.acting_for, rest)
        for key in context.acting_for:
            context.me, context.options, context.place_in_line = key, options, len(able)
            if is_shown(handler):
                context.replies += handler(context, rest)
            else:
                asked = as_actions(handler(context, rest))
                actions += asked
                able += (one for one in asked if _is_due(context.table, one))
            context.me = context.user.key
            if key != context.acting_for[-1] and not actions:
                check_answer(context.replies, context)
        if "*" in who and actions and not able:
            raise NotYourTurn(Text("None of them is up. +battle shows who is."))
        return in_one_ambush(without_the_hindered(context, able) if "*" in who else actions)


def _is_due(table: Table, action: Action) -> bool:
    """Return whether an action needs no turn, or its taker is up."""
    if not isinstance(action, Turn):
        return True
    unhurried = action.outside_battle and action.who not in table.combatants
    return unhurried or may_take_turn(table, action.who)


def _command(typed: str) -> ScionCommand:
    commands = scion_commands()
    aliases = {alias: key for key, command in commands.items() for alias in command.aliases}
    alias = exactly(typed, aliases)
    return commands[aliases[alias] if alias else pick(typed, commands, "Scion command")]()
