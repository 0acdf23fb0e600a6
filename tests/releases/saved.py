"""The games that releases have saved: as a real game again, or as bare documents."""

import lzma
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tests.harness.game import empty_game

HERE = Path(__file__).parent
FIRST = "0.1.0"
EVERY_KIND = "0.1.0-every-kind"


def recorded(name):
    """What the release itself made of a saved game."""
    return yaml.safe_load((HERE / f"{name}.values.yaml").read_text(encoding="utf-8"))


@contextmanager
def restored(name):
    with _unpacked(name) as backup, empty_game() as game:
        game.init()
        game.scion("restore", backup)
        game.scion("start")
        yield game


def documents(name, model):
    """One table's JSON, just as the release wrote it."""
    with _unpacked(name) as backup, closing(sqlite3.connect(backup)) as database:
        return [text for (text,) in database.execute(f"SELECT document FROM scion_{model}")]


@contextmanager
def _unpacked(name):
    with TemporaryDirectory() as folder:
        backup = Path(folder, "game.backup")
        backup.write_bytes(lzma.decompress((HERE / f"{name}.backup.xz").read_bytes()))
        yield backup
