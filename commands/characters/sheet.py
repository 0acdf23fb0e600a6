from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context, split_owner
from scion.rules import read_character
from scion.rules.characters.editing import SetTraits, TakePregen
from scion.rules.names import listed, pick
from scion.rules.notation.sheets import read_sheet
from scion.world.text import sheets


class Sheet(ScionCommand):
    """
    See and fill in a character sheet

    Usage:
      +sheet [<who>]
      +sheet/set [<who>/]<trait> <dots>, ...
      +sheet/pregen [[<who>/]<name>]    take a ready-made character
      +sheet/traits, /combat, /points   one section
      +sheet/overhaul                   derived values under the overhaul

    /set changes everything that you list, or nothing. Until staff approve
    your sheet, setting Legend or Willpower also fills its points. Willpower
    is your two highest Virtues unless you set it.

    Examples:
      +sheet/set str 3, dex=4, Epic Dex: 2, melee 3, legend 3
      +sheet/set Science (Biology) 2, courage 3
      +sheet/pregen duelist
    """

    key = "+sheet"

    def show(self, context: Context, text: str) -> list[str]:
        return _section(sheets.whole_sheet, context, text)

    def show_traits(self, context: Context, text: str) -> list[str]:
        return _section(sheets.traits, context, text)

    def show_combat(self, context: Context, text: str) -> list[str]:
        return _section(sheets.combat, context, text)

    def show_points(self, context: Context, text: str) -> list[str]:
        return _section(sheets.points, context, text)

    def show_overhaul(self, context: Context, text: str) -> list[str]:
        return _section(sheets.overhaul_combat, context, text)

    def do_set(self, context: Context, text: str) -> Outcome:
        key, ratings = _edited(context, text)
        return SetTraits(key, read_sheet(ratings, context.catalog, context.table[key].sheet))

    def show_pregen(self, context: Context, text: str) -> list[str]:
        names = listed(context.catalog.pregens)
        return [f"The ready-made characters are {names}. +sheet/pregen <name> takes one."]

    def do_pregen(self, context: Context, text: str) -> Outcome:
        key, typed = _edited(context, text)
        name = pick(typed, context.catalog.pregens, "ready-made character")
        pregen = read_character(name, context.catalog.pregens[name], context.catalog)
        return TakePregen(key, name, pregen.sheet, pregen.gear)


def _section(section: sheets.Section, context: Context, who: str) -> list[str]:
    key = context.find_or_me(who)
    context.user.must_read_sheet(context.table, key)
    return section(context.table, key, context.user)


def _edited(context: Context, text: str) -> tuple[str, str]:
    who, rest = split_owner(text, "/")
    key = context.find_or_me(who)
    context.user.must_edit_sheet(context.table, key)
    return key, rest
