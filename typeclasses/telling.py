"""Showing text and results to characters."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Any

from evennia.objects.models import ObjectDB
from evennia.utils.ansi import raw

from scion.rules import Result
from scion.world.documents import RESULTS
from scion.world.sitting import key_of, object_id
from scion.world.text import Viewer, render_result
from scion.world.text.layout import wrap

STAFF_PERMISSIONS = ("Builder", "Storyteller")

_NUMBER = re.compile(r"^\[#\d+\]", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def is_staff(character: Any) -> bool:
    """Evennia's Builder and above, or the permission Storyteller. Quelling counts."""
    holders = filter(None, (character, getattr(character, "account", None)))
    # Evennia's check is slow, and a roll asks it of the whole room.
    more_than_a_player = any(set(one.permissions.all()) - {"player"} for one in holders)
    return more_than_a_player and character.permissions.check(*STAFF_PERMISSIONS)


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
    document, render = RESULTS.dump(result), cache(partial(render_result, result))
    for character in (*here, *filter(None, elsewhere)):
        viewer = viewer_of(character)
        # Those whom the result does not name are all alike to it, and so share a rendering.
        tell(character, render(viewer if viewer.key in document else viewer.but(key="")))


@lru_cache(maxsize=256)  # Most of a room reads the same lines.
def _laid_out(line: str) -> str:
    return _NUMBER.sub(r"|c\g<0>|n", raw("\n".join(wrap(_CONTROL.sub("", line)))))
