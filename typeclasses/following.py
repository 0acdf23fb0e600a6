"""Keeping the state of play in step with what becomes of Evennia's characters and rooms."""

from threading import current_thread, main_thread
from typing import Any

from django.db import DatabaseError
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from evennia.objects.models import ObjectDB
from evennia.utils import logger

from scion.rules.engine.actions import Action
from scion.rules.mechanics.storytelling.administering import Rename
from scion.rules.mechanics.storytelling.running import EndBattle, EndScene, LeaveScene
from scion.typeclasses.messaging import announce, announce_from_thread
from scion.world.models import Room, Sheet
from scion.world.store import key_of, reading, writing


def room_of(character: Any) -> Any:
    """Where a character is, or will be on connecting."""
    return character and (character.location or character.db.prelogout_location)


def walk_out(character: Any, room: Any) -> None:
    """Whoever leaves a room leaves its scene and battle, which so never wait on them."""
    if room and key_of(character) in reading(room).table.players:
        _play(room, character, LeaveScene(key_of(character)))


def follow_name(character: Any) -> None:
    key = key_of(character)
    if Sheet.objects.filter(key=key).exclude(name=character.name).exists():
        _play(room_of(character), None, Rename(key, character.name), key)


def close_room(room_id: int) -> None:
    """A room's scene and battle end with it."""
    if (room := Room.objects.filter(id=room_id).first()) and room.state.table.opened is not None:
        _play(room, None, EndScene() if room.state.table.scene else EndBattle())


def _play(room: Any, by: Any, action: Action, *keys: str) -> None:
    try:
        with writing(room, by) as store:
            store.load(keys)
            result = store.play(action)
    except DatabaseError:
        logger.log_trace()  # What Evennia has done stands, and staff can still put this right.
        return
    if current_thread() is main_thread():
        announce(result, None if isinstance(room, Room) else room)
    else:  # It was done in the admin.
        announce_from_thread(result, room and room.id)


@receiver(pre_delete)
def _close_deleted_room(instance: Any, **_: Any) -> None:
    """Rooms have no mixin of ours, and each typeclass is a sender of its own."""
    if isinstance(instance, ObjectDB):
        close_room(instance.id)
