"""The complete game's settings, for tests that run inside pytest's own process."""

import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from scion.server.launcher.folder import GameFolder
from tests.harness.databases import POSTGRESQL_URL

_folder = TemporaryDirectory(prefix="scion-tests-")
GameFolder(Path(_folder.name)).create()

os.environ["DATABASE_URL"] = POSTGRESQL_URL or "sqlite://:memory:"

with chdir(_folder.name):  # Evennia finds the game from the working directory.
    from scion.server.settings.game import *  # noqa: F403

TEST_ENVIRONMENT = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
