"""Storage that loses nothing: SQLite, or the database that DATABASE_URL names.

A game that has Scion as a plug-in adds `from scion.server.settings.database import *`.
"""

import os
from urllib.parse import quote

import dj_database_url
from django.db import connections
from evennia import settings_default

__all__ = ["DATABASES", "SQLITE3_PRAGMAS"]

_sqlite_url = "sqlite:///" + quote(settings_default.DATABASES["default"]["NAME"])

DATABASES = {"default": dj_database_url.parse(os.environ.get("DATABASE_URL") or _sqlite_url)}

if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        # The game and the admin's threads queue for the write lock instead of failing on it.
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    }
else:
    # The game has one thread, which a lock that is never released would stop for ever.
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("options", "-c lock_timeout=10s")

# Evennia's own would turn `synchronous` off again.
SQLITE3_PRAGMAS = ()

# Evennia connects before twistd forks, and a fork loses SQLite's file locks. The next program to
# open the database would think itself alone, and delete the write-ahead log from under the game.
os.register_at_fork(before=connections.close_all)
