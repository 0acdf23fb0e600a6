"""What awaits someone who comes back."""

from itertools import islice
from typing import Any

from scion.typeclasses.messaging import is_staff, viewer_of
from scion.world.scenes import attendance
from scion.world.scenes.rooms import rooms_with
from scion.world.store import key_of, names_with_requests, reading
from scion.world.text.characters.creation import sent_back, waiting_for_staff
from scion.world.text.scenes.attending import awaiting_elsewhere, awaiting_here, unread

MOST_SCENES = 10


def reminders(character: Any) -> list[str]:
    return here(character) + elsewhere(character) + unread_poses(character) + requests(character)


def requests(character: Any) -> list[str]:
    """What staff said of their sheet; and for staff, who waits on them."""
    lines = sent_back(character.scion.character)
    if is_staff(character):
        lines += waiting_for_staff(names_with_requests())
    return lines


def here(character: Any) -> list[str]:
    room = character.location
    table = reading(room, character).table
    lines = awaiting_here(table, room.name, viewer_of(character)) if room else []
    if table.scene and key_of(character) in table.scene.invited.keys() - table.members:
        lines.append(f"You are invited to {table.scene}, here. +scene/join joins it.")
    return lines


def elsewhere(character: Any) -> list[str]:
    key, own = key_of(character), character.location and character.location.id
    rooms = (room for room in rooms_with(key) if room.id != own and room.state.table.scene)
    lines = (awaiting_elsewhere(reading(room).table, room.name, key) for room in rooms)
    return [line for one in islice(filter(None, lines), MOST_SCENES) for line in one]


def unread_poses(character: Any) -> list[str]:
    missed = islice(attendance.missed(key_of(character)).items(), MOST_SCENES)
    counts = ((scene, attendance.unread_poses(scene, since)) for scene, since in missed)
    return [unread(scene, count) for scene, count in counts if count]
