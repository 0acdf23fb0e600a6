"""Storage that loses nothing: SQLite, or the database that DATABASE_URL names, or last named.

A game that has Scion as a plug-in adds `from scion.server.settings.database import *`.
"""

import os
from pathlib import Path
from urllib.parse import quote

import dj_database_url
from django.db import connections
from evennia import settings_default

from scion.server.launcher.folder import GameFolder

__all__ = ["DATABASES", "SQLITE3_PRAGMAS"]

_sqlite_url = "sqlite:///" + quote(settings_default.DATABASES["default"]["NAME"])

_url = GameFolder(Path(settings_default.GAME_DIR)).database_url or _sqlite_url
DATABASES = {"default": dj_database_url.parse(_url, conn_health_checks=True)}

if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        # The game and the admin's threads queue for the write lock instead of failing on it.
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    }
else:
    # The game has one thread, which a lock that is never released would stop for ever.
    _options = DATABASES["default"].setdefault("OPTIONS", {})
    _options.setdefault("options", "-c lock_timeout=10s")
    _options.setdefault("connect_timeout", 2)
    # Django would tell these to the driver, but not to pg_dump.
    for _name in _options.keys() & {"host", "port", "user", "password"}:
        DATABASES["default"][_name.upper()] = _options.pop(_name)  # type: ignore[literal-required]

# Evennia's own would turn `synchronous` off again.
SQLITE3_PRAGMAS = ()

# Evennia connects before twistd forks, and a fork loses SQLite's file locks. The next program to
# open the database would think itself alone, and delete the write-ahead log from under the game.
os.register_at_fork(before=connections.close_all)
