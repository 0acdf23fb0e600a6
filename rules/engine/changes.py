"""What differs between two tables, kept so that it can be put back."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import UNSET

from scion.rules.state import Table
from scion.rules.values import Record
from scion.rules.values.refusals import Overtaken

Path = tuple[str, ...]


class Change(Record):
    """One field's value before and after, as JSON; unset where there was no such entry."""

    path: Path
    before: Any = UNSET
    after: Any = UNSET

    @property
    def character(self) -> str | None:
        """The key of the character whose record, or place in the battle, changed."""
        match self.path:
            case ("characters", key, *_) | ("battle", "combatants", key, *_):
                return key
        return None

    @property
    def characters(self) -> set[str]:
        """That one, or everyone in a battle that began or ended."""
        if self.path == ("battle",):
            return {key for b in (self.before, self.after) if b for key in b.get("combatants", ())}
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
    else:
        yield Change(path, _as_json(before), _as_json(after))


def revert(table: Table, changes: Iterable[Change]) -> Table:
    """The table without `changes`, unless that would overwrite something later."""
    changes = list(changes)
    try:
        as_left = _patched(table, ((change.path, change.after) for change in changes))
        reverted = _patched(table, ((change.path, change.before) for change in changes))
    except msgspec.ValidationError:
        raise Overtaken("What that result changed is no longer here.") from None
    for later in changes_between(as_left, table):
        raise Overtaken(f"Going back would overwrite a later change to {_subject(table, later)}.")
    return reverted


def _subject(table: Table, change: Change) -> str:
    owner = table.characters.get(change.character or "")
    if owner is None or owner.hidden:
        return "the scene or the battle"
    field = "ADPS sheet" if change.field == "adps" else change.field
    return f"{owner.name}'s {field or 'place in the battle'}"


def _has_fields(record: Any) -> bool:
    return not record.__struct_config__.array_like


def _as_json(value: Any) -> Any:
    return value if value is UNSET else msgspec.to_builtins(value)


def _patched(table: Table, values: Iterable[tuple[Path, Any]]) -> Table:
    document = msgspec.to_builtins(table)
    for (*parents, field), value in values:
        holder = document
        for parent in parents:
            holder = holder.setdefault(parent, {})
        if value is UNSET:
            holder.pop(field, None)
        else:
            holder[field] = value
    return msgspec.convert(document, Table)
