import gc
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import evennia
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone
from evennia.server.signals import (
    SIGNAL_ACCOUNT_POST_CREATE,
    SIGNAL_ACCOUNT_POST_LOGIN,
    SIGNAL_ACCOUNT_POST_LOGOUT,
)
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.task import LoopingCall

from scion.server.game import patches
from scion.server.game.database import check_before_next_query
from scion.server.game.starting_room import unplace_new_characters
from scion.server.launcher.folder import GameFolder
from scion.server.launcher.health_check import HEALTH_CHECK_SIGNAL, HEALTHY
from scion.server.settings import game as defaults
from scion.world.models import Game
from scion.world.runtime.background import run_in_thread, when_writable
from scion.world.runtime.forecasts import stop_forecast
from scion.world.runtime.logins import end_lapsed_logins, watch_login

DAY_SECONDS = 24 * 60 * 60


def at_server_init() -> None:
    # Commands cannot be imported as early as this module is.
    from scion.commands.mush.paging import note_unanswered_pages

    patches.install()
    # While another thread works, the game waits this long to go on after each query.
    sys.setswitchinterval(0.0002)
    gc.set_threshold(10_000)  # A command makes thousands of objects, and frees nearly all at once.
    SIGNAL_ACCOUNT_POST_LOGIN.connect(_watch_every_login)
    SIGNAL_ACCOUNT_POST_LOGIN.connect(_offer_a_character)
    SIGNAL_ACCOUNT_POST_LOGOUT.connect(note_unanswered_pages)
    SIGNAL_ACCOUNT_POST_CREATE.connect(unplace_new_characters)


def at_server_start() -> None:
    # `scion stop` and `scion reload` send signals, which work whatever has become of the settings.
    _on_signal(signal.SIGTERM, lambda: evennia.EVENNIA_SERVER_SERVICE.shutdown(mode="shutdown"))
    _on_signal(signal.SIGHUP, evennia.SESSION_HANDLER.portal_restart_server)
    _on_signal(HEALTH_CHECK_SIGNAL, _answer_health_check)
    gc.freeze()  # Otherwise a full collection would scan all that is loaded, and stall play.
    LoopingCall(check_before_next_query).start(1)  # For Evennia's timed tasks.
    LoopingCall(_clear_expired_logins).start(DAY_SECONDS)
    upkeep = evennia.EVENNIA_SERVER_SERVICE.maintenance_task
    upkeep.f = partial(when_writable, upkeep.f, lambda: None)
    # Another program may have changed a password. The sessions come back just after this hook.
    reactor.callLater(0, end_lapsed_logins)
    if settings.SCION_DICE != defaults.SCION_DICE:
        logger.log_warn(f"Dice come from {settings.SCION_DICE}, not from the operating system.")


def _offer_a_character(sender: Any, session: Any, **_: Any) -> None:
    if not (session.puppet or any(sender.characters)):
        session.msg("You have no character. To make one, type charcreate <name>, and then ic")


def _watch_every_login(session: Any, **_: Any) -> None:
    watch_login(session)


def _clear_expired_logins() -> None:
    def clear() -> None:  # Django's `clearsessions` would load each, to signal its deletion.
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM django_session WHERE expire_date < %s", [now])

    now = connection.ops.adapt_datetimefield_value(timezone.now())
    run_in_thread(clear).addErrback(logger.log_err)


def _answer_health_check() -> None:
    """Answer a health check: try the database on the main thread, and write the outcome."""
    try:
        Game.objects.exists()
        answer = HEALTHY
    except DatabaseError as error:
        answer = f"its database failed: {error}"
    GameFolder(Path(settings.GAME_DIR)).health_file.write_text(answer)


def _on_signal(number: signal.Signals, action: Callable[[], object]) -> None:
    # The reactor runs the action between commands, never in the middle of one.
    def run() -> None:
        check_before_next_query()
        action()

    signal.signal(number, lambda *_: reactor.callFromThread(run))


def at_server_stop() -> None:
    stop_forecast()
