"""The parts of a sheet that are words: details, lists, Birthrights and notes."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from scion.rules.mechanics.characters.editing import NONE
from scion.rules.notation.pantheons import pantheon_names
from scion.rules.notation.traits import SHORT, find_trait, purview_names
from scion.rules.notation.words import label, new_name, number
from scion.rules.state import Catalog, Sheet
from scion.rules.state.birthrights import MOST_DOTS
from scion.rules.state.sheet import ATTRIBUTES, BACKGROUND, EPICS
from scion.rules.values import exactly, fold, pick
from scion.rules.values.limits import MAX_NAME
from scion.rules.values.refusals import UnknownName

LISTS = ("favored", "associated")


def read_detail(field: str, text: str, catalog: Catalog) -> str:
    if fold(text) == NONE:
        return NONE
    if field == "pantheon":
        return _pantheon(re.sub(r"(?i)^the | pantheon$", "", text).replace("Æ", "Ae"), catalog)
    return pick(text, catalog.natures, "Nature") if field == "nature" else label(text)


def read_list(field: str, names: Collection[str], catalog: Catalog) -> tuple[str, ...]:
    """Favored Abilities, or associated Epics and Purviews."""
    if list(map(fold, names)) == [NONE]:
        return (NONE,)
    find = _favored if field == "favored" else _associated
    return tuple(dict.fromkeys(find(name, catalog) for name in names))


def read_birthright(name: str, dots: str, current: Sheet = Sheet()) -> tuple[str, int]:
    kind, colon, own = name.partition(":")
    name = new_name(f"{kind} ({own.strip()})" if colon else name, "Birthright")
    return exactly(name, current.birthrights) or name, number(dots, name, 0, MOST_DOTS)


def read_note(title: str, text: str, current: Sheet = Sheet()) -> tuple[str, str]:
    title = exactly(title, [*current.notes, BACKGROUND]) or new_name(title, "note")
    lines = re.sub(r"(?i)%[tb]", " ", re.sub(r"(?i)%r", "\n", text)).strip().splitlines()
    return title, "\n".join(map(str.rstrip, lines))


def _favored(name: str, catalog: Catalog) -> str:
    return find_trait(name, catalog) if "(" in name else pick(name, catalog.abilities, "Ability")


def _associated(name: str, catalog: Catalog) -> str:
    attribute = SHORT.get(fold(name)) or exactly(name, ATTRIBUTES)
    typed = f"Epic {attribute}" if attribute else name.partition("(")[0]
    return pick(typed, (*EPICS, *purview_names(catalog)), "Epic or Purview")


def _pantheon(typed: str, catalog: Catalog) -> str:
    """Read a pantheon. An unknown one is kept as typed, unless it looks like a typo."""
    names = pantheon_names(catalog)
    try:
        return names[pick(typed, names, "pantheon")]
    except UnknownName:
        if not fold(typed) or get_close_matches(typed.title()[:MAX_NAME], names, 1, 0.8):
            raise
        return label(typed)
