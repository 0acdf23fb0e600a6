"""Showing text and results to characters."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from evennia.objects.models import ObjectDB
from evennia.utils.ansi import raw

from scion.rules import Result
from scion.world.sitting import key_of, object_id
from scion.world.text import Viewer, render_result
from scion.world.text.layout import wrap

STAFF_PERMISSIONS = ("Builder", "Storyteller")

_NUMBER = re.compile(r"^\[#\d+\]", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def is_staff(character: Any) -> bool:
    """Evennia's Builder and above, or the permission Storyteller. Quelling counts."""
    return character.permissions.check(*STAFF_PERMISSIONS)


def is_character(thing: Any) -> bool:
    return hasattr(type(thing), "scion")


def viewer_of(character: Any) -> Viewer:
    screenreader = any(s.protocol_flags.get("SCREENREADER") for s in character.sessions.all())
    return Viewer(key_of(character), is_staff(character), screenreader)


def tell(character: Any, lines: Iterable[str]) -> None:
    """Send plain text as one message. Nothing in it is taken for markup."""
    if text := "\n".join(map(_laid_out, lines)):
        # Ending on a reset keeps Evennia from mangling a final bar.
        character.msg(text=(text + "|n", {"type": "scion"}))


def announce(result: Result, room: Any) -> None:
    """Show a committed result in its room, and to anyone elsewhere whom it concerns."""
    here = [thing for thing in room.contents if is_character(thing)] if room else []
    told = {key for event in result.events for key in event.audience or ()}
    concerned = result.concerned | told | ({result.by.key} if result.by else set())
    away = map(object_id, concerned - set(map(key_of, here)))
    elsewhere = [ObjectDB.objects.get_id(number) for number in away if number]
    for character in (*here, *filter(None, elsewhere)):
        tell(character, render_result(result, viewer_of(character)))


@lru_cache(maxsize=256)  # Most of a room reads the same lines.
def _laid_out(line: str) -> str:
    return _NUMBER.sub(r"|c\g<0>|n", raw("\n".join(wrap(_CONTROL.sub("", line)))))
