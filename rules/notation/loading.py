"""Reading the tables from YAML files, and checking every row."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial, reduce
from pathlib import Path
from typing import Any

import msgspec
import yaml

from scion.rules.notation.characters import read_character, read_object
from scion.rules.notation.gear import find_item
from scion.rules.notation.gods import check_new_god, check_new_pantheon, read_god
from scion.rules.notation.hazards import read_hazard
from scion.rules.notation.mappings import TableLoader
from scion.rules.notation.modifiers import read_condition
from scion.rules.notation.pantheons import Pantheon, read_pantheon, write_pantheon
from scion.rules.notation.pools import PoolReader
from scion.rules.notation.powers import read_row
from scion.rules.notation.prices import read_price, read_tier
from scion.rules.notation.virtues import read_extremity
from scion.rules.state import Catalog
from scion.rules.values import Refusal, Unreadable

READERS: dict[str, Callable[[str, str, Catalog], object]] = {
    "pantheons": lambda _, row, catalog: read_pantheon(row, catalog.virtues),
    "gods": read_god,
    "extremities": read_extremity,
    # By name, so that a row which builds on itself is found out.
    "gear": lambda name, _, catalog: find_item(name, catalog),
    "npcs": lambda name, _, catalog: read_character(name, name, catalog),
    "objects": read_object,
    "pregens": partial(read_character, stored=True),
    "conditions": lambda _, row, catalog: read_condition(row, catalog),
    "powers": read_row,
    "hazards": read_hazard,
    "prices": lambda name, row, _: read_price(name, row),
    "budgets": lambda name, row, _: read_tier(name, row),
    "pools": lambda _, row, catalog: PoolReader(catalog).terms(row),
}


@cache
def builtin_catalog() -> Catalog:
    """The tables that come with the rules. The tests check their rows, so starting need not."""
    data = Path(__file__).parents[1] / "data"
    parts = map(read_table_file, [*table_files(data), *table_files(data / "powers")])
    return reduce(Catalog.extended, parts)


def table_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))


def load_folder(folder: Path, catalog: Catalog) -> Catalog:
    """A catalog extended by every YAML file in a folder."""
    return load_files(table_files(folder), catalog)


def load_files(paths: Iterable[Path], catalog: Catalog) -> Catalog:
    parts = {path: read_table_file(path) for path in paths}
    for part in parts.values():
        catalog = catalog.extended(part)
    for path, part in parts.items():
        for table, name, refusal in faults(part, catalog):
            raise Unreadable(f"{path}: {table}: {name}: {refusal}")
    return catalog


def check_new_row(table: str, name: str, row: str, catalog: Catalog) -> None:
    """Refuse a row that is being entered, and is in `catalog`, if it cannot be read."""
    if table == "npcs":  # Only a row that is stored already may name an unknown power.
        read_character(name, row, catalog)
    READERS[table](name, row, catalog)
    if table == "gods":
        check_new_god(read_god(name, row, catalog), catalog)
    if table == "pantheons":
        check_new_pantheon(name, catalog)


def faults(part: Catalog, whole: Catalog) -> Iterator[tuple[str, str, Refusal]]:
    """Yield the table, the name and the refusal of each row of `part` that cannot be read."""
    for table, read in READERS.items():
        for name, row in getattr(part, table).items():
            try:
                read(name, row, whole)
            except Refusal as refusal:
                yield table, name, refusal


def read_table_file(path: Path) -> Catalog:
    """Parse a file of tables, without checking its rows."""
    try:
        tables = msgspec.convert(yaml.load(path.read_bytes(), TableLoader) or {}, dict[str, Any])
        _spell_out_pantheons(tables)
        for table in tables.keys() & READERS:
            rows = tables[table]
            for name, row in rows.items() if isinstance(rows, dict) else ():
                if not isinstance(row, str):
                    raise Unreadable(f"{table}: {name}: Write the row as it would be typed.")
        known = Catalog.__struct_fields__
        given = {name: rows for name, rows in tables.items() if rows or name not in known}
        return msgspec.convert(given, Catalog)
    except (msgspec.MsgspecError, yaml.YAMLError, Refusal) as error:
        raise Unreadable(f"{path}: {error}") from None


def _spell_out_pantheons(tables: dict[str, Any]) -> None:
    """Up to release 0.2.0 a pantheon was a set of fields, and could name any Virtue."""
    rows = tables.get("pantheons", {})
    for name, row in rows.items() if isinstance(rows, dict) else ():
        if isinstance(row, dict):
            pantheon = msgspec.convert(row, Pantheon)
            virtues = msgspec.convert(tables.get("virtues") or (), tuple[str, ...])
            rows[name], tables["virtues"] = write_pantheon(pantheon), virtues + pantheon.virtues
