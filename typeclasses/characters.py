"""The character typeclass, and the mixin that gives its powers to another game's."""

from threading import current_thread, main_thread
from typing import Any, NamedTuple

from django.db import DatabaseError
from evennia.objects.objects import DefaultCharacter
from evennia.utils import logger
from evennia.utils.ansi import strip_ansi

from scion.rules.mechanics.storytelling.running import LeaveScene
from scion.typeclasses.handler import ScionHandler
from scion.typeclasses.messaging import announce, announce_from_thread, tell, viewer_of
from scion.world.scenes import recording
from scion.world.store import key_of, reading, writing
from scion.world.text.battle.board import board
from scion.world.text.scenes.logs import recording_notice
from scion.world.text.scenes.speech import harmless, said


def room_of(character: Any) -> Any:
    """Where a character is, or will be on connecting."""
    return character and (character.location or character.db.prelogout_location)


class ScionCharacterMixin:
    """Goes before the game's own base class."""

    @property
    def scion(self) -> ScionHandler:
        return ScionHandler(self)

    def at_post_puppet(self, **kwargs: Any) -> None:
        super().at_post_puppet(**kwargs)  # type: ignore[misc]
        _warn_of_recording(self)
        _recap(self)

    def at_post_move(self, source_location: Any, *args: Any, **kwargs: Any) -> None:
        super().at_post_move(source_location, *args, **kwargs)  # type: ignore[misc]
        if source_location is not self.location:  # type: ignore[attr-defined]
            _walk_out(self, source_location)
            _warn_of_recording(self)

    def at_say(
        self: Any,
        message: str,
        msg_self: Any = None,
        msg_location: Any = None,
        receivers: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> Any:
        if not (receivers or kwargs.get("whisper")):
            _record(self, said(self.name, message))
        return super().at_say(message, msg_self, msg_location, receivers, *args, **kwargs)  # type: ignore[misc]

    def at_msg_send(self, text: Any = None, to_obj: Any = None, **kwargs: Any) -> Any:
        # A pose has no hook of its own. It goes to all in the room, and so once to its poser.
        match text:
            case (str(pose), {"type": "pose"}) if to_obj is self:
                _record(self, pose)
        return super().at_msg_send(text=text, to_obj=to_obj, **kwargs)  # type: ignore[misc]

    def at_object_delete(self: Any) -> bool:
        allowed = super().at_object_delete()  # type: ignore[misc]
        if allowed:
            _walk_out(self, room_of(self))
        return allowed


class ScionCharacter(ScionCharacterMixin, DefaultCharacter):
    """The complete game's character."""

    def get_cmdsets(self, caller: Any, current: Any, **kwargs: Any) -> tuple[Any, list[Any]]:
        # Evennia finds commands in the stack. Of the merged set it needs only two flags, but
        # would merge it again for every command, and then throw that away.
        merged, stack = super().get_cmdsets(caller, current, **kwargs)
        return _Flags(merged.no_objs, merged.no_exits), stack


class _Flags(NamedTuple):
    no_objs: bool | None
    no_exits: bool | None

    def __bool__(self) -> bool:
        return False


def _record(character: Any, marked_up: str) -> None:
    try:
        recording.add_pose(character.location, character.name, harmless(strip_ansi(marked_up)))
    except DatabaseError:
        logger.log_trace()
        tell(
            character, ["The game could not save that in the scene's log. Tell staff if it lasts."]
        )


def _warn_of_recording(character: Any) -> None:
    if log := recording.running_log(character.location):
        tell(character, [recording_notice(str(log))])


def _recap(character: Any) -> None:
    """Show someone who comes back where their battle stands, and any choice that awaits them."""
    room = character.location
    table = reading(room).table
    if table.battle and key_of(character) in table.cast:
        tell(character, board(table, table.battle, room.name, viewer_of(character)))


def _walk_out(character: Any, room: Any) -> None:
    """Whoever leaves a room leaves its scene and battle, which so never wait on them."""
    key = key_of(character)
    try:
        if room is None or key not in reading(room).table.players:
            return
        with writing(room, character) as store:
            result = store.play(LeaveScene(key))
    except DatabaseError:
        logger.log_trace()  # The move stands, and a storyteller can still +battle/remove them.
        return
    if current_thread() is main_thread():
        announce(result, room)
    else:  # The admin is deleting them.
        announce_from_thread(result, room.id)
