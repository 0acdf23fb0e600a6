"""Migrated databases, kept between test runs, to spare each game the migrations."""

import fcntl
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from tests.harness.databases import POSTGRESQL_URL

REPOSITORY = Path(__file__).parents[2]
CACHE = REPOSITORY / ".harness_cache"

# What a first start's database is made from.
SOURCES = [
    "world/migrations/*.py",
    "server/settings/*.py",
    "server/launcher/first_start.py",
    "server/game/starting_room.py",
    "tests/harness/*game.py",
]


def template_file(name, make):
    """The file that `make(file)` writes. Of all who ask at once, one makes it."""
    CACHE.mkdir(exist_ok=True)
    template = CACHE / f"{name}-{_edition()}.backup"
    with template.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not template.exists():
            draft = template.with_suffix(".draft")
            draft.unlink(missing_ok=True)
            make(draft)
            draft.rename(template)
    return template


def _edition():
    files = sorted(file for pattern in SOURCES for file in REPOSITORY.glob(pattern))
    digest = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
    engine = "postgresql" if POSTGRESQL_URL else "sqlite"
    return f"{engine}-{version('evennia')}-{version('django')}-{digest}"
