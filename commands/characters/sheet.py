import re
from collections.abc import Callable
from typing import Any

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.commands.staff.requests import settlement, waiting
from scion.rules.chargen.creation import Audit, audit
from scion.rules.chargen.guide import next_step
from scion.rules.mechanics.characters.editing import ApproveSheet, LowerLegend, WriteNote
from scion.rules.mechanics.characters.requests import Settle, SubmitSheet
from scion.rules.mechanics.characters.verdicts import APPROVAL
from scion.rules.notation.characters import read_pregen
from scion.rules.notation.gods import find_god, gods_like
from scion.rules.notation.sheet_changes import pasting_onto
from scion.rules.notation.sheet_paste.labels import heading, split_owner
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.notation.sheet_paste.typed import read_typed
from scion.rules.notation.sheets import read_note
from scion.rules.notation.stat_changes import split_stat_block
from scion.rules.notation.traits import is_trait
from scion.rules.notation.words import is_number, label, number
from scion.rules.state import Character
from scion.rules.state.sheet import BACKGROUND
from scion.rules.values import Text, exactly, fold, listed
from scion.rules.values.limits import MAX_LABEL
from scion.rules.values.names import pick
from scion.rules.values.refusals import Refusal, Unreadable
from scion.world.staff import reviews
from scion.world.text.characters import sheets
from scion.world.text.characters.background import note_lines
from scion.world.text.characters.creation import audit_lines, step_lines
from scion.world.text.characters.pastes import passed_over_lines, paste_report
from scion.world.text.document import Document
from scion.world.text.staff.reviews import own_writing
from scion.world.text.systems import views
from scion.world.text.systems.views import SCION_VIEW, view_of

MOST_AUDITED_UNTHREADED = 25
"""A sheet with more powers, items and allies than this is checked in a thread."""


