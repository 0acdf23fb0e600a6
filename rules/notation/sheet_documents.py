"""A whole character as plain data, with traits, powers and gear written as players type them."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from scion.rules.mechanics.characters.editing import check_size, merged
from scion.rules.mechanics.characters.equipping import NOTHING
from scion.rules.mechanics.characters.points import points_left, with_points
from scion.rules.notation.gear import read_written_item, write_item
from scion.rules.notation.mappings import without_repeats
from scion.rules.notation.old_sheets import bought_in, upgrade_modifier, upgrade_power
from scion.rules.notation.powers import power_title, read_power
from scion.rules.notation.ratings import rated, rating_range
from scion.rules.notation.sheet_paste.layout import tidied
from scion.rules.notation.sheets import LISTS, read_birthright, read_detail, read_list, read_note
from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import new_name, number
from scion.rules.notation.writing import power_use
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Character, Gear, Printed, Sheet
from scion.rules.state.gear import BARE_HANDS
from scion.rules.state.sheet import DETAILS
from scion.rules.values import (
    MAX_DICE,
    MAX_KEPT,
    Record,
    Refusal,
    Unreadable,
    check_limit,
    exactly,
    pick,
)
from scion.rules.values.limits import MAX_LABEL, MAX_NOTES

LONGEST_TEXT = 5 * MAX_LABEL
LARGEST = 10**12
RANGES = {
    "health": (0, 100_000),
    "points": (0, MAX_DICE),
    "printed": (-MAX_DICE, MAX_DICE),
    "adps": (0, LARGEST),
    "bought": (0, MAX_DICE),
    "fate": (0, LARGEST),
}
"""The range allowed for any number within each of these fields."""
INNER_RANGES = dict.fromkeys(("penalty", "effects"), (-MAX_DICE, MAX_DICE))
_WRITTEN_OUT = (
    "name",
    "sheet",
    "gear",
    "kind",
    "hidden",
    "keeper",
    "kept_name",
    "ally",
    "rating",
    "wishes",
    "word_from_staff",
)
"""The fields that are not copied as stored. Requests to staff are left out altogether."""
_AS_STORED = [field for field in Character.__struct_fields__ if field not in _WRITTEN_OUT]
_BLANK = Character("")


class Document(Record):
    """The fields that are written out. A character's others stand beside them, as stored."""

    name: str
    approved: bool = False
    concept: str = ""
    pantheon: str = ""
    parent: str = ""
    nature: str = ""
    traits: dict[str, Any] = {}
    virtues: dict[str, Any] = {}
    printed: dict[Printed, int] = {}
    favored: tuple[str, ...] = ()
    associated: tuple[str, ...] = ()
    birthrights: dict[str, Any] = {}
    powers: dict[str, str | None] = {}
    notes: dict[str, str] = {}
    gear: dict[str, str | None] = {}
    lost: dict[str, str] = {}
    wielded: str | None = None
    worn: str | None = None


def to_document(character: Character) -> dict[str, Any]:
    """Write every field of a character, so that importing it replaces everything."""
    sheet, gear = character.sheet, character.gear
    kept = {name: one.but(in_play=False) for name, one in character.kept.items()}
    values = _fields_of(character) | _fields_of(sheet) | _written_gear(gear) | {"kept": kept}
    values["powers"] = {
        power_title(name, one): "" if one.from_table else power_use(one)
        for name, one in sheet.powers.items()
    }
    fields = (*Document.__struct_fields__, *_AS_STORED)
    return {field: msgspec.to_builtins(values[field]) for field in fields}


def _fields_of(record: Any) -> dict[str, Any]:
    return msgspec.structs.asdict(record)


def _written_gear(gear: Gear) -> dict[str, Any]:
    return {
        "gear": {item.name: write_item(item) for item in gear.carried},
        "lost": {name: write_item(item) for name, item in gear.lost_relics.items()},
        "wielded": gear.wielded,
        "worn": gear.worn,
    }


def from_document(data: Any, catalog: Catalog, onto: Character = _BLANK) -> Character:
    """Read a character, keeping from `onto` the fields not given. A refusal names the field."""
    if not isinstance(data, dict):
        raise Unreadable("A sheet is a set of fields, such as name: Ana.")
    fields = {}
    for typed, value in data.items():
        field = pick(str(typed), (*Document.__struct_fields__, *_AS_STORED), "field")
        with _at(field):
            if field in fields:
                raise Unreadable("It is given twice.")
            longest = MAX_NOTES if field in ("notes", "kept") else LONGEST_TEXT
            fields[field] = _checked(value, *RANGES.get(field, (-LARGEST, LARGEST)), longest)
    held = _written_gear(onto.gear)
    given = {field: value for field, value in (held | fields).items() if value is not None}
    for slot in {"wielded", "worn"} - fields.keys():
        if isinstance(gear := given.get("gear", {}), dict) and held[slot] not in gear:
            given.pop(slot, None)
    stored = {field: given.pop(field) for field in _AS_STORED if field in given}
    try:
        document = msgspec.convert(given, Document, strict=False)
        character = msgspec.convert(stored | {"name": document.name}, Character)
    except msgspec.ValidationError as error:
        problem, at, path = str(error).partition(" - at `$.")
        raise Unreadable(f"{path.rstrip('`')}{': ' if at else ''}{problem}.") from None
    catalog = catalog.knowing(document.traits).knowing(document.favored)
    character = character.with_modifiers(map(upgrade_modifier, character.modifiers)).but(
        sheet=_with_unnamed(_sheet(document, catalog), onto.sheet, fields),
        gear=_gear(document, catalog) if held.keys() & fields.keys() else onto.gear,
        **{field: getattr(onto, field) for field in _AS_STORED if field not in fields},
    )
    if "experience" in fields and "bought" not in fields:
        character = character.but(bought=bought_in(character.experience))
    for pool in () if "points" in fields else (LEGEND, WILLPOWER):
        character = with_points(character, pool, max(0, points_left(character, pool)))
    _check_state(character)
    return character


