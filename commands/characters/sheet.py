from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.mechanics.characters.creation import audit
from scion.rules.mechanics.characters.editing import ApproveSheet, LowerLegend, SetTraits
from scion.rules.mechanics.characters.wishing import SettleWish
from scion.rules.notation.characters import read_pregen
from scion.rules.notation.pasting import split_owner
from scion.rules.notation.sheets import SheetReader
from scion.rules.notation.words import label, number
from scion.rules.values import exactly, listed
from scion.world.store import with_requests
from scion.world.text.characters import sheets
from scion.world.text.characters.background import skipped_lines
from scion.world.text.characters.creation import audit_lines
from scion.world.text.systems.views import SCION_VIEW, view_of


class Sheet(ScionCommand):
    """
    See and fill in a character sheet

    Usage:
      +sheet [<who>]
      +sheet/set [<who>/]<trait> <dots>, ...   or paste a whole sheet
      +sheet/pregen [[<who>/]<name>]    take a ready-made character
      +sheet/check [<who>]              audit against the creation rules
      +sheet/approve <who>, /unapprove <who>   lock or unlock it (staff)
      +sheet/pending                    requests that wait for staff
      +sheet/grant <who>/<name>, /deny [<who>/]<name>[=<why>]   settle one
      +sheet/lower [<who>/]<months>     lose a dot of Legend a month
      +sheet/background, /traits, /powers, /combat, /points   one section
      +sheet/scion, /overhaul           those values, whatever the room's system

    /set changes everything that you list, or nothing. Besides traits it
    takes Concept:, Pantheon:, Parent:, Nature:, Favored:, Associated:,
    Birthrights:, Knacks: and Boons:. In a paste, %r breaks the lines. Until
    staff approve your sheet, setting Legend or Willpower also fills its
    points. Willpower is your two highest Virtues unless you set it.

    Examples:
      +sheet/set str 3, dex=4, Epic Dex: 2, melee 3, legend 3
      +sheet/set Science (Biology) 2, courage 3
      +sheet/set Nature: Rebel%rBirthrights: Relic (Bronze torc) 2
      +sheet/pregen duelist
      +sheet/check
    """

    key = "+sheet"

    def show(self, context: Context, text: str) -> list[str]:
        return _section(view_of(context.table, context.readable(text)).whole_sheet, context, text)

    def show_background(self, context: Context, text: str) -> list[str]:
        return _section(sheets.background, context, text)

    def show_traits(self, context: Context, text: str) -> list[str]:
        return _section(sheets.traits, context, text)

    def show_powers(self, context: Context, text: str) -> list[str]:
        return _section(sheets.powers, context, text)

    def show_combat(self, context: Context, text: str) -> list[str]:
        return _section(sheets.combat, context, text)

    def show_points(self, context: Context, text: str) -> list[str]:
        return _section(sheets.points, context, text)

    def show_scion(self, context: Context, text: str) -> list[str]:
        return _section(SCION_VIEW.whole_sheet, context, text)

    def show_overhaul(self, context: Context, text: str) -> list[str]:
        return _section(sheets.overhaul_combat, context, text)

    def do_set(self, context: Context, text: str) -> Outcome:
        key, pasted = edited(context, text)
        reader = SheetReader(context.catalog, context.table[key].sheet)
        changes = reader.read(pasted)
        context.replies += skipped_lines(reader.skipped)
        return SetTraits(key, changes)

    def show_pregen(self, context: Context) -> list[str]:
        names = listed(context.catalog.pregens)
        return [f"The ready-made characters are {names}. +sheet/pregen <name> takes one."]

    def do_pregen(self, context: Context, text: str) -> Outcome:
        return read_pregen(*edited(context, text), context.catalog)

    def show_check(self, context: Context, text: str) -> list[str]:
        key = context.readable(text)
        character = context.table[key]
        return audit_lines(character, audit(character.sheet, context.catalog))

    def do_approve(self, context: Context, text: str) -> Outcome:
        return [ApproveSheet(key) for key in context.find_all(text)]

    def do_unapprove(self, context: Context, text: str) -> Outcome:
        return [ApproveSheet(key, approved=False) for key in context.find_all(text)]

    def show_pending(self, context: Context) -> list[str]:
        asking = with_requests() if context.user.staff else [context.table[context.user.key]]
        lines = [
            f"{one.name}/{name}: {wish.summary}"
            for one in asking
            for name, wish in one.wishes.items()
        ]
        answer = ["+sheet/grant <who>/<name> or +sheet/deny <who>/<name>=<why> settles one."]
        return (
            lines + (answer if context.user.staff else [])
            if lines
            else ["Nothing waits for staff."]
        )

    def do_grant(self, context: Context, text: str) -> Outcome:
        return SettleWish(*_request(context, text), granted=True)

    def do_deny(self, context: Context, text: str) -> Outcome:
        which, _, why = text.partition("=")
        return SettleWish(*_request(context, which), granted=False, reason=label(why))

    def do_lower(self, context: Context, text: str) -> Outcome:
        who, months = split_owner(text)
        return LowerLegend(context.find_or_me(who), number(months, "The number of months", 1, 11))


def edited(context: Context, text: str) -> tuple[str, str]:
    """From `[<who>/]<rest>`: someone whose sheet the typist may see, and the rest."""
    who, rest = split_owner(text)
    return context.readable(who), rest


def _section(section: sheets.Section, context: Context, who: str) -> list[str]:
    key = context.readable(who)
    empty = f"That part of {context.table[key].name}'s sheet is empty."
    return section(context.table, key, context.user) or [empty]


def _request(context: Context, text: str) -> tuple[str, str]:
    """`[<who>/]<name>`. Staff may leave out the name of someone's only one."""
    if exactly(text, context.table[context.me].wishes):
        return context.readable(""), text
    who, slash, name = text.partition("/")
    if not (slash or context.user.staff):
        who, name = "", text
    key = context.readable(who)
    wishes = list(context.table[key].wishes)
    return key, wishes[0] if len(wishes) == 1 and not name.strip() else name
