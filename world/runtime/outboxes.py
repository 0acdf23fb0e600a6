"""Keeps the text lately sent to a play page, since a link can be dead long before the game knows.

Each message bears a mark. A page that reconnects gives the last mark that reached it.
"""

from collections import deque
from datetime import datetime
from secrets import token_hex
from typing import Any

MOST_MESSAGES, MOST_CHARACTERS = 300, 60_000
MOST_OUTBOXES = 3
"""For each account. A page may reconnect, and be cut off again before it has caught up."""


class Outbox:
    def __init__(self, account: Any) -> None:
        self.closed: datetime | None = None
        self._name, self._count, self._size = token_hex(4), 0, 0
        self._kept: deque[dict[str, Any]] = deque()
        account.ndb.scion_outboxes = [*(account.ndb.scion_outboxes or ()), self][-MOST_OUTBOXES:]

    @property
    def mark(self) -> str:
        return f"{self._name}:{self._count}"

    def keep(self, text: tuple[Any, ...], options: Any) -> None:
        self._kept.append({"text": text, "options": options})
        self._count += 1
        self._size += len(text[0])
        while len(self._kept) > MOST_MESSAGES or self._size > MOST_CHARACTERS:
            self._size -= len(self._kept.popleft()["text"][0])

    def since(self, mark: str) -> tuple[list[dict[str, Any]], int] | None:
        """Return the messages after a mark, and how many more are gone. None if it is not ours."""
        name, _, number = mark.partition(":")
        if name != self._name or not (number.isdecimal() and len(number) < 10):
            return None
        unseen = max(0, self._count - int(number))
        messages = list(self._kept)[-unseen:] if unseen else []
        return messages, unseen - len(messages)
