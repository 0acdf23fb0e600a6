"""A game's tables: trait names, gods, gear, templates, conditions, hazards and ready pools."""

from collections.abc import Iterable, Sequence
from typing import Any

from scion.rules.values import Record, exactly, fold


class Catalog(Record):
    """Rows are in the notation that a player would type for them."""

    abilities: tuple[str, ...] = ()
    specialized: tuple[str, ...] = ()
    """The Abilities that are rated for each speciality."""
    system_abilities: dict[str, tuple[str, ...]] = {}
    """The further Abilities of each dice system, by the system's name."""
    virtues: tuple[str, ...] = ()
    natures: tuple[str, ...] = ()
    purviews: tuple[str, ...] = ()
    pantheons: dict[str, str] = {}
    gods: dict[str, str] = {}
    extremities: dict[str, str] = {}
    gear: dict[str, str] = {}
    npcs: dict[str, str] = {}
    objects: dict[str, str] = {}
    pregens: dict[str, str] = {}
    conditions: dict[str, str] = {}
    hazards: dict[str, str] = {}
    pools: dict[str, str] = {}
    powers: dict[str, str] = {}
    prices: dict[str, str] = {}
    budgets: dict[str, str] = {}

    def extended(self, more: "Catalog") -> "Catalog":
        """Return a catalog with more names and rows. A row replaces one of the same name."""
        tables: dict[str, Any] = {}
        for table in self.__struct_fields__:
            ours, theirs = getattr(self, table), getattr(more, table)
            tables[table] = (
                ours | theirs if isinstance(ours, dict) else (*dict.fromkeys(ours + theirs),)
            )
        return Catalog(**tables)

    def under(self, system: str) -> "Catalog":
        """Return the catalog for a room that uses this dice system."""
        return self._with_abilities(self.system_abilities.get(system, ()))

    def knowing(self, traits: Iterable[str]) -> "Catalog":
        """Return the catalog with any other system's Abilities that `traits` names in full."""
        named, others = set(map(fold, traits)), self.system_abilities.values()
        return self._with_abilities([one for some in others for one in some if fold(one) in named])

    def _with_abilities(self, more: Sequence[str]) -> "Catalog":
        if not more:
            return self
        pools = {name: pool for name, pool in self.pools.items() if not exactly(name, more)}
        return self.extended(Catalog(tuple(more))).but(pools=pools)
