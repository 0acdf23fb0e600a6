import re

from scion.commands.base import Outcome, ScionCommand, scion_commands
from scion.commands.context import Context
from scion.commands.manners import as_actions, is_shown
from scion.rules.mechanics.combat.turns import Turn, may_take_turn
from scion.rules.values.names import fold, pick
from scion.rules.values.refusals import NotYourTurn


class As(ScionCommand):
    """
    Act for your allies, your NPCs, or a player who is away

    Usage:
      +as <who>[,<who>...]=<command>

    thrall* is every NPC whose name begins so; of those, only the ones who
    are up take a turn. It makes one result, which names you.

    Example:
      +as thug=+roll dex+melee
    """

    key = "+as"

    def do(self, context: Context, text: str) -> Outcome:
        who, _, line = text.partition("=")
        typed = re.fullmatch(r"\s*\+?([a-z]+)(.*)", line, re.IGNORECASE | re.DOTALL)
        if typed is None or fold(typed[1]) == "as":
            raise self.usage()
        commands = scion_commands()
        handler, options, rest = commands[pick(typed[1], commands, "Scion command")]().route(
            typed[2]
        )
        actions = []
        for key in context.all_controlled(context.find_all(who)):
            context.me, context.options = key, options
            if is_shown(handler):
                context.replies += handler(context, rest)
            else:
                actions += as_actions(handler(context, rest))
            context.me = context.user.key
        able = [
            a for a in actions if not isinstance(a, Turn) or may_take_turn(context.table, a.who)
        ]
        if "*" in who and actions and not able:
            raise NotYourTurn("None of them is up. +battle shows who is.")
        return able if "*" in who else actions
