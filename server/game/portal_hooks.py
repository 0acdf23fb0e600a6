"""What the Portal does as it starts."""

from pathlib import Path

from django.conf import settings
from evennia.server.portal.service import EvenniaPortalService

from scion.server.launcher.folder import GameFolder
from scion.server.launcher.processes import SERVER


def start_plugin_services(portal: EvenniaPortalService) -> None:
    # On a reload it is the Portal that starts the new Server.
    portal.server_twistd_cmd = SERVER.command(GameFolder(Path(settings.GAME_DIR)))
