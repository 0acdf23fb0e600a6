from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.mechanics.characters import proving
from scion.rules.notation.traits import find_trait, is_trait, trait_names
from scion.rules.values import fold, pick
from scion.world.text.characters.background import claims


class Prove(ScionCommand):
    """
    Show others one thing from your sheet

    Usage:
      +prove <trait, power, Birthright or detail>[=<who>, ...]

    The room sees it, or only those you name, and also whether staff have
    approved your sheet.

    Examples:
      +prove dex
      +prove pantheon=Ana
    """

    key = "+prove"

    def do(self, context: Context, text: str) -> Outcome:
        typed, _, who = text.partition("=")
        shown_to = context.willing(context.find_all(who)) if who.strip() else []
        return proving.Prove(context.me, _claim(context, typed), tuple(shown_to))


def _claim(context: Context, typed: str) -> str:
    character, catalog = context.table[context.readable("me")], context.catalog
    sheet, others = character.sheet, claims(character)
    if not is_trait(typed, catalog):
        typed = "Divine parent" if fold(typed) == "parent" else typed
        typed = pick(typed, [*trait_names(catalog), *others], "trait, power or detail")
        if typed in others:
            return others[typed]
    trait = find_trait(typed, catalog, sheet)
    return f"{trait} {sheet[trait]}"