class Sheet(ScionCommand):
    """
    See and fill in a character sheet

    Usage:
      +sheet [<who>]
      +sheet/set [<who>/]<trait> <dots>, ...   all that you list, or nothing
      +sheet/paste [<who>/]<a whole sheet>     as posted; %r breaks its lines
      +sheet/pregen [[<who>/]<name>]           take a ready-made character
      +sheet/note [<who>/][<title>[=<text>]]   list, read, write or (=) remove
      +sheet/check [<who>], +sheet/submit      see help chargen
      +sheet/lower [<who>/]<months>            lose a dot of Legend a month
      +sheet/background, /traits, /powers, /combat, /points   one section
      +sheet/scion, /overhaul           those values, whatever the room's system
    Staff:
      +sheet/pending                    what waits for you, as +requests
      +sheet/approve <who>, /return <who>=<why>, /unapprove <who>
      +sheet/grant <who>/<name>, /deny [<who>/]<name>[=<why>]   other requests

    Besides traits, /set takes Parent:, which fills in what the god gives;
    Concept:, Nature:, Pantheon:, Favored:, Associated:, Birthrights:, Knacks:
    and Boons:. /paste sets what it is sure of, and keeps the rest as notes.
    Willpower is your two highest Virtues unless you set it. A sheet that has
    changed since staff saw it is approved only once they are shown how.

    Examples:
      +sheet/set str 3, dex=4, Epic Dex: 2, melee 3, legend 3
      +sheet/set Parent: Thor%rNature: Rebel%rBirthrights: Relic (Bronze torc) 2
      +sheet/paste Scion of Hel%rStrength:4;2 Wits:3%rMelee* 2%rHeight: 6'
      +sheet/note Background=Born in a storm.%rClaimed at twenty.
      +sheet/check
    """

    key = "+sheet"

    def show(self, context: Context, text: str) -> Document:
        key = context.readable(text)
        character = context.table[key]
        lines = _section(view_of(context.table, key).whole_sheet, context, text)
        if reviews.is_reviewing(context.user, character):
            reviews.note_shown(context.user, key, character)
            return [*lines, *own_writing(character)]
        return lines

    def show_background(self, context: Context, text: str) -> Document:
        story = context.table[context.readable(text)].sheet.notes.get(BACKGROUND)
        return _section(sheets.background, context, text) + (
            note_lines(BACKGROUND, story) if story else []
        )

    def show_traits(self, context: Context, text: str) -> Document:
        return _section(sheets.traits, context, text)

    def show_powers(self, context: Context, text: str) -> Document:
        return _section(sheets.powers, context, text)

    def show_combat(self, context: Context, text: str) -> Document:
        return _section(views.combat, context, text)

    def show_points(self, context: Context, text: str) -> Document:
        return _section(sheets.points, context, text)

    def show_scion(self, context: Context, text: str) -> Document:
        return _section(SCION_VIEW.whole_sheet, context, text)

    def show_overhaul(self, context: Context, text: str) -> Document:
        return _section(sheets.overhaul_combat, context, text)

    def do_set(self, context: Context, text: str) -> Outcome:
        key, typed = edited(context, text)
        numbers, typed = split_stat_block(typed, context.catalog, context.table[key])
        if numbers.actions(key) and not typed:
            return numbers.actions(key)
        reading = _read(context, key, typed, _all_or_nothing)
        context.replies += passed_over_lines(reading)
        parent = reading.sheet.parent
        if not find_god(parent, context.catalog) and (near := gods_like(parent, context.catalog)):
            own = "{} is kept as a god of your own. Did you mean {}? +sheet/set Parent: {}"
            context.replies.append(Text(own, parent, listed(near, "or"), near[0]))
        traits = pasting_onto(key, context.table[key], reading, context.catalog)
        return [*traits, *numbers.actions(key)]

    def do_paste(self, context: Context, text: str) -> Outcome:
        is_title = split_owner(text)[0].endswith(" ")  # Titanspawn / lesser beast
        key, posted = (context.readable(""), text) if is_title else edited(context, text)
        one, reading = context.table[key], _read(context, key, posted, read_pasted)
        context.replies += paste_report(
            reading, one, context.table.house, own=key == context.user.key
        )
        return pasting_onto(key, one, reading, context.catalog)

    def do_note(self, context: Context, text: str) -> Outcome:
        head, equals, note = text.partition("=")
        if not equals:
            context.replies += self.show_note(context, text)
            return None
        key, title = edited(context, head)
        sheet = context.table[key].sheet
        title = title if note.strip() else pick(title, sheet.notes, "note")
        return WriteNote(key, *read_note(title, note, sheet))

    def show_note(self, context: Context, text: str) -> Document:
        own = exactly(text, context.table[context.me].sheet.notes)
        key, title = edited(context, f"{text}/" if context.is_here(text) and not own else text)
        name, notes = context.table[key], context.table[key].sheet.notes
        if not notes:
            return [Text("{} has no notes. +sheet/note <title>=<text> writes one.", name)]
        if not title.strip():
            return [Text("{}'s notes: {}. +sheet/note <title> shows one.", name, ", ".join(notes))]
        return note_lines(title := pick(title, notes, "note"), notes[title])

    def show_pregen(self, context: Context) -> Document:
        names = listed(context.catalog.pregens)
        return [Text("The ready-made characters are {}. +sheet/pregen <name> takes one.", names)]

    def do_pregen(self, context: Context, text: str) -> Outcome:
        return read_pregen(*edited(context, text), context.catalog)

    def show_check(self, context: Context, text: str) -> Document:
        character, catalog = context.table[context.readable(text)], context.game_catalog
        found = _audit(context, character)
        step = next_step(character, found, catalog)
        return [*audit_lines(character, found), *step_lines(character, found, step)]

    def do_submit(self, context: Context) -> Outcome:
        character = context.table[context.me]
        if character.is_player and not _audit(context, character).passes:
            context.replies.append(
                Text("It does not match the creation rules: +sheet/check says how.")
            )
        return SubmitSheet(context.me)

    def do_return(self, context: Context, text: str) -> Outcome:
        who, _, why = text.partition("=")
        context.user.must_be_staff("send a sheet back")
        key = context.find_each(who)
        if APPROVAL not in context.table[key].wishes:
            raise Refusal("{}'s sheet does not wait for approval.", context.table[key])
        if not why.strip():
            raise Unreadable(Text("Say what to change: +sheet/return <who>=<why>"))
        return Settle(key, APPROVAL, granted=False, reason=label(why))

    def do_approve(self, context: Context, text: str) -> Outcome:
        keys = context.find_all(text)
        drafts = (key for key in keys if not context.table[key].sheet.approved)
        reviews.must_have_seen_sheets(context.user, [(key, context.table[key]) for key in drafts])
        return list(map(ApproveSheet, keys))

    def do_unapprove(self, context: Context, text: str) -> Outcome:
        return [ApproveSheet(key, approved=False) for key in context.find_all(text)]

    def show_pending(self, context: Context) -> Document:
        return waiting(context)

    def do_grant(self, context: Context, text: str) -> Outcome:
        return _settling(context, text, granted=True)

    def do_deny(self, context: Context, text: str) -> Outcome:
        return _settling(context, text, granted=False)

    def do_lower(self, context: Context, text: str) -> Outcome:
        who, months = split_owner(text)
        return LowerLegend(context.find_or_me(who), number(months, "The number of months", 1, 11))