def _with_unnamed(read: Sheet, was: Sheet, named: Collection[str]) -> Sheet:
    """A Virtue may have been written among the traits, and so come without its own field."""
    unnamed = {field: value for field, value in _fields_of(was).items() if field not in named}
    for field, value in unnamed.items():
        if isinstance(value, dict):
            unnamed[field] = value | getattr(read, field)
    return read.but(**unnamed)


@contextmanager
def _at(*path: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Unreadable(": ".join((*path, str(refusal)))) from None


def _checked(value: Any, low: int, high: int, longest: int = LONGEST_TEXT) -> Any:
    """Apply the limits of typed input to a value, and normalise its accents."""
    if isinstance(value, dict):
        checked = {}
        for key, inner in value.items():
            with _at(str(key)[:MAX_LABEL]):
                checked[_checked(key, low, high)] = _checked(
                    inner, *INNER_RANGES.get(key, (low, high)), longest
                )
        return checked
    if isinstance(value, list | tuple):
        return [_checked(inner, low, high, longest) for inner in value]
    if isinstance(value, str):
        check_limit(len(value), longest, "characters in a field")
        if any(unicodedata.category(one) in ("Cc", "Cs") and not one.isspace() for one in value):
            raise Unreadable("That holds a character that cannot be shown.")
        return unicodedata.normalize("NFC", value)
    if isinstance(value, int | float) and not low <= value <= high:
        raise Unreadable(f"The number must be from {low} to {high}.")
    return value


def _sheet(document: Document, catalog: Catalog) -> Sheet:
    sheet = Sheet(printed=document.printed, approved=document.approved)
    seen: set[str] = set()
    for field in ("traits", "virtues", "birthrights", "powers"):
        entries = getattr(document, field)
        check_limit(len(entries), 2 * MAX_KEPT, field)
        for name, value in entries.items():
            with _at(field, name):
                entry = _entry(field, name, value, catalog, sheet)
                (read,) = (*entry.traits, *entry.virtues, *entry.birthrights, *entry.powers)
                if (key := f"{field.replace('virtues', 'traits')} {read}") in seen:
                    raise Unreadable(f"{read} is given twice.")
                seen.add(key)
                sheet = merged(sheet, entry)
    for field in (*DETAILS, *LISTS):
        if value := getattr(document, field):
            with _at(field):
                reader = read_list if field in LISTS else read_detail
                sheet = merged(sheet, Sheet().but(**{field: reader(field, value, catalog)}))
    with _at("notes"):
        notes = (read_note(title, text) for title, text in document.notes.items())
        sheet = merged(sheet, Sheet(notes=without_repeats(list(notes))))
    check_size(sheet)
    return sheet


def _entry(field: str, name: str, value: Any, catalog: Catalog, sheet: Sheet) -> Sheet:
    if field == "powers":
        clauses = upgrade_power(value or "")
        return Sheet(powers=dict([read_power(name, clauses, catalog, sheet, name_only=True)]))
    # The colon keeps a minus or dots from being taken for a bullet.
    dots = re.sub(r"[^\w/.-]", "", tidied(f": {'' if value is None else value}"))
    if field == "birthrights":
        return Sheet(birthrights=dict([read_birthright(name, dots, sheet)]))
    trait = find_trait(name, catalog, sheet, new=True)
    dots = re.sub(r"/(?:5|10)$", "", dots) if trait not in (LEGEND, WILLPOWER) else dots
    return rated({trait: number(dots, trait, *rating_range(trait, catalog))}, catalog)


def _gear(document: Document, catalog: Catalog) -> Gear:
    check_limit(len(document.gear) + len(document.lost), MAX_KEPT, "items of gear")
    gear = Gear()
    for name, stats in document.gear.items():
        with _at("gear", name):
            if exactly(name, (NOTHING, *BARE_HANDS, *gear.names)):
                raise Unreadable("That name is taken.")
            stats = stats or catalog.gear[pick(name, catalog.gear, "item")]
            gear = gear.adding(read_written_item(new_name(name, "item"), stats, catalog))
    for name, stats in document.lost.items():
        with _at("lost", name):
            relic = read_written_item(new_name(name, "item"), stats, catalog)
            gear = gear.adding(relic).losing(relic.name)
    for slot, carried, kind in (
        ("wielded", gear.weapons, "weapon"),
        ("worn", gear.armors, "armor"),
    ):
        if typed := getattr(document, slot):
            with _at(slot):
                gear = gear.but(**{slot: pick(typed, carried, f"carried {kind}")})
    return gear


def _check_state(character: Character) -> None:
    with _at("points"):
        for pool in (LEGEND, WILLPOWER):
            if points_left(character, pool) < 0:
                raise Unreadable(f"More {pool} is spent than the sheet gives.")
    with _at("modifiers"):
        check_limit(len(character.modifiers), MAX_KEPT, "modifiers")
