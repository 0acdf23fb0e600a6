"""Forecasts in the game: one at a time, in another process; and the latest of each room."""

import sys
from contextlib import suppress
from math import ceil
from subprocess import PIPE, Popen, TimeoutExpired
from time import time
from typing import Any, NamedTuple

from evennia.utils import logger
from msgspec import json
from twisted.internet import reactor
from twisted.internet.defer import Deferred, DeferredLock
from twisted.internet.threads import deferToThread
from twisted.python.failure import Failure

from scion.rules import Refusal, Table, User
from scion.rules.forecast.lineup import Lineup, must_be_allowed_forecast
from scion.rules.forecast.sampling import RUNS
from scion.rules.forecast.summary import Forecast
from scion.rules.forecast.tuning import Goal, Tuning
from scion.world import forecaster
from scion.world.forecaster import SECONDS, SECONDS_TO_ANSWER, SECONDS_TO_TUNE
from scion.world.runtime.feeds import note_change
from scion.world.runtime.messaging import tell
from scion.world.store import key_of
from scion.world.text.tuning import answer_document

BEGUN = "Playing the fight out. The forecast follows within {} seconds."
BUSY = "Another forecast is being worked out. Ask again in {} seconds."
FAILED = "The forecast could not be finished. Try again, and tell staff if it lasts."


class Latest(NamedTuple):
    forecast: Forecast
    stale: bool
    """Whether the battle, or someone in it, has changed since the forecast was made."""


class _Kept(NamedTuple):
    forecast: Forecast
    opened: int | None
    state: int


_ONE_AT_A_TIME = DeferredLock()
_running: list[Popen] = []
_due: list[float] = []
"""The time by which the running forecast will have answered."""
_kept: dict[tuple[int, str], _Kept] = {}
"""The latest forecasts, by room id and the key of whoever asked."""


def latest_forecast(room_id: int, table: Table, user: User) -> Latest | None:
    """Return the user's last forecast of this fight. Staff fall back on the storyteller's."""
    askers = [user.key, table.storyteller or ""] if user.staff else [user.key]
    for asker in askers:
        if (kept := _kept.get((room_id, asker))) and kept.opened == table.opened:
            with suppress(Refusal):
                must_be_allowed_forecast(user, table, table.players)
                return Latest(kept.forecast, kept.state != _state_of(table))
    return None


def start_forecast(
    caller: Any, room: Any, table: Table, lineup: Lineup, goal: Goal | None = None
) -> None:
    """Start a forecast or a tuning in the background, and send the caller its answer."""
    if _ONE_AT_A_TIME.locked:
        raise Refusal(BUSY.format(max(1, ceil(_due[0] - time()))))
    seconds = SECONDS_TO_TUNE if goal else SECONDS
    question = forecaster.Question(lineup, goal, RUNS, time(), seconds - SECONDS_TO_ANSWER)
    _due[:] = [question.asked + seconds]

    def deliver(encoded: bytes) -> None:
        answer = json.decode(encoded, type=forecaster.Answer)
        if isinstance(answer, str):
            return tell(caller, [answer])
        made = answer.forecast if isinstance(answer, Tuning) else answer
        _kept[room.id, key_of(caller)] = _Kept(made, table.opened, _state_of(table))
        tell(caller, answer_document(answer))
        note_change(room)
        return None

    def fail(failure: Failure) -> None:
        was_stopped = failure.check(ChildProcessError) and not _running
        if not was_stopped:
            logger.log_err(f"A forecast failed. {failure.getErrorMessage()}")
        tell(caller, [FAILED])

    tell(caller, [BEGUN.format(seconds)])
    working = _ONE_AT_A_TIME.run(in_another_process, json.encode(question))
    working.addCallback(deliver).addErrback(fail)


def in_another_process(question: bytes) -> Deferred:
    """Run a forecast in a new process. A fork would share the game's sockets and locks."""
    # With -P, nothing in a host game's folder can be taken for a module of ours.
    process = Popen(
        [sys.executable, "-P", "-m", forecaster.__name__], stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    _running[:] = [process]

    def converse() -> bytes:
        with process:
            try:
                answer, errors = process.communicate(question, _due[0] - time())
            except TimeoutExpired:
                process.kill()
                raise
        if process.returncode:
            raise ChildProcessError(f"Exit {process.returncode}: {errors.decode(errors='replace')}")
        return answer

    return deferToThread(converse)


def stop_forecast() -> None:
    """End the running forecast, if any. Its asker is told, while the game can still tell them."""
    while _running:
        _running.pop().kill()  # It does nothing to one that has ended.


reactor.addSystemEventTrigger("before", "shutdown", stop_forecast)


def _state_of(table: Table) -> int:
    """Hash everything that a forecast depends on, to tell when it has gone stale."""
    people = {key: table[key] for key in sorted({*table.players, *table.npcs})}
    line = table.positions, table.spots
    return hash(json.encode((table.battle, table.house, table.room_dice, line, people)))
