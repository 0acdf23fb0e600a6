"""What the Portal does as it starts."""

from functools import lru_cache
from pathlib import Path

from django.conf import settings
from evennia.server.portal.service import EvenniaPortalService
from evennia.utils.text2html import TextToHTMLparser

from scion.server.launcher.folder import GameFolder
from scion.server.launcher.processes import SERVER


def start_plugin_services(portal: EvenniaPortalService) -> None:
    # On a reload it is the Portal that starts the new Server.
    portal.server_twistd_cmd = SERVER.command(GameFolder(Path(settings.GAME_DIR)))
    # Everyone in a room is sent the same text, which is slow to turn into HTML.
    TextToHTMLparser.parse = lru_cache(maxsize=16)(TextToHTMLparser.parse)
