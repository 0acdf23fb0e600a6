"""Rows of pantheons: `Courage, Endurance, Expression, Loyalty, purview Jotunblut, also Norse`."""

from functools import lru_cache

from scion.rules.notation.words import Words, items, new_name
from scion.rules.state import Catalog
from scion.rules.values import Record, Unreadable, pick


class Pantheon(Record):
    virtues: tuple[str, ...]
    purview: str
    aliases: tuple[str, ...] = ()


def pantheons(catalog: Catalog) -> dict[str, Pantheon]:
    return _all(tuple(catalog.pantheons.items()), catalog.virtues)


@lru_cache(maxsize=16)
def _all(rows: tuple[tuple[str, str], ...], virtues: tuple[str, ...]) -> dict[str, Pantheon]:
    return {name: read_pantheon(row, virtues) for name, row in rows}


def read_pantheon(row: str, virtues: tuple[str, ...]) -> Pantheon:
    words = Words(items(row))
    purview, aliases = words.value("purview"), words.values("also")
    if not purview:
        raise Unreadable("Name the pantheon's own Purview after its Virtues: purview Jotunblut.")
    own = dict.fromkeys(pick(word, virtues, "Virtue") for word in words.left)
    return Pantheon(tuple(own), new_name(purview, "Purview"), tuple(aliases))


def write_pantheon(pantheon: Pantheon) -> str:
    aliases = (f"also {alias}" for alias in pantheon.aliases)
    return ", ".join([*pantheon.virtues, f"purview {pantheon.purview}", *aliases])


def pantheon_names(catalog: Catalog) -> dict[str, str]:
    """Map every name of a pantheon to its usual one."""
    return {one: name for name, row in pantheons(catalog).items() for one in (name, *row.aliases)}
