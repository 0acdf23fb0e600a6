"""Tests use SQLite, unless TEST_DATABASE_URL names a PostgreSQL server that they may fill."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

POSTGRESQL_URL = os.environ.get("TEST_DATABASE_URL")
SQLITE_FILE = "server/evennia.db3"


@contextmanager
def empty_database():
    """Yield a DATABASE_URL. An empty one means the SQLite file in the game's folder."""
    if not POSTGRESQL_URL:
        yield ""
        return
    name = f"scion_{uuid4().hex}"
    server = urlsplit(POSTGRESQL_URL)
    with psycopg.connect(POSTGRESQL_URL, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{server.scheme}://{server.netloc}/{name}?{server.query}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def load_backup(backup, game):
    """Fill a game's empty database, without the second that `scion restore` takes to load."""
    if url := game.environment["DATABASE_URL"]:
        subprocess.run(["pg_restore", "--no-owner", f"--dbname={url}", backup], check=True)
    else:
        shutil.copy(backup, game.folder.path / SQLITE_FILE)
