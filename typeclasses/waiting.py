"""Waiting without holding up the game's one thread: for the database, or for slow work."""

from collections.abc import Callable, Iterable
from time import monotonic
from typing import Any

from django.db import DatabaseError, connection
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.defer import Deferred, DeferredLock
from twisted.internet.task import deferLater
from twisted.internet.threads import deferToThread

from scion.world.store import Busy

LONGEST_PAUSE_SECONDS = 0.25

# Threads share the interpreter with the game, so more than one at a time would slow play.
_ONE_THREAD = DeferredLock()


def aside(work: Callable[[], Any]) -> Deferred:
    """Do slow work in another thread. It may not touch Evennia or the database."""
    return _ONE_THREAD.run(deferToThread, work)


def once_free(attempt: Callable[[], Any], failed: Callable[[], None]) -> Any:
    """Make an attempt; and if the database is busy or away, make it again for a while."""
    start = monotonic()
    patience = connection.settings_dict["OPTIONS"].get("timeout", 10)

    def again() -> Any:
        try:
            return attempt()
        except DatabaseError as error:
            if connection.connection and not (connection.in_atomic_block or connection.is_usable()):
                connection.close()  # The next query makes a new one.
            waited = monotonic() - start
            if isinstance(error, Busy) and waited < patience and reactor.running:
                return deferLater(reactor, min(waited / 4, LONGEST_PAUSE_SECONDS), again)
            logger.log_trace()
            return failed()

    return again()


def hold_next_line(sessions: Iterable[Any], outcome: Any) -> None:
    """What the typist types next waits for an answer that is still to come."""
    if isinstance(outcome, Deferred):
        outcome.addErrback(lambda failure: logger.log_err(failure.getTraceback()))
        for session in sessions:
            session.answering = outcome
