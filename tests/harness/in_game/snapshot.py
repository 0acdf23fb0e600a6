"""Puts a running game back as it was, far sooner than another could start."""

import pickle
import sys
from pathlib import Path

import evennia
from django.apps import apps
from django.core.cache import caches
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from evennia.utils.idmapper.models import SharedMemoryModel

FILE = Path("snapshot.pickle")  # A file outlives reloads and restarts.


def save():
    rows = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {table}")
            rows[table] = cursor.fetchall()
    FILE.write_bytes(pickle.dumps(rows))


def rewind(sparing):
    for session in list(evennia.SESSION_HANDLER.values()):
        if session is not sparing:
            evennia.SESSION_HANDLER.disconnect(session)
    _replace_rows(pickle.loads(FILE.read_bytes()))
    forget_objects()
    for cache in caches.all():
        cache.clear()


def forget_objects():
    """Evennia's own `flush_cache` spares some, and then spends long collecting garbage."""
    reviews = sys.modules.get("scion.world.staff.reviews")
    for memory in ("_sheets", "_told_of_changes", "_requests") if reviews else ():
        getattr(reviews, memory).clear()
    for model in apps.get_models():
        if issubclass(model, SharedMemoryModel):
            model.flush_instance_cache(force=True)


@transaction.atomic
def _replace_rows(saved):
    sql = connection.ops
    models = [*apps.get_models(include_auto_created=True), MigrationRecorder.Migration]
    sql.execute_sql_flush(sql.sql_flush(no_style(), list(saved), reset_sequences=True))
    with connection.cursor() as cursor:
        for table, rows in saved.items():
            if rows:
                values = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f"INSERT INTO {table} VALUES ({values})", rows)
        for statement in sql.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
