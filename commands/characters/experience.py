import re

from scion.commands.base import Outcome, ScionCommand
from scion.commands.characters.sheet import power_owner
from scion.commands.context import Context
from scion.commands.rows import forget_row, save_row
from scion.commands.staff.requests import settlement
from scion.rules.chargen.purchases import broken_rules, purchase, read_purchase
from scion.rules.mechanics.characters.experience import MOST_AWARDED, AwardExperience, BuyTraits
from scion.rules.mechanics.characters.requests import ProposeExperience
from scion.rules.notation.words import between_ands, items, label, number
from scion.rules.state import experience
from scion.rules.values.names import fold, pick
from scion.rules.values.refusals import Refusal, Unreadable
from scion.rules.values.text import Text
from scion.world.models.storytelling import SceneLog
from scion.world.runtime.masks import for_reader
from scion.world.runtime.reserved_names import MYSELF
from scion.world.text.characters.experience import price_quote, purchase_request
from scion.world.text.document import Document
from scion.world.text.phrases import WARNING
from scion.world.text.systems.views import view_of

_AWARD = re.compile(r"\s*([^\s,;:/=]*)(?:\s+xp\b)?(?:[\s,;:/=]+(?:for\s)?|$)(.*)", re.I | re.S)


class Experience(ScionCommand):
    """
    Earn and spend experience points

    Usage:
      +xp [<who>]                           the ledger
      +xp/buy [<who>/]<trait or power>[ <dots>], ...   by default, one more
      +xp/buy knack <as +power/add>, or boon <as +power/add>
      +xp/cost <as +xp/buy>                 the price, without buying
      +xp/prices                            those, and bonus points
      +xp/propose [<who>, ...=]<points>[, <why>]   for your scene's players
    Staff:
      +xp/award <who>[,<who>...]=<points>[, <why>]   minus takes back
      +xp/grant <number>, +xp/deny <number>          settle a proposal
      +xp/prices <name>=<price>                      nothing after = resets it

    A storyteller proposes XP during their scene, or after it has ended.
    XP buys only what is legal, and a new Epic dot brings its Knack. On an
    approved sheet, Legend and a power of your own writing wait for staff as
    a +request, and their XP is held meanwhile.

    Examples:
      +xp/award me=20, Saved the lighthouse
      +xp/cost melee
      +xp/buy occult
      +xp/buy epic sta, Self-Healing
    """

    key = "+xp"

    def show(self, context: Context, text: str) -> Document:
        key = context.readable(text)
        return view_of(context.table, key).experience(context.table, key, context.user)

    def show_cost(self, context: Context, text: str) -> Document:
        buying, broken = _purchase(context, text)
        return [*price_quote(context.table[buying.who], buying.bill), *filter(None, [broken])]

    def do_buy(self, context: Context, text: str) -> Outcome:
        buying, broken = _purchase(context, text)
        if broken and not context.user.staff:
            raise Refusal("{} Nothing is bought. Staff may overrule that: +request", broken)
        if broken:
            context.replies.append(Text("{} {} As staff, you overrule that.", WARNING, broken))
        if not buying.needs_staff:
            return buying
        return context.do_or_request(buying, *purchase_request(buying), buying.cost)

    def do_award(self, context: Context, text: str) -> Outcome:
        who, equals, award = text.partition("=")
        if not equals:
            raise self.usage()
        entry = _award(award, -MOST_AWARDED)
        return [AwardExperience(key, entry.points, entry.reason) for key in context.find_all(who)]

    def do_propose(self, context: Context, text: str) -> Outcome:
        who, award = ("", text) if text[:1].isdigit() or "=" not in text else text.split("=", 1)
        entry, players = _award(award, 1), _players_of_scene(context)
        if who and fold(who) != "all":
            everyone = {key: context.table[key].as_name for key in [context.user.key, *players]}
            names = {one.text: key for key, one in for_reader(everyone, context.caller).items()}
            named = (
                context.table[context.user.key].name if fold(one) in MYSELF else one
                for item in items(who)
                for one in between_ands(item, names)
            )
            players = [names[pick(one, names, "player of your scene")] for one in named]
        if not players:
            raise Refusal("Nobody has joined your scene.")
        return ProposeExperience(context.user.key, tuple(dict.fromkeys(players)), entry)

    def do_grant(self, context: Context, text: str) -> Outcome:
        return settlement(context, text, granted=True)

    def do_deny(self, context: Context, text: str) -> Outcome:
        return settlement(context, text, granted=False)

    def show_prices(self, context: Context) -> Document:
        return [
            *(f"{name}: {row}." for name, row in context.catalog.prices.items()),
            "bonus is for a dot at creation. In XP, new is for a first dot; a further one costs xp "
            "times the current rating (a Boon, times its level), and then less is taken off.",
        ]

    def do_prices(self, context: Context, text: str) -> None:
        context.user.must_be_staff("change prices")
        name, equals, row = text.partition("=")
        if not equals:
            raise Unreadable(
                Text("Give a price by its name, as in: +xp/prices Attribute=bonus 4, xp 4")
            )
        if row.strip():
            save_row(context, "prices", "price", text)
        else:
            forget_row(context, "prices", "price", name)


def _purchase(context: Context, text: str) -> tuple[BuyTraits, str]:
    """Return the purchase, and what is illegal in it."""
    key, typed = power_owner(context, text)
    buyer, catalog = context.table[key], context.catalog
    wanted = read_purchase(typed, catalog, buyer.sheet)
    return purchase(key, buyer, wanted, catalog), broken_rules(buyer, wanted, catalog)


def _award(text: str, lowest: int) -> experience.Experience:
    typed, why = _AWARD.fullmatch(text).groups()  # type: ignore[union-attr]
    return experience.Experience(number(typed, "An award", lowest, MOST_AWARDED), label(why))


def _players_of_scene(context: Context) -> list[str]:
    """Return the players of the scene that the typist runs here, or else of their last."""
    me = context.user.key
    if context.table.storyteller == me:
        return [key for key in context.table.members if key != me]
    last = SceneLog.objects.filter(members__key=me, members__storyteller=True).first()
    if last is None:
        raise Refusal("A storyteller proposes XP for their scene, and you have run none.")
    keys = list(last.members.exclude(key=me).values_list("key", flat=True))
    context.store.load(keys)
    return [key for key in keys if key in context.table.characters]
