"""The character typeclass, and a mixin that adds Scion to a host game's own characters."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

from django.utils import timezone
from evennia.objects.objects import DefaultCharacter
from evennia.utils.ansi import strip_ansi

from scion.rules.values.limits import MAX_LABEL
from scion.typeclasses.handler import ScionHandler
from scion.world.runtime import login_notices
from scion.world.runtime.background import hold_next_line, retry_while_busy
from scion.world.runtime.feeds import note_arrival, note_change
from scion.world.runtime.lifecycle import (
    clear_seen_notices,
    leave_scenes,
    note_absence,
    on_enter_room,
    on_leave_room,
    report_working_powers,
    room_of,
    sync_name,
)
from scion.world.runtime.looking import npcs_seen_in
from scion.world.runtime.masks import as_strangers_see
from scion.world.runtime.messaging import is_staff, tell
from scion.world.runtime.reserved_names import why_name_is_taken
from scion.world.runtime.scene_moves import WITH_THE_SCENE
from scion.world.store import key_of, present_in, reading, writing
from scion.world.storytelling import recording
from scion.world.storytelling.rooms import stored_table
from scion.world.text.cleaning import printable
from scion.world.text.margin import off_the_margin
from scion.world.text.storytelling.logs import recording_notice
from scion.world.text.storytelling.membership import awaiting_elsewhere
from scion.world.text.storytelling.speech import said


class ScionCharacterMixin:
    """Adds `.scion` and the scene hooks. List it before the game's own base class."""

    @property
    def scion(self) -> ScionHandler:
        return ScionHandler(self)

    def at_post_puppet(self, **kwargs: Any) -> None:
        super().at_post_puppet(**kwargs)  # type: ignore[misc]
        on_enter_room(self, room_of(self))
        _warn_of_recording(self)
        tell(self, login_notices.reminders(self))
        clear_seen_notices(self, timezone.now())
        if is_staff(self):
            report_working_powers()
        note_arrival(room_of(self))

    def at_post_unpuppet(
        self: Any, account: Any = None, session: Any = None, **kwargs: Any
    ) -> None:
        super().at_post_unpuppet(account, session, **kwargs)  # type: ignore[misc]
        if session:
            clear_seen_notices(self, datetime.fromtimestamp(session.cmd_last, UTC))
        if not self.sessions.count():
            note_absence(self, room_of(self))

    def at_post_move(self: Any, source_location: Any, *args: Any, **kwargs: Any) -> None:
        super().at_post_move(source_location, *args, **kwargs)  # type: ignore[misc]
        if source_location is self.location:
            return
        note_change(source_location, self.location)
        if kwargs.get("move_type") != WITH_THE_SCENE:
            _step_out(self, source_location)
        elif key_of(self) in reading(self.location).table.company:
            return
        on_enter_room(self, self.location)
        _warn_of_recording(self)
        if self.location and stored_table(self.location.id).scene:
            tell(self, login_notices.unread_poses(self))

    def at_look(self, target: Any, **kwargs: Any) -> Any:
        seen = super().at_look(target, **kwargs)  # type: ignore[misc]
        npcs = npcs_seen_in(target, self)
        return f"{seen}\n{npcs}|n" if npcs else seen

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
        self.ndb.scion_saying = True
        try:
            return super().at_say(message, msg_self, msg_location, receivers, *args, **kwargs)  # type: ignore[misc]
        finally:
            self.ndb.scion_saying = False

    def at_msg_send(self: Any, text: Any = None, to_obj: Any = None, **kwargs: Any) -> Any:
        # A pose has no hook of its own. It goes to all in the room, and so once to its poser.
        # So does the say of the rpsystem contrib.
        match text:
            case (str(pose), {"type": "pose" | "say"}) if (
                to_obj is self and not self.ndb.scion_saying
            ):
                _record(self, pose)
        return super().at_msg_send(text=text, to_obj=to_obj, **kwargs)  # type: ignore[misc]

    def at_rename(self, oldname: str, newname: str) -> None:
        super().at_rename(oldname, newname)  # type: ignore[misc]
        sync_name(self)

    def at_object_delete(self: Any) -> bool:
        allowed = super().at_object_delete()  # type: ignore[misc]
        if allowed:
            leave_scenes(self)
        return allowed


class ScionCharacter(ScionCharacterMixin, DefaultCharacter):
    """The complete game's character."""

    default_description = "You see nothing special."

    @classmethod
    def validate_name(cls, name: str, account: Any = None) -> str | None:
        return why_name_is_taken(name) if account else None

    def get_search_query_replacement(self, searchdata: Any, **kwargs: Any) -> Any:
        # A whole paste is slow to search for, and can be more than SQLite will take.
        short = searchdata[:MAX_LABEL] if isinstance(searchdata, str) else searchdata
        return super().get_search_query_replacement(short, **kwargs)


def _record(character: Any, marked_up: str) -> None:
    room, unsaved = character.location, "The game could not save that in the scene's log."

    def save() -> None:
        if room and stored_table(room.id).scene:
            text = off_the_margin(printable(as_strangers_see(character, strip_ansi(marked_up))))
            with writing(room, character, wait_for_lock=False) as store:
                if store.table.scene and text.strip():
                    recording.add_pose(store.table, key_of(character), text, present_in(room))

    saving = retry_while_busy(
        save, partial(tell, character, [f"{unsaved} Tell staff if it lasts."])
    )
    hold_next_line(character.sessions.all(), saving)


def _step_out(character: Any, room: Any) -> None:
    on_leave_room(character, room)
    if room and stored_table(room.id).scene:
        table, key = reading(room).table, key_of(character)
        tell(character, awaiting_elsewhere(table, room.name, key))


def _warn_of_recording(character: Any) -> None:
    if log := recording.running_log(character.location):
        tell(character, [recording_notice(str(log))])
