"""What the Server does as it starts."""

import gc
import signal
from collections.abc import Callable
from pathlib import Path

import evennia
from django.conf import settings
from django.db import DatabaseError
from evennia.server.signals import SIGNAL_ACCOUNT_POST_CREATE
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.task import LoopingCall

from scion.server.game import tuning
from scion.server.game.database import check_before_next_query
from scion.server.game.starting_room import keep_out_until_connected
from scion.server.launcher.folder import GameFolder
from scion.server.launcher.pulse import PULSE, WELL
from scion.server.settings import game as defaults
from scion.world.models import Game


def at_server_init() -> None:
    tuning.install()
    SIGNAL_ACCOUNT_POST_CREATE.connect(keep_out_until_connected)


def at_server_start() -> None:
    # `scion stop` and `scion reload` send signals, which work whatever has become of the settings.
    _on_signal(signal.SIGTERM, lambda: evennia.EVENNIA_SERVER_SERVICE.shutdown(mode="shutdown"))
    _on_signal(signal.SIGHUP, evennia.SESSION_HANDLER.portal_restart_server)
    _on_signal(PULSE, _answer_pulse)
    gc.freeze()  # Or a full collection would go through all that is loaded, and hold everyone up.
    LoopingCall(check_before_next_query).start(1)  # For what Evennia does by the clock.
    if settings.SCION_DICE != defaults.SCION_DICE:
        logger.log_warn(f"Dice come from {settings.SCION_DICE}, not from the operating system.")


def _answer_pulse() -> None:
    """The game's own thread tries its database, and says how that went."""
    try:
        Game.objects.exists()
        answer = WELL
    except DatabaseError as error:
        answer = f"its database failed: {error}"
    GameFolder(Path(settings.GAME_DIR)).pulse_file.write_text(answer)


def _on_signal(number: signal.Signals, action: Callable[[], object]) -> None:
    # The reactor runs the action between commands, never in the middle of one.
    def run() -> None:
        check_before_next_query()
        action()

    signal.signal(number, lambda *_: reactor.callFromThread(run))
