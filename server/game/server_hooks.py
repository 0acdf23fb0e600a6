"""What the Server does as it starts."""

import signal
from collections.abc import Callable

import evennia
from django.conf import settings
from evennia.utils import logger
from twisted.internet import reactor

from scion.server.game import tuning
from scion.server.settings import game as defaults


def at_server_init() -> None:
    tuning.install()


def at_server_start() -> None:
    # `scion stop` and `scion reload` send signals, which work whatever has become of the settings.
    _on_signal(signal.SIGTERM, lambda: evennia.EVENNIA_SERVER_SERVICE.shutdown(mode="shutdown"))
    _on_signal(signal.SIGHUP, evennia.SESSION_HANDLER.portal_restart_server)
    if settings.SCION_DICE != defaults.SCION_DICE:
        logger.log_warn(f"Dice come from {settings.SCION_DICE}, not from the operating system.")


def _on_signal(number: signal.Signals, action: Callable[[], object]) -> None:
    # The reactor runs the action between commands, never in the middle of one.
    signal.signal(number, lambda *_: reactor.callFromThread(action))
