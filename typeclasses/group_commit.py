"""Rolls that arrive together are saved in one transaction, and so wait for the disk only once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from twisted.internet.defer import Deferred, maybeDeferred

from scion.rules import Refusal
from scion.world.store import writing

Show = Callable[[], Any]


class _Member(NamedTuple):
    save: Callable[[], Show]
    alone: Show
    done: Deferred


class GroupCommit:
    def __init__(self) -> None:
        self._members: list[_Member] = []
        self._gathering = False

    @contextmanager
    def gathering(self) -> Iterator[None]:
        self._gathering = True
        try:
            yield
        finally:
            self._gathering = False
            self._commit()

    def add(self, save: Callable[[], Show], alone: Show) -> Any:
        """`save` shows nothing, and gives what does. `alone` does both, and meets any failure."""
        if not self._gathering:
            return alone()
        self._members.append(_Member(save, alone, Deferred()))
        return self._members[-1].done

    def _commit(self) -> None:
        members, self._members = self._members, []
        saved = _saved_together(members) if len(members) > 1 else {}
        for member in members:
            maybeDeferred(saved.get(member, member.alone)).chainDeferred(member.done)


def _saved_together(members: list[_Member]) -> dict[_Member, Show]:
    saved = {}
    try:
        with writing(None, patient=False):
            for member in members:
                with suppress(Refusal):
                    saved[member] = member.save()
    except Exception:  # Nothing is saved, and whoever caused it meets it again alone.
        return {}
    return saved


GROUP_COMMIT = GroupCommit()
