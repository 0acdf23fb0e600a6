from django.db.models import Q
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from scion.commands.base import ScionCommand
from scion.commands.context import Context
from scion.commands.mush.players import sessions_seen_by
from scion.rules import Refusal
from scion.rules.notation.words import number
from scion.rules.values import MAX_KEPT, Text, check_limit
from scion.rules.values.text import Name
from scion.world.models import StaffNote
from scion.world.staff.requests import LONGEST_TEXT
from scion.world.store import is_character
from scion.world.text.document import Document

_RANKS = ("builder", "admin", "developer", "storyteller")


class Staff(ScionCommand):
    """
    See who the staff are; staff keep notes on a character

    Usage:
      +staff
    Staff:
      +staff/note <who>[=<text>]     read their notes, or add one
      +staff/unnote <who>=<number>

    A character's player never sees those notes, nor hears that one is made.
    To ask staff something, see help +request.

    Examples:
      +staff
      +staff/note ana=Was promised a relic at Legend 4.
    """

    key = "+staff"

    def show(self, context: Context) -> Document:
        ranked = Q(db_tags__db_tagtype="permission", db_tags__db_key__in=_RANKS)
        accounts = AccountDB.objects.filter(Q(is_superuser=True) | ranked, is_active=True)
        characters = ObjectDB.objects.filter(ranked).exclude(db_account__in=accounts)
        names = {one.key: Name(one.key) for one in characters if is_character(one)}
        names |= {one: Name(one, npc=True) for one in accounts.values_list("username", flat=True)}
        seen = sessions_seen_by(context.caller)
        here = {one.key for session in seen for one in (session.account, session.puppet) if one}
        staff = Text.listed(
            Text("{}{}", names[name], " (connected)" if name in here else "")
            for name in sorted(names, key=str.lower)
        )
        return [Text("Staff: {}. +request <title>=<text> reaches them all.", staff or "nobody")]

    def do_note(self, context: Context, text: str) -> None:
        who, _, note = text.partition("=")
        key = _noted(context, who)
        if note := note.strip():
            sheet = context.store.stored_sheet(key)
            check_limit(len(note), LONGEST_TEXT, "characters in a note")
            check_limit(sheet.staff_notes.count() + 1, MAX_KEPT, "notes on a character")
            sheet.staff_notes.create(by_name=context.caller.name, text=note)
        context.replies += _listing(context, key)

    def do_unnote(self, context: Context, text: str) -> None:
        who, _, place = text.partition("=")
        key = _noted(context, who)
        if notes := _notes_on(key):
            notes[number(place, "The note's number", 1, len(notes)) - 1].delete()
        context.replies += _listing(context, key)


def _noted(context: Context, typed: str) -> str:
    context.user.must_be_staff("read or write staff's notes")
    key = context.find(typed)
    if not (character := context.table[key]).is_player:
        raise Refusal("{} is an NPC. +sheet/note keeps notes on one.", character)
    return key


def _notes_on(key: str) -> list[StaffNote]:
    return list(StaffNote.objects.filter(sheet__key=key))


def _listing(context: Context, key: str) -> Document:
    name = context.table[key].name
    notes = [f"{place}. {note}" for place, note in enumerate(_notes_on(key), 1)]
    if not notes:
        return [f"Staff have no notes on {name}."]
    return [f"Staff's notes on {name}:", *notes]
