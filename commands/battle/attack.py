from scion.commands.base import Outcome, ScionCommand
from scion.commands.battle.orders import read_order
from scion.commands.context import Context
from scion.rules.mechanics.descriptions import CombatSystem
from scion.rules.systems.overhaul.system import OVERHAUL
from scion.rules.systems.scion import SCION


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
      surprise, unblockable, undodgeable
      draw, dash, stand, jump, reload, drive   a diceless action too, at -2

    Special attacks (ram and offroad take a vehicle; bursts, autofire):
      {_specials(SCION)}
    Under the overhaul, where "then <action>" may also follow:
      {_specials(OVERHAUL)}

    Examples:
      +attack ben
      +attack thug=heavy, fierce, stunt 2
    """

    key = "+attack"
    switches_are_options = True

    def do(self, context: Context, text: str) -> Outcome:
        if not text:
            raise self.usage()
        return read_order(context, f"attack {text}")
