"""A game's tables: trait names, gear, templates, conditions, hazards and ready pools."""

from typing import Any

from scion.rules.record import Record


class Pantheon(Record):
    virtues: tuple[str, ...]
    purview: str


class Catalog(Record):
    """Rows are in the notation that a player would type for them."""

    abilities: tuple[str, ...] = ()
    specialized: tuple[str, ...] = ()
    """The Abilities that are rated for each speciality."""
    virtues: tuple[str, ...] = ()
    natures: tuple[str, ...] = ()
    purviews: tuple[str, ...] = ()
    pantheons: dict[str, Pantheon] = {}
    gear: dict[str, str] = {}
    npcs: dict[str, str] = {}
    objects: dict[str, str] = {}
    pregens: dict[str, str] = {}
    conditions: dict[str, str] = {}
    hazards: dict[str, str] = {}
    pools: dict[str, str] = {}

    def extended(self, more: "Catalog") -> "Catalog":
        """With more names and rows. A row replaces one of the same name."""
        tables: dict[str, Any] = {}
        for table in self.__struct_fields__:
            ours, theirs = getattr(self, table), getattr(more, table)
            tables[table] = (
                ours | theirs if isinstance(ours, dict) else (*dict.fromkeys(ours + theirs),)
            )
        return Catalog(**tables)
