"""What someone who was not there may learn of a scene from its results' numbers."""

from typing import Any

from django.db.models import Q

from scion.rules.engine.applying import Result
from scion.rules.engine.events import DiceEvent
from scion.rules.engine.rights import User
from scion.rules.values.record import Record
from scion.rules.values.refusals import Refusal
from scion.rules.values.tally import Tally
from scion.world import journal
from scion.world.models import Entry, SceneLog
from scion.world.scenes.rooms import stored_table


def find_as_open_to(user: User, number: int, room: Any) -> tuple[Entry, Result, str]:
    entry = journal.find(number, user)
    result, place = as_open_to(user, entry, room)
    if not result.is_seen_by(user):
        raise Refusal(f"There is no result #{number} that you may see.")
    return entry, result, place


def as_open_to(user: User, entry: Entry, room: Any) -> tuple[Result, str]:
    """A result and its place. Of a private scene's, an outsider gets only who rolled what."""
    result = entry.result
    log = SceneLog.objects.filter(number=entry.scene)
    if (
        entry.scene is None
        or user.staff
        or user.key in (*result.concerned, result.by and result.by.key)
        or (room and _is_running(entry, room))
        or log.filter(
            Q(published=True) | Q(members__key=user.key, members__since__lte=entry.number)
        )
    ):
        return result, entry.room_name
    rolls = (event for event in result.events if isinstance(event, DiceEvent))
    return result.but(events=tuple(map(_unlabelled, rolls))), ""


def _is_running(entry: Entry, room: Any) -> bool:
    scene = stored_table(room.id).scene
    return scene is not None and scene.number == entry.scene


def _unlabelled(value: Any) -> Any:
    """Without the labels that players give their rolls, however deep."""
    if not isinstance(value, Record) or isinstance(value, Tally):
        return value
    fields = {name: _unlabelled(getattr(value, name)) for name in value.__struct_fields__}
    return value.but(**fields | ({"label": ""} if "label" in fields else {}))
