"""Sessions take turns, so that one player's many lines do not go before another's one."""

from collections import deque
from collections.abc import Callable
from typing import Any

from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.defer import Deferred, succeed

MOST_WAITING = 1000


class Turns:
    """Each session's input is taken in order, and each line once the last has had its answer."""

    def __init__(self, take: Callable[..., None]) -> None:
        self._take = take
        self._waiting: dict[int, deque[dict[str, Any]]] = {}

    def add(self, session: Any, message: dict[str, Any]) -> None:
        if (queue := self._waiting.get(session.sessid)) is None:
            self._waiting[session.sessid] = deque([message])
            self._next(session)
        elif len(queue) < MOST_WAITING:
            queue.append(message)
        else:
            session.msg("Too many of your lines are waiting, so that one was dropped.")

    def _next(self, session: Any) -> None:
        queue = self._waiting[session.sessid]
        if not queue:
            del self._waiting[session.sessid]
            return
        try:
            self._take(session, **queue.popleft())
        except Exception:
            logger.log_trace()
        answering: Deferred = vars(session).pop("answering", None) or succeed(None)
        answering.addBoth(lambda _: reactor.callLater(0, self._next, session))
