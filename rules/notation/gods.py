"""Rows of gods, `Aesir, Epic Strength, Sky, Melee, also Donar`, and what a parent fills in."""

import re
from functools import lru_cache

from scion.rules.mechanics.characters.editing import NONE
from scion.rules.notation.pantheons import pantheon_names, pantheons
from scion.rules.notation.traits import purview_names
from scion.rules.notation.words import Words, items
from scion.rules.state import Catalog, Sheet
from scion.rules.state.sheet import ATTRIBUTES, EPIC, EPICS, base_name
from scion.rules.values import Record, Unreadable, exactly, fold, unknown
from scion.rules.values.names import nearest

SHORTEST_PREFIX = 5
"""A shorter beginning of a god's name is as likely a god of one's own."""
_LABEL = re.compile(r"^(?:pantheon|favou?red|associated)[a-z ]*: ?", re.IGNORECASE)
_EPITHET = re.compile(r" ?[(,;/]| - ")


class God(Record):
    name: str
    pantheon: str
    favored: tuple[str, ...]
    associated: tuple[str, ...]
    aliases: tuple[str, ...]


def read_god(name: str, row: str, catalog: Catalog) -> God:
    """Each entry is told by its name, so their order does not matter."""
    words = Words(_LABEL.sub("", item) for item in items(row))
    aliases, names, purviews = words.values("also"), pantheon_names(catalog), purview_names(catalog)
    known, found = _entries((*names, *catalog.abilities, *purviews)), []
    for word in map(base_name, words.left):
        if fold(word) not in known:
            raise unknown(word, known.values(), "pantheon, Ability, Epic or Purview")
        found.append(known[fold(word)])
    found = list(dict.fromkeys(found))
    if len(own := {names[one] for one in found if one in names}) != 1:
        raise Unreadable("A god has one pantheon, from the table of pantheons.")
    favored = tuple(one for one in found if one in catalog.abilities)
    associated = tuple(one for one in found if one in EPICS or one in purviews)
    return God(name, own.pop(), favored, associated, tuple(aliases))


@lru_cache(maxsize=8)
def _entries(names: tuple[str, ...]) -> dict[str, str]:
    """An Epic may go by its Attribute's name."""
    spellings = [(one, form) for one in ATTRIBUTES for form in (fold(one), fold(one)[:3])]
    epics = {lead + form: f"{EPIC} {one}" for one, form in spellings for lead in ("", "epic")}
    return epics | {fold(name): name for name in names}


def god_names(catalog: Catalog) -> dict[str, str]:
    """Map every name of a god to the usual one."""
    return _names(tuple(catalog.gods.items()))


@lru_cache(maxsize=8)
def _names(rows: tuple[tuple[str, str], ...]) -> dict[str, str]:
    aliases = {one: name for name, row in rows for one in Words(items(row)).values("also")}
    usual = {name: name for name, _ in rows}
    names = aliases | usual
    return usual | {re.sub("^The ", "", one): name for one, name in names.items()} | names


def find_god(typed: str, catalog: Catalog) -> God | None:
    """Find a god by any name, or by the beginning of the usual one. An epithet may follow."""
    names, name = god_names(catalog), _EPITHET.split(typed.strip())[0]
    found = exactly(name, names) or exactly(re.sub("(?i)^the ", "", name), names)
    if not found and len(fold(name)) >= SHORTEST_PREFIX:
        begun = [one for one in catalog.gods if fold(one).startswith(fold(name))]
        found = begun[0] if len(begun) == 1 else None
    return read_god(names[found], catalog.gods[names[found]], catalog) if found else None


def gods_by_pantheon(catalog: Catalog) -> dict[str, list[God]]:
    gods: dict[str, list[God]] = {name: [] for name in catalog.pantheons}
    for name, row in catalog.gods.items():
        god = read_god(name, row, catalog)
        gods[god.pantheon].append(god)
    return gods


def gods_like(typed: str, catalog: Catalog) -> list[str]:
    """Return the gods for whom an unknown name may be a slip."""
    names = god_names(catalog)
    return list(dict.fromkeys(names[one] for one in nearest(typed, names, 0.75)))[:3]


def with_inheritance(changes: Sheet, current: Sheet, catalog: Catalog) -> Sheet:
    """Add to changes what their parent or pantheon gives, wherever they do not say otherwise."""
    if changes.parent != NONE and (god := find_god(changes.parent, catalog)):
        changes = changes.but(
            parent=god.name,
            pantheon=changes.pantheon or god.pantheon,
            favored=changes.favored or god.favored,
            associated=changes.associated or god.associated,
        )
    pantheon, stated = pantheons(catalog).get(changes.pantheon), changes.virtues
    if not pantheon or current.approved or any(stated[v] for v in {*stated} - {*pantheon.virtues}):
        return changes
    before = pantheons(catalog).get(current.pantheon)
    lost = {
        v: 0 for v in current.virtues if before and v in {*before.virtues} - {*pantheon.virtues}
    }
    gained = {virtue: 1 for virtue in pantheon.virtues if not current[virtue]}
    return changes.but(virtues=lost | gained | stated)


def check_new_god(god: God, catalog: Catalog) -> None:
    others = catalog.but(gods={name: row for name, row in catalog.gods.items() if name != god.name})
    names = god_names(others)
    for alias in god.aliases:
        if taken := exactly(alias, names):
            raise Unreadable(f"{alias} is a name of {names[taken]} already.")


def check_new_pantheon(name: str, catalog: Catalog) -> None:
    """A pantheon's own Purview is closed to the Scions of all others."""
    pantheon, gods = pantheons(catalog)[name], gods_by_pantheon(catalog)
    if not pantheon.virtues:
        raise Unreadable("Name the pantheon's Virtues before its Purview.")
    for god in (god for other in gods if other != name for god in gods[other]):
        if exactly(pantheon.purview, god.associated):
            raise Unreadable(f"{pantheon.purview} cannot be one pantheon's own: {god.name} has it.")
