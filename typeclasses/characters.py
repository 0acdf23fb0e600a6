"""The character typeclass, and the mixin that gives its powers to another game's."""

from typing import Any

from django.db import DatabaseError
from evennia.objects.objects import DefaultCharacter
from evennia.utils import logger

from scion.rules.storytelling.running import LeaveScene
from scion.typeclasses.handler import ScionHandler
from scion.typeclasses.telling import announce, tell, viewer_of
from scion.world.sitting import key_of, reading, writing
from scion.world.text.battles import board


class ScionCharacterMixin:
    """Goes before the game's own base class."""

    @property
    def scion(self) -> ScionHandler:
        return ScionHandler(self)

    def at_post_puppet(self, **kwargs: Any) -> None:
        super().at_post_puppet(**kwargs)  # type: ignore[misc]
        _recap(self)

    def at_post_move(self, source_location: Any, *args: Any, **kwargs: Any) -> None:
        super().at_post_move(source_location, *args, **kwargs)  # type: ignore[misc]
        if source_location is not self.location:  # type: ignore[attr-defined]
            _walk_out(self, source_location)

    def at_object_delete(self: Any) -> bool:
        allowed = super().at_object_delete()  # type: ignore[misc]
        if allowed:
            _walk_out(self, self.location or self.db.prelogout_location)
        return allowed


class ScionCharacter(ScionCharacterMixin, DefaultCharacter):
    """The complete game's character."""


def _recap(character: Any) -> None:
    """Show someone who comes back where their battle stands, and any choice that awaits them."""
    room = character.location
    table = reading(room).table
    if table.battle and key_of(character) in table.cast:
        tell(character, board(table, table.battle, room.name, viewer_of(character)))


def _walk_out(character: Any, room: Any) -> None:
    """Whoever is gone from a room is gone from its scene and battle, which so never wait on them."""
    key = key_of(character)
    try:
        if room is None or key not in reading(room).table.players:
            return
        with writing(room, character) as sitting:
            result = sitting.play(LeaveScene(key))
    except DatabaseError:
        logger.log_trace()  # The move stands, and a storyteller can still +battle/remove them.
    else:
        announce(result, room)
