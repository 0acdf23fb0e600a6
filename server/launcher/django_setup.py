"""Point this process at a game. Both functions change the working directory to its folder."""

import os
import sys
import traceback
from importlib import import_module

import django
import evennia
from click import ClickException

from scion.server.launcher.folder import GameFolder

SETTINGS_MODULE = "server.conf.settings"


def load_settings(folder: GameFolder) -> None:
    """Enough to read settings and reach the database, even a damaged one."""
    folder.require_game()
    os.chdir(folder.path)  # Evennia finds the game from the working directory.
    sys.path.insert(0, str(folder.path))
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS_MODULE
    try:
        import_module(SETTINGS_MODULE)
    except Exception as error:
        cause = "".join(traceback.format_exception(error, limit=-1)).rstrip()
        raise ClickException(f"{folder.settings_file} does not load.\n{cause}") from error


def set_up_django(folder: GameFolder) -> None:
    """Make the game's models and typeclasses usable. Import them after calling this."""
    load_settings(folder)
    django.setup()
    evennia._init()
