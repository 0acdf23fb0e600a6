"""What `look` shows of NPCs, which are not objects of Evennia's."""

from typing import Any

from scion.rules import Table
from scion.rules.values import Text, exactly, fold
from scion.world.runtime.display import in_markup, screen_of
from scion.world.runtime.masks import for_reader
from scion.world.runtime.messaging import viewer_of
from scion.world.store import reading
from scion.world.storytelling.rooms import stored_table
from scion.world.text.document import Document
from scion.world.text.storytelling.membership import npc_lines, npcs_in_sight


def npcs_seen_in(target: Any, character: Any) -> str:
    """Return the list of NPCs, in Evennia's markup, if the target is the character's room."""
    if target is not character.location or not target.access(character, "view"):
        return ""
    lines = npc_lines(_table_at(character), viewer_of(character))
    return in_markup(for_reader(lines, character), screen_of(character)) if lines else ""


def npc_looked_at(character: Any, typed: str) -> Document:
    """Say who can describe the NPC whose name begins so. Empty if the looker knows of none."""
    table, start = _table_at(character), fold(typed)
    seen = {who.name: who for who in npcs_in_sight(table, viewer_of(character))}
    begun = (name for name in seen if start and fold(name).startswith(start))
    if not (name := exactly(typed, seen) or next(begun, None)):
        return []
    runner = seen[name].owner or table.storyteller
    return [
        Text(
            "{} is run by {}, who can describe them.",
            seen[name],
            table[runner] if runner else "staff",
        )
    ]


def _table_at(character: Any) -> Table:
    room = character.location
    return reading(room).table if room and stored_table(room.id).opened is not None else Table()
