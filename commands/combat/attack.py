from scion.commands.base import Outcome, ScionCommand
from scion.commands.combat.orders import read_orders
from scion.commands.context import Context
from scion.rules import Action, Refusal
from scion.rules.forecast.targets import plan_attacks
from scion.rules.mechanics.combat.turns import Turn, may_take_turn
from scion.rules.mechanics.system_interfaces import CombatSystem
from scion.rules.notation.attacks import AttackLine
from scion.rules.systems.overhaul.system import OVERHAUL
from scion.rules.systems.scion import SCION
from scion.rules.values import Text


def _specials(system: CombatSystem) -> str:
    names = (
        f"{name} [<{one.takes}>]" if one.takes else name for name, one in system.specials.items()
    )
    return ", ".join(names)


class Attack(ScionCommand):
    __doc__ = f"""
    Attack someone, on your tick

    Usage:
      +attack <target>[ and <target>][=<weapon>, <option>...]

    The weapon is remembered; "light" and "heavy" are unarmed blows. Options:
      wp, channel <virtue>, deed, stunt <n>    as for +roll
      +2, -1, +1s, pool <pool>     more dice or successes; another pool
      twice, feint                 two attacks on one target; with feint, its
                                   DV is -2 against the second, not -1 to both
      surprise, unblockable, undodgeable; range <yards>
      ambush                       before battle: Stealth, then a free attack
      draw, dash, stand, jump, reload, drive   a diceless action too, at -2

    Special attacks (ram and offroad take a vehicle; bursts, autofire):
      {_specials(SCION)}
    Under the overhaul, where "then <action>" may also follow:
      {_specials(OVERHAUL)}

    Through +as, the target can be left to the tactics: +as thrall*=+attack

    Examples:
      +attack ben
      +attack thug=heavy, fierce, stunt 2
    """

    key = "+attack"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        if context.acting_for and not (line := AttackLine(text, context.options)).targets:
            return _by_tactics(context, line)
        if not text:
            raise self.usage()
        return read_orders(context, f"attack {text}")


def _by_tactics(context: Context, line: AttackLine) -> Action:
    """Return the attack that the automatic tactics choose, keeping any options that were typed."""
    table, me, user = context.table, context.me, context.user
    if line.words.flag("ambush"):
        raise Refusal(Text("Name whom to ambush, as in: +attack/ambush enemies"))
    if not may_take_turn(table, me):
        return Turn(who=me)  # `+as` passes over it, or it is refused with the reason.
    if not all(user.reads_sheet(table, key) for key in table.others(me, allied=False)):
        raise Refusal("Name a target. Only one who may know the enemy's numbers can leave it open.")
    planned = context.in_thread(plan_attacks, table, context.acting_for).get(me)
    if planned is None:
        raise Refusal("{} has no enemy left in sight. Name a target.", table[me])
    (target,) = planned.intent.targets
    typed = line.read(table, me, context.pools(), lambda n: context.find(n) if n else target)
    if typed.intent.weapons or typed.intent.specials or typed.alongside or typed.intent.distance:
        return typed
    return planned.but(intent=typed.intent.but(weapons=planned.intent.weapons))
