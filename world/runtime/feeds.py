"""Sends updates of the state of play to open pages and MUD clients.

A change only marks its room. Those who watch it are told a moment later, a few at a time, so a
command never waits for them, and a burst of results is told once.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from importlib import import_module
from time import monotonic
from typing import Any

import evennia
from django.dispatch import receiver
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_TYPED_OBJECT_POST_RENAME
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.defer import Deferred
from twisted.internet.task import deferLater

from scion.rules import Result
from scion.world.discovery import descendants
from scion.world.runtime.lifecycle import room_of
from scion.world.runtime.snapshots import RoomSnapshot
from scion.world.signals import result_delivered
from scion.world.store import object_id

PAUSE_SECONDS = 0.15
AT_A_TIME_SECONDS = 0.002
HANDSHAKE_SECONDS = 2.5

FEED_MODULE = "scion_feed_module"
"""The key in `server_data` for the module of a session's feed, to import after a reload."""


class News(IntEnum):
    NONE = 0
    RESULT = 1
    """A result that changed nothing, such as a plain roll."""
    CHANGE = 2


class Feed:
    """Sends one session the state of a room. Each subclass says which sessions it serves."""

    follows = News.CHANGE

    def __init__(self, session: Any) -> None:
        self.session = session
        self._told: dict[str, Any] = {}

    @classmethod
    def is_wanted_by(cls, session: Any) -> bool:
        return False

    @property
    def room(self) -> Any:
        return self.session.puppet and self.session.puppet.location

    def state(self, snapshot: RoomSnapshot) -> dict[str, Any]:
        """Return the state to send, as named parts that can change separately."""
        raise NotImplementedError

    def messages(self, parts: dict[str, Any]) -> dict[str, Any]:
        return parts

    def refresh(self, snapshot: RoomSnapshot) -> None:
        """Send the parts that have changed."""
        state, told = self.state(snapshot), self._told
        self._told = state
        if parts := {name: now for name, now in state.items() if (name, now) not in told.items()}:
            self.session.data_out(**self.messages(parts), options={"raw": True})


@cache
def once_an_update(question: Callable[..., Any], *details: Any) -> Any:
    """Return `question(*details)`, which many feeds ask, worked out once for each update."""
    return question(*details)


class _FeedUpdater:
    def __init__(self) -> None:
        self._news: dict[int | None, News] = {}
        self._running = False

    def note(self, room_id: int | None, news: News) -> None:
        self._news[room_id] = max(news, self._news.get(room_id, News.NONE))
        if not self._running:
            self._running = True
            Deferred.fromCoroutine(self._run())

    async def _run(self) -> None:
        while self._news:
            await deferLater(reactor, PAUSE_SECONDS)
            news, self._news = self._news, {}
            once_an_update.cache_clear()
            snapshots, rested = cache(RoomSnapshot), monotonic()
            for session in list(evennia.SESSION_HANDLER.values()):
                _refresh(session, news, snapshots)
                if monotonic() - rested > AT_A_TIME_SECONDS:
                    await deferLater(reactor, 0)
                    rested = monotonic()
        self._running = False


_UPDATER = _FeedUpdater()
_EVERYWHERE = None


def note_change(*rooms: Any) -> None:
    """Schedule an update of these rooms' feeds. It is safe to call from any thread."""
    for room in filter(None, rooms):
        reactor.callFromThread(_UPDATER.note, room.id, News.CHANGE)


def note_arrival(room: Any) -> None:
    """Update a room's feeds now and again soon, as a client may agree to GMCP after login."""
    note_change(room)
    reactor.callFromThread(reactor.callLater, HANDSHAKE_SECONDS, note_change, room)


def feed_of(session: Any) -> Feed | None:
    """Return a session's feed, creating it on first use because a reload loses the feeds."""
    if not session.ndb.scion_feed:
        if module := session.server_data.get(FEED_MODULE):
            import_module(module)
        wanted = (kind(session) for kind in descendants(Feed) if kind.is_wanted_by(session))
        session.ndb.scion_feed = next(wanted, None)
    return session.ndb.scion_feed


def _refresh(
    session: Any, news: dict[int | None, News], snapshots: Callable[[Any], RoomSnapshot]
) -> None:
    try:
        feed = feed_of(session)
        room = feed and feed.room
        if feed and room and (_EVERYWHERE in news or news.get(room.id, News.NONE) >= feed.follows):
            feed.refresh(snapshots(room))
    except Exception:
        logger.log_trace()


@receiver(result_delivered)
def _note_result(result: Result, room: Any, **_: Any) -> None:
    if room and room.id:
        _UPDATER.note(room.id, News.CHANGE if result.changes else News.RESULT)
    if any(change.path[0] == "house" for change in result.changes):
        _UPDATER.note(_EVERYWHERE, News.CHANGE)
    for number in filter(None, map(object_id, result.changed)):
        if elsewhere := room_of(ObjectDB.objects.get_id(number)):
            _UPDATER.note(elsewhere.id, News.CHANGE)


@receiver(SIGNAL_TYPED_OBJECT_POST_RENAME)
def _note_name(sender: Any, **_: Any) -> None:
    if isinstance(sender, ObjectDB):
        note_change(sender)
