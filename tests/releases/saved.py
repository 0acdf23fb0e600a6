"""The games that releases have saved: as a real game again, or as bare documents."""

import lzma
import re
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tests.harness.game import empty_game
from tests.harness.reading import ticks
from tests.releases.screens import SHEET, lacks, number, values

HERE = Path(__file__).parent
FIRST = "0.1.0"
EVERY_KIND = "0.1.0-every-kind"
SECOND = "0.2.0"
THIRD = "0.3.0"
HIDDEN = ("Hrym", "Shade")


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


def assert_shown_again(release, players):
    """Each screen that was kept beside the game still has its values, whatever its wording."""
    for screen in (HERE / f"{release}.txt").read_text(encoding="utf-8").split("\n\n"):
        name, line, seen = re.fullmatch(r"(\w+)> (.*?)\n(.*)", screen, re.DOTALL).groups()
        shown = players[name].send(line)
        match line.split()[0]:
            case "+why":
                assert number(shown) == number(seen), shown
                assert not lacks(shown, values(seen)), shown
            case "+battle":
                assert ticks(seen).items() <= ticks(shown).items(), shown
                assert not lacks(shown, values(seen)), shown
                assert [one in shown for one in HIDDEN] == [one in seen for one in HIDDEN], shown
            case "+sheet" | "+adps":
                assert not lacks(shown, values(seen, SHEET)), shown
            case _:  # These have no fixed phrases.
                assert {*re.findall(r"\d+", seen)} <= {*re.findall(r"\d+", shown)}, shown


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
