"""Plain SQL, for the few statements that every command runs.

The ORM takes several times as long to compose one of them as the database takes to run it.
"""

from collections.abc import Sequence, Sized
from typing import Any

from django.db import connection


def select(statement: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall()


def select_for_update(statement: str) -> list[Any]:
    """SQLite has no such clause: its transactions lock the whole database."""
    return select(statement + " FOR UPDATE" * connection.features.has_select_for_update)


def insert(table: str, rows: Sequence[dict[str, Any]]) -> None:
    """The rows name the same columns in the same order, and hold what the database takes as is."""
    if rows:
        statement = f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({places(rows[0])})"
        with connection.cursor() as cursor:
            cursor.executemany(statement, [tuple(row.values()) for row in rows])


def places(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))