def edited(context: Context, text: str, *, npcs: bool = True) -> tuple[str, str]:
    """Split `[<who>/]<rest>` into a key and the rest. The typist must be able to read the sheet.

    Without `npcs`, an NPC's name before an `=` belongs to the rest.
    """
    who, equals, rest = text.partition("=")  # As most other commands name someone.
    if not (equals and _is_someone(context, who, npcs=npcs)):
        who, rest = split_owner(text)
    return context.readable(who), rest


def power_owner(context: Context, text: str) -> tuple[str, str]:
    """Split `[<who>/]<name>` into a key and a power's name, which may have a slash: Heal/Infect."""
    known = [*context.catalog.powers, *context.table[context.me].powers]
    from_slashed = text[text.partition("/")[0].rfind(",") + 1 :]
    title = fold(re.split(r"[(=:]", from_slashed)[0])
    before = fold(from_slashed.partition("/")[0])
    for name in known:
        slashed = "/" in name and fold(name.partition("/")[0]) == before
        if slashed and (title.startswith(fold(name)) or fold(name).startswith(title)):
            return context.readable(""), text
    return edited(context, text)


def _is_someone(context: Context, name: str, *, npcs: bool) -> bool:
    if len(name) > MAX_LABEL or is_trait(name, context.catalog) or heading(name):
        return False
    if exactly(name, context.players):
        return True
    return context.is_here(name) and (npcs or context.table[context.find(name)].is_player)


def _audit(context: Context, character: Character) -> Audit:
    held = (character.sheet.powers, character.gear.owned, character.kept)
    if sum(map(len, held)) > MOST_AUDITED_UNTHREADED:
        return context.in_thread(audit, character, context.game_catalog)
    return audit(character, context.game_catalog)


def _read(context: Context, key: str, text: str, read: Callable[..., Reading]) -> Reading:
    context.user.must_edit_sheet(context.table, key)
    one = context.table[key]
    return context.read_sheet(read, text, current=one.sheet, npc=not one.is_player)


def _all_or_nothing(text: str, **about: Any) -> Reading:
    try:
        return read_typed(text, **about)
    except Unreadable as faults:
        hint = "{} Nothing was set. For a sheet as it was posted, use +sheet/paste."
        raise Unreadable(hint, faults.text) from None


def _section(section: sheets.Section, context: Context, who: str) -> Document:
    key = context.readable(who)
    empty = Text("That part of {}'s sheet is empty.", context.table[key])
    return section(context.table, key, context.user) or [empty]


def _settling(context: Context, text: str, *, granted: bool) -> Outcome:
    """Grant or deny a request as `+request` does, but by its name as well as its number."""
    which, _, why = text.partition("=")
    if not is_number(which):
        key, name = _request(context, which)
        request = context.table[key].wishes[name]
        if granted:
            reviews.must_have_seen_request(context.user, key, name, request)
        which = str(request.number)
    return settlement(context, f"{which}={why}", granted=granted)


def _request(context: Context, text: str) -> tuple[str, str]:
    """Parse `[<who>/]<name>` into a key and a request's name, optional if there is only one."""
    who, slash, name = text.partition("/")
    if exactly(text, context.table[context.me].wishes) or not (slash or context.user.staff):
        who, name = "", text
    if not text.strip():
        raise Unreadable(Text("Give the request's number. +requests lists those that wait."))
    key = context.readable(who)
    names = list(context.table[key].wishes)
    return key, names[0] if len(names) == 1 and not name.strip() else pick(name, names, "request")
