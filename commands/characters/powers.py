from scion.commands.base import Outcome, ScionCommand
from scion.commands.characters.sheet import edited
from scion.commands.context import Context
from scion.rules.mechanics.characters.editing import SetTraits
from scion.rules.mechanics.powers.using import RemovePower, UsePower
from scion.rules.notation.powers import read_typed_power
from scion.rules.state import Sheet
from scion.rules.values import exactly, pick
from scion.world.text.characters import sheets


class Power(ScionCommand):
    """
    Keep Knacks and Boons on your sheet, and use them

    Usage:
      +power <name>[=<who>, ...]     pay, and apply it to yourself or to them
      +power, +power/list <who>
      +power/add [<who>/]<name> (<Epic, or Purview and level>)[=<use>]
      +power/remove [<who>/]<name>

    The use is written as for +mod: effects, a duration, and cost <points>.
    Add misc if it takes a miscellaneous action in battle. A power may have
    a cost alone. Adding one again rewrites it. Once your sheet is approved,
    new powers come through +xp/buy.

    Examples:
      +power/add Iron Skin (Epic Stamina)=soak+2, scene, cost 1 legend
      +power/add Dazzle (Sun 1)=dice-2 on sight, 5 ticks, cost 1 willpower
      +power Iron Skin
      +power Dazzle=thug
      +power/remove Dazzle
    """

    key = "+power"

    def do(self, context: Context, text: str) -> Outcome:
        typed, _, who = text.partition("=")
        powers = context.table[context.me].sheet.powers
        if not exactly(typed, powers):  # A refusal would list them.
            context.readable("me")
        name = pick(typed, powers, "Knack or Boon on your sheet")
        targets = context.find_all(who) if who.strip() else []
        return UsePower(context.me, name, tuple(targets))

    def show(self, context: Context, text: str) -> list[str]:
        key = context.readable(text)
        none = f"{context.table[key].name} has no Knacks or Boons. +power/add keeps one."
        return sheets.powers(context.table, key, context.user) or [none]

    show_list = show

    def do_add(self, context: Context, text: str) -> Outcome:
        key, typed = edited(context, text)
        name, power = read_typed_power(typed, context.catalog, context.table[key].sheet)
        return SetTraits(key, Sheet(powers={name: power}))

    def do_remove(self, context: Context, text: str) -> Outcome:
        return RemovePower(*edited(context, text))
