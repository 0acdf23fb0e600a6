"""Sessions take turns, so that one player's many lines do not go before another's one."""

from collections import deque
from collections.abc import Callable
from typing import Any

from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.defer import Deferred, succeed

from scion.typeclasses.group_commit import GROUP_COMMIT

MOST_WAITING = 1000
AT_A_TIME = 25
"""Lines. After so many their answers are sent, and the database's lock is free for the admin."""


class Turns:
    """Each session's input is taken in order, and each line once the last has had its answer."""

    def __init__(self, take: Callable[..., None]) -> None:
        self._take = take
        self._waiting: dict[int, deque[dict[str, Any]]] = {}
        self._ready: deque[Any] = deque()
        self._resuming: Any = None

    def add(self, session: Any, message: dict[str, Any]) -> None:
        if (queue := self._waiting.get(session.sessid)) is None:
            self._waiting[session.sessid] = deque([message])
            self._ready.append(session)
        elif len(queue) < MOST_WAITING:
            queue.append(message)
        else:
            session.msg("Too many of your lines are waiting, so that one was dropped.")

    def take_some(self) -> None:
        with GROUP_COMMIT.gathering():
            for _ in range(min(AT_A_TIME, len(self._ready))):
                self._take_line(self._ready.popleft())
        self._resume_soon()

    def finish_round(self) -> None:
        """Take a line from everyone who is ready now."""
        for _ in range(0, len(self._ready), AT_A_TIME):
            self.take_some()

    def _take_line(self, session: Any) -> None:
        try:
            self._take(session, **self._waiting[session.sessid].popleft())
        except Exception:
            logger.log_trace()
        answering: Deferred = vars(session).pop("answering", None) or succeed(None)
        answering.addBoth(lambda _: self._answered(session))

    def _answered(self, session: Any) -> None:
        if self._waiting[session.sessid]:
            self._ready.append(session)
            self._resume_soon()
        else:
            del self._waiting[session.sessid]

    def _resume_soon(self) -> None:
        if self._ready and not (self._resuming and self._resuming.active()):
            self._resuming = reactor.callLater(0, self.take_some)
