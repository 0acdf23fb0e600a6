from scion.commands.base import Outcome, ScionCommand
from scion.commands.combat.orders import AS_ATTACKS, READERS, read_orders
from scion.commands.context import Context


class Act(ScionCommand):
    """
    Take any action other than an attack

    Usage:
      +act <action>[, <option>...]

    Actions (speed <n> and dv -<n> override any one's own):
      guard[, stunt <n>]; aim <target>   leave them on any later tick; add
                                  "until <tick or name>" to be waited for
      move[, careful]; stop       reflexive; they take no turn
      dash; jump                  with any options that +feat takes
      stand; prone; draw <weapon>; reload; inactive
      drive <vehicle>; ride <vehicle>; dismount      also outside battle
      hide[, from <who> and <who>]
      coordinate <target>, with <who> and <who>
      misc [<pool>[ vs <n>]][, focused|wary|<diceless action>][=<label>]
      hold; crush[, bashing]; throw; slam; break    when you control a clinch
      stanch <who>; stabilize <who>; repair <who>    also outside battle
    Once people are placed, move, dash and jump take "toward <who>", "away
    from <who>" or "to <yards or spot>". You go on until you arrive or stop.

    Under the overhaul: assist <who>, <ability>; defend <who>; and disarm,
    grapple, break, push or attack <target>. There, any two actions go
    together at 2 successes less: +act stand then attack thug

    Examples:
      +act guard
      +act misc dex+larceny vs 3, wary=Picking the lock
    """

    key = "+act"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        if context.options and (not text or context.options[0] in (*READERS, *AS_ATTACKS)):
            text, context.options = f"{context.options[0]} {text}", context.options[1:]
        if not text:
            raise self.usage()
        return read_orders(context, text)
