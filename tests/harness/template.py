"""Where a migrated database is kept between test runs, to spare each game the migrations."""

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
    "tests/harness/game.py",
]


def template_file():
    files = sorted(file for pattern in SOURCES for file in REPOSITORY.glob(pattern))
    digest = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
    engine = "postgresql" if POSTGRESQL_URL else "sqlite"
    CACHE.mkdir(exist_ok=True)
    return CACHE / f"{engine}-{version('evennia')}-{version('django')}-{digest}.backup"
