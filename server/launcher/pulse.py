"""Asking a running game how it is. A process and an open port prove little."""

import signal
from contextlib import suppress

import psutil
from click import ClickException

from scion.server.launcher.folder import GameFolder
from scion.server.launcher.processes import SERVER
from scion.server.launcher.waiting import PATIENCE_SECONDS, wait_until

PULSE = signal.SIGURG
"""A Server that is not yet ready ignores it."""
WELL = "well"


def require_well(folder: GameFolder, seconds: float = PATIENCE_SECONDS) -> None:
    def answer() -> str:
        with suppress(FileNotFoundError):
            return folder.pulse_file.read_text()
        if server := SERVER.find(folder):
            with suppress(psutil.NoSuchProcess):
                server.send_signal(PULSE)
        return ""

    folder.pulse_file.unlink(missing_ok=True)
    silence = f"The game does not answer. Its logs are in {folder.logs}."
    if (said := wait_until(answer, failure=silence, seconds=seconds)) != WELL:
        raise ClickException(f"The game is up, but {said.strip()}")
