from typing import Any

from scion.commands.base import ScionCommand
from scion.commands.context import Context
from scion.commands.odds.forecast import read_question
from scion.commands.rolls.roll import read_roll
from scion.rules import Refusal
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.notation.attacks import AttackLine
from scion.rules.notation.dice_systems import named_system
from scion.rules.odds.attack import Guess, alternatives, attack_odds
from scion.rules.odds.rolls import roll_odds
from scion.rules.values.limits import MAX_LABEL
from scion.rules.values.text import Text
from scion.world.runtime.forecasts import start_forecast
from scion.world.text.document import Document
from scion.world.text.odds.attack import attack_lines
from scion.world.text.odds.pools import pool_document


class Odds(ScionCommand):
    """
    Work out the chances of a roll, an attack or a battle

    Usage:
      +odds <as for +roll>
      +odds/attack <as for +attack>[, dv <n>][, soak <n>]
      +odds/battle [with <as for +npc, or <who>=<changes>>] [without <who>]
      +odds/battle/tune <npc or group>[=<chance>]

    It uses the pool and the DV that the real roll would meet just now. It
    rolls and spends nothing, only you see it, and it need not be your turn.

    For an attack: the chance to hit, the levels of damage to expect (a miss
    counts as none), and the chance to fell, if the target takes the blow
    without a do-over. Then the same with fierce, wp or twice added.

    An NPC's DV, and anybody else's soak, count only once a result has shown
    them; until then, dv and soak suppose a number. The chance to fell an
    NPC is for its storyteller.

    /battle, for the storyteller, plays the fight out many times, on dice of
    its own. Within 10 seconds it gives what it costs the players, who wins,
    and what is lopsided. /tune takes 30 to find the least change that gives
    the players that chance (or 70%), and the line to type for it.

    Examples:
      +odds dex+melee vs 3
      +odds/wod 6 vs 7
      +odds/attack thug
      +odds/attack thug=fierce, dv 3, soak 2
      +odds/battle with thrall x4 with thug=dex 4
      +odds/battle/tune thug=70%
    """

    key = "+odds"
    switches_are_options = True

    def show(self, context: Context, text: str) -> Document:
        if "tune" in context.options:
            return self.show_battle(context, text)
        try:
            roll = read_roll(context, text, named_system(text, context.options))
        except Refusal:
            if text.partition(" ")[0].lower() in self.switches():
                raise Refusal(f"That takes a slash: {self.key}/{text[:MAX_LABEL]}") from None
            raise
        return pool_document(roll_odds(context.table, roll, context.user))

    def show_attack(self, context: Context, text: str) -> Document:
        battle = context.table.battle
        if battle and combat_system(context.table, context.me).name != battle.system:
            raise Refusal(Text("This battle has its own rules. Join it, or ask through +as <who>."))
        line = AttackLine(text, context.options)
        guess = Guess(line.words.number("dv"), line.words.number("soak"))
        attack = line.read(context.table, context.me, context.pools(), context.find)
        return context.in_thread(_attack_lines, context.table, attack, context.user, guess)

    def show_battle(self, context: Context, text: str) -> Document:
        if context.me in context.acting_for[1:]:
            return []  # It is the same for all whom `+as` names.
        lineup, goal = read_question(context, " ".join([*context.options, text]))
        start_forecast(context.caller, context.store.room, context.table, lineup, goal)
        return []


def _attack_lines(*question: Any) -> Document:
    return attack_lines(attack_odds(*question), alternatives(*question))
