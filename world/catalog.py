"""This game's tables: the built-in ones, its own files, and rows kept in the database."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from django.conf import settings
from evennia.utils import logger

from scion.rules.notation.loading import (
    builtin_catalog,
    load_files,
    load_folder,
    read_table_file,
    table_files,
)
from scion.rules.notation.powers import with_table_uses
from scion.rules.state import Catalog, Character
from scion.rules.state.powers import Power
from scion.rules.values import Refusal
from scion.world import sql
from scion.world.models import TableRow


@cache
def load_catalog() -> Catalog:
    """Return the tables that come from files, which are read once."""
    if folder := getattr(settings, "SCION_DATA_DIR", None):
        return load_folder(Path(folder), builtin_catalog())
    paths = filter(_holds_our_tables, table_files(Path(settings.GAME_DIR, "data")))
    return load_files(paths, builtin_catalog())


def _holds_our_tables(path: Path) -> bool:
    """Tell Scion's table files from other files in a host game's `data` folder."""
    try:
        read_table_file(path)
    except Refusal as refusal:
        logger.log_warn(f"Scion passes over a file that does not hold its tables. {refusal}")
        return False
    return True


def full_catalog(owner: str = "") -> Catalog:
    """Return the tables with the database's rows added, and then `owner`'s own rows."""
    rows = TableRow.objects.filter(owner__in={"", owner}).order_by("owner")
    return _with_rows(rows.values_list("table", "name", "text"))


def store_row(table: str, name: str, text: str, owner: str) -> None:
    TableRow.objects.update_or_create(table=table, name=name, owner=owner, defaults={"text": text})


def delete_row(table: str, name: str, owner: str) -> bool:
    deleted, _ = TableRow.objects.filter(table=table, name=name, owner=owner).delete()
    return bool(deleted)


def power_rows() -> tuple[tuple[str, str, str], ...]:
    """Return every row in the database that a power's entry can depend on."""
    tables = ("powers", "conditions", "pantheons")
    rows = 'SELECT "table", name, text FROM scion_tablerow WHERE owner = \'\' AND "table" IN'
    return tuple(map(tuple, sql.select(f"{rows} ({sql.places(tables)})", *tables)))


def with_current_powers(character: Character, rows: tuple[tuple[str, str, str], ...]) -> Character:
    """Update the powers that a character took by name to match the table's entries."""
    sheet = character.sheet
    powers = {
        name: current_power(name, power.source, power.level, rows) or power.but(from_table=False)
        if power.follows_table
        else power
        for name, power in sheet.powers.items()
    }
    return character if powers == sheet.powers else character.but(sheet=sheet.but(powers=powers))


@lru_cache(maxsize=1024)
def current_power(
    name: str, source: str, level: int, rows: tuple[tuple[str, str, str], ...]
) -> Power | None:
    """Return what the table makes of a power that was taken by name, if it has an entry."""
    with suppress(Refusal):  # A file that the entry built on may have changed.
        power = with_table_uses(name, Power(source=source, level=level), _with_rows(rows))
        return power if power.from_table else None
    return None


def _with_rows(rows: Iterable[tuple[str, str, str]]) -> Catalog:
    tables: dict[str, dict] = defaultdict(dict)
    for table, name, text in rows:
        tables[table][name] = text
    return load_catalog().extended(Catalog(**tables))  # type: ignore[arg-type]
