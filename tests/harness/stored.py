"""What a real game's database holds, read and locked from outside the game."""

import sqlite3
from contextlib import closing, contextmanager

import msgspec
import psycopg

from scion.rules import Character, Table
from scion.world.documents import CHARACTERS, RESULTS, ROOMS
from tests.harness.databases import SQLITE_FILE


def connect(game):
    url = game.environment["DATABASE_URL"]
    if url:
        return closing(psycopg.connect(url, autocommit=True))
    return closing(sqlite3.connect(game.folder.path / SQLITE_FILE, isolation_level=None))


def documents(game, model, key="id"):
    with connect(game) as database:
        return dict(database.execute(f"SELECT {key}, document FROM scion_{model} ORDER BY 1"))


def everything(game):
    keys = {"entry": "number", "sheet": "key", "room": "id", "game": "id"}
    return {model: documents(game, model, key) for model, key in keys.items()}


def journal(game):
    return {n: RESULTS.load(text) for n, text in documents(game, "entry", "number").items()}


def table(game):
    """The state of a game that has played in one room."""
    (room,) = documents(game, "room").values()
    sheets = documents(game, "sheet", "key")
    characters = {key: CHARACTERS.load(text) for key, text in sheets.items()}
    return ROOMS.load(room).table.but(characters=characters)


def replayed(results, names):
    """The table that the journal's changes make from blank sheets. Each must follow the last."""
    state = Table({key: Character(name) for key, name in names.items()})
    for result in results:
        assert _with(state, result.changes, "before") == state, f"a gap before #{result.number}"
        state = _with(state, result.changes, "after")
    return state


def _with(state, changes, side):
    document = msgspec.to_builtins(state)
    for change in changes:
        holder = document
        for name in change.path[:-1]:
            holder = holder.setdefault(name, {})
        value = getattr(change, side)
        if (place := change.place) is not None:
            whole = holder[change.path[-1]]
            value = [*whole[:place], *value, *whole[place + len(change.before) :]]
        holder[change.path[-1]] = value
        if holder[change.path[-1]] is msgspec.UNSET:
            del holder[change.path[-1]]
    return msgspec.convert(document, Table)


@contextmanager
def locked(game):
    """Hold the writers' lock, as another program might."""
    with connect(game) as database:
        database.execute("BEGIN")
        database.execute("UPDATE scion_game SET document = document")
        yield
