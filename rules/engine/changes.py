"""What differs between two tables, kept so that it can be put back."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import eq
from typing import Any

import msgspec
from msgspec import UNSET

from scion.rules.state import Table
from scion.rules.values import Record, Text
from scion.rules.values.refusals import Overtaken

Path = tuple[str, ...]
_FIELD_NAMES = {"adps": "ADPS sheet", "kept": "allies and kept NPCs", "wishes": "requests"}
_PEOPLE: dict[Path, str] = {("battle",): "combatants", ("scene",): "players"}


class Change(Record):
    """One field's value before and after, as JSON; unset where there was no such entry."""

    path: Path
    before: Any = UNSET
    after: Any = UNSET
    place: int | None = None
    """In a list, where the part that changed begins. The values are then only that part."""
    length: int = 0
    """The length of that list after the change."""

    @property
    def character(self) -> str | None:
        """The key of the character whose record, or place in the battle, changed."""
        match self.path:
            case ("characters", key, *_) | ("battle", "combatants", key, *_) | ("positions", key):
                return key
        return None

    @property
    def characters(self) -> set[str]:
        """The keys of the changed character, or of all in a battle or scene that began or ended."""
        if field := _PEOPLE.get(self.path):
            return {key for one in (self.before, self.after) if one for key in one.get(field, ())}
        return {self.character} if self.character else set()

    @property
    def field(self) -> str | None:
        """The field of a character's record that changed."""
        match self.path:
            case ("characters", _, field, *_):
                return field
        return None


def changes_between(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    if before is after or before == after:
        return
    if isinstance(before, Record) and type(before) is type(after) and _has_fields(before):
        for field in before.__struct_fields__:
            old, new = getattr(before, field), getattr(after, field)
            if old is not new:
                yield from changes_between(old, new, (*path, field))
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            old, new = before.get(key, UNSET), after.get(key, UNSET)
            if old is not new:
                yield from changes_between(old, new, (*path, str(key)))
    elif type(before) is type(after) is tuple and before and after:
        start = _alike(before, after)
        end = _alike(before[start:][::-1], after[start:][::-1])
        old, new = (_as_json(one[start : len(one) - end]) for one in (before, after))
        yield Change(path, old, new, start, len(after))
    else:
        yield Change(path, _as_json(before), _as_json(after))


def _alike(one: tuple[Any, ...], other: tuple[Any, ...]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def revert(table: Table, changes: Iterable[Change]) -> Table:
    """Return the table with `changes` taken back. Refuse if that would overwrite a later one."""
    changes = list(changes)
    try:
        as_left, reverted = (_patched(table, changes, side) for side in ("after", "before"))
    except msgspec.ValidationError:
        raise Overtaken("What that result changed is no longer here.") from None
    for later in changes_between(as_left, table):
        raise _overtaken(table, later)
    return reverted


def _overtaken(table: Table, change: Change) -> Overtaken:
    owner, subject = table.characters.get(change.character or ""), Text("the scene or the battle")
    if owner and not owner.hidden:
        field = _FIELD_NAMES.get(change.field or "", change.field)
        subject = Text("{}'s {}", owner, field or "place in the battle")
    return Overtaken("Going back would overwrite a later change to {}.", subject)


def _has_fields(record: Any) -> bool:
    return not record.__struct_config__.array_like


def _as_json(value: Any) -> Any:
    return value if value is UNSET else msgspec.to_builtins(value)


def _patched(table: Table, changes: list[Change], side: str) -> Table:
    document = msgspec.to_builtins(table)
    for change in changes:
        (*parents, field), value, holder = change.path, getattr(change, side), document
        for parent in parents:
            holder = holder.setdefault(parent, {})
        if change.place is not None:
            if len(whole := holder.get(field, ())) != change.length:
                raise _overtaken(table, change)
            value = [*whole[: change.place], *value, *whole[change.place + len(change.after) :]]
        if value is UNSET:
            holder.pop(field, None)
        else:
            holder[field] = value
    return msgspec.convert(document, Table)
