"""Applies a host game's names for characters (masks) and for commands to a document."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from scion.rules.values.text import Command, Name, Piece, UnmarkedText
from scion.world.models import Sheet
from scion.world.store import is_character
from scion.world.text.document import replaced

_T = TypeVar("_T")


@cache
def has_masks() -> bool:
    characters = class_from_module(settings.BASE_CHARACTER_TYPECLASS)
    return characters.get_display_name is not DefaultObject.get_display_name


def characters_are_known() -> bool:
    """Return whether it is public who plays whom: there are no masks or second characters."""
    return settings.MAX_NR_CHARACTERS == 1 and not has_masks()


def shown_name(character: Any, looker: Any = None) -> str:
    """Return the name by which the looker, or by default a stranger, knows a character."""
    if not has_masks() or looker is character:
        return str(character.name)
    return str(strip_ansi(character.get_display_name(looker or DefaultObject(), noid=True)))


def for_reader(document: _T, looker: Any) -> _T:
    """Return the document with names masked for the looker, and with this game's command names."""
    return with_command_names(replaced(document, _masker(looker)) if has_masks() else document)


def _masker(looker: Any) -> Callable[[Piece], Piece]:
    players = dict(Sheet.objects.exclude(object=None).values_list("name", "object"))
    here = looker.location.contents if looker and looker.location else ()
    players |= {one.name: one.id for one in here if is_character(one)}

    @cache
    def shown(name: str) -> str:
        return (
            shown_name(ObjectDB.objects.get_id(players[name]), looker) if name in players else name
        )

    def masked(piece: Piece) -> Piece:
        if isinstance(piece, UnmarkedText) and (
            named := [one for one in players if one in piece.text]
        ):
            # Quoted text is not masked, or typing a guessed name would reveal its mask.
            return Piece(re.sub(f'"[^"]*"|{_any_of(named)}', lambda old: shown(old[0]), piece.text))
        return (
            Name(shown(piece.text), npc=True)  # So that it is not masked again.
            if isinstance(piece, Name) and not piece.npc
            else piece
        )

    return masked


def as_strangers_see(poser: Any, pose: str) -> str:
    """Rewrite a pose, as its poser saw it, with the names that a stranger would see."""
    if not has_masks():
        return pose
    names = {shown_name(one, poser).lower(): shown_name(one) for one in poser.location.contents}
    masked = {private: public for private, public in names.items() if private != public.lower()}
    return re.sub(f"(?i){_any_of(masked)}", lambda old: masked.get(old[0].lower(), old[0]), pose)


def _any_of(names: Iterable[str]) -> str:
    return rf"\b(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b"


def with_command_names(document: _T) -> _T:
    names = getattr(settings, "SCION_COMMAND_NAMES", None) or {}

    def renamed(piece: Piece) -> Piece:
        key = re.split("[/ ]", piece.text)[0]
        is_renamed = isinstance(piece, Command) and key in names
        return Command(names[key] + piece.text.removeprefix(key)) if is_renamed else piece

    return replaced(document, renamed) if names else document
