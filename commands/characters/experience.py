import re

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.mechanics.characters.experience import (
    MOST_AWARDED,
    AwardExperience,
    BuyTraits,
    price,
)
from scion.rules.notation.pasting import split_owner
from scion.rules.notation.purchases import read_purchase
from scion.rules.notation.words import label, number
from scion.world.text.characters.experience import quote
from scion.world.text.systems.views import view_of

_AWARD = re.compile(r"\s*([^\s,;:/=]*)(?:\s+xp\b)?(?:[\s,;:/=]+(?:for\s)?|$)(.*)", re.I | re.S)


class Experience(ScionCommand):
    """
    Earn and spend experience points

    Usage:
      +xp [<who>]                           the ledger
      +xp/buy [<who>/]<trait>[ <dots>], ...   its next dot, or up to those
      +xp/buy knack <as +power/add>, or boon <as +power/add>
      +xp/cost <as +xp/buy>                 the price, without buying
      +xp/award <who>[,<who>...]=<points>[, <why>]   staff; minus takes back

    A dot costs the current rating times 4 for an Attribute, 2 for an Ability
    (1 less if favored; 3 if new) or Willpower, 3 for a Virtue, 8 for Legend
    and 5 for an Epic (10 if new). A Knack costs 5, a Boon 5 a level. With
    associated Epics and Purviews, 5 becomes 4 and 10 becomes 8.

    Examples:
      +xp/award me=12, Saved the lighthouse
      +xp/cost melee
      +xp/buy occult
      +xp/buy knack Cold Stare (Epic Appearance)=dice+1 on presence, roll
    """

    key = "+xp"

    def show(self, context: Context, text: str) -> list[str]:
        key = context.readable(text)
        return view_of(context.table, key).experience(context.table, key, context.user)

    def show_cost(self, context: Context, text: str) -> list[str]:
        purchase = _purchase(context, text)
        return quote(context.table[purchase.who], purchase.bill)

    def do_buy(self, context: Context, text: str) -> Outcome:
        return _purchase(context, text)

    def do_award(self, context: Context, text: str) -> Outcome:
        who, equals, award = text.partition("=")
        if not equals:
            raise self.usage()
        typed, why = _AWARD.fullmatch(award).groups()  # type: ignore[union-attr]
        points = number(typed, "An award", -MOST_AWARDED, MOST_AWARDED)
        return [AwardExperience(key, points, label(why)) for key in context.find_all(who)]


def _purchase(context: Context, text: str) -> BuyTraits:
    who, typed = split_owner(text)
    key = context.readable(who)
    sheet = context.table[key].sheet
    wanted = read_purchase(typed, context.catalog, sheet)
    return BuyTraits(key, wanted, price(sheet, wanted, context.catalog))
