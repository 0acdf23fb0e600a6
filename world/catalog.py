"""This game's tables: the built-in ones, its own files, and rows kept in the database."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from django.conf import settings

from scion.rules.notation.loading import builtin_catalog, load_folder
from scion.rules.state import Catalog
from scion.world.models import TableRow


@cache
def load_catalog() -> Catalog:
    """The tables that come from files, which are read once."""
    folder = getattr(settings, "SCION_DATA_DIR", Path(settings.GAME_DIR, "data"))
    return load_folder(Path(folder), builtin_catalog())


def full_catalog(owner: str = "") -> Catalog:
    """With the game's rows from the database, and over those one storyteller's own."""
    tables: dict[str, dict] = defaultdict(dict)
    rows = TableRow.objects.filter(owner__in={"", owner}).order_by("owner")
    for table, name, text in rows.values_list("table", "name", "text"):
        tables[table][name] = text
    return load_catalog().extended(Catalog(**tables))  # type: ignore[arg-type]


def keep_row(table: str, name: str, text: str, owner: str) -> None:
    TableRow.objects.update_or_create(table=table, name=name, owner=owner, defaults={"text": text})


def drop_row(table: str, name: str, owner: str) -> bool:
    deleted, _ = TableRow.objects.filter(table=table, name=name, owner=owner).delete()
    return bool(deleted)
