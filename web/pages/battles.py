from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any

from django.db.models import Q
from django.urls import reverse
from evennia.objects.models import ObjectDB

from scion.rules import Refusal, Result
from scion.rules.values import Record
from scion.web.pages import wheel
from scion.web.pages.base import Page
from scion.web.pages.results import MOST_LISTED, briefly
from scion.web.pages.visitors import Visitor
from scion.world import journal
from scion.world.documents import RESULTS
from scion.world.models import Entry, Room
from scion.world.runtime.forecasts import latest_forecast
from scion.world.runtime.snapshots import RoomSnapshot
from scion.world.store import keys_in
from scion.world.storytelling.privacy import open_to
from scion.world.text import Viewer
from scion.world.text.combat.board import BattleView, roster
from scion.world.text.document import Document, detail
from scion.world.text.forecast import forecast_document
from scion.world.text.storytelling.logs import LogEntry

MOST_UP = 4
"""The most groups that are named in the line of who is up."""


class Place(Record):
    """The room that a battle page shows."""

    name: str
    room: int
    scene: int | None

    @property
    def address(self) -> str:
        """Return an address that leads to the fight even after its scene has moved."""
        return reverse("scion:battle", args=[self.room]) + (
            f"?scene={self.scene}" if self.scene else ""
        )


class Board(Record):
    battle: BattleView | None

    @property
    def sectors(self) -> list[wheel.Sector]:
        return wheel.sectors(self.battle.tick, self.battle.groups) if self.battle else []

    @property
    def roster(self) -> Document:
        return roster(self.battle) if self.battle else []

    @property
    def up_now(self) -> str:
        """Return a line that says who is up, shortened to fit a phone."""
        up = [one for one in self.battle.groups if one.up] if self.battle else []
        if len(up) <= MOST_UP:
            return str(self.battle.up_now) if self.battle else ""
        named, rest = up[: MOST_UP - 1], sum(len(one.members) for one in up[MOST_UP - 1 :])
        return f"Up now: {', '.join(str(one.names) for one in named)} and {rest} more."


class BattlePage(Page):
    template = "scion/battle.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        scene = self.request.GET.get("scene", "")
        number = int(scene) if scene.isdecimal() and len(scene) < 10 else None
        for snapshot in map(RoomSnapshot, rooms_to_watch(self.kwargs["room"], number)):
            if may_watch(visitor, snapshot.room.id, snapshot.cast):
                return battle_parts(snapshot, visitor)
        raise Refusal("That battle is somewhere else.")


def rooms_to_watch(room_id: int, scene: int | None) -> list[Any]:
    """Return the room that a scene is in now, and then the one that it was seen in."""
    moved_to = Room.objects.filter(scene=scene).values_list("id", flat=True) if scene else ()
    return list(filter(None, map(ObjectDB.objects.get_id, dict.fromkeys([*moved_to, room_id]))))


def may_watch(visitor: Visitor, room_id: int, cast: Collection[str]) -> bool:
    """Return whether the visitor is staff, is in the room, or has a character at its table."""
    is_there = visitor.room is not None and visitor.room.id == room_id
    return visitor.viewer.staff or is_there or visitor.viewer.key in cast


def battle_parts(snapshot: RoomSnapshot, visitor: Visitor) -> dict[str, Any]:
    viewer = visitor.viewer
    documents = tuple(entry.document for entry in open_to(viewer, snapshot.once(_latest)))
    if viewer.key not in snapshot.once(_named_in, documents):
        viewer = viewer.but(key="")  # Onlookers share one rendering.
    room, scene = snapshot.room, snapshot.table.scene
    return {
        "place": Place(room.name, room.id, scene.number if scene else None),
        "board": board_of(snapshot, visitor),
        "forecast": forecast_of(snapshot, visitor),
        "results": visitor.sees(snapshot.once(_results, documents, viewer)),
    }


def board_of(snapshot: RoomSnapshot, visitor: Visitor) -> Board:
    return Board(snapshot.battle_view(visitor.character, visitor.viewer))


def forecast_of(snapshot: RoomSnapshot, visitor: Visitor) -> Document:
    """Return the room's latest forecast for this visitor, with a note if it is stale."""
    if not (latest := latest_forecast(snapshot.room.id, snapshot.table, visitor.viewer)):
        return []
    heading, *rest = forecast_document(latest.forecast)
    stale = [detail("The fight has changed since this was worked out.")] if latest.stale else []
    return visitor.sees([heading, *stale, *rest])


def _latest(snapshot: RoomSnapshot) -> list[Entry]:
    table = snapshot.table
    since = table.opened or journal.next_number() - journal.LOOK_BACK
    moved = table.scene if table.scene and table.scene.place else None
    here = Q(scene=moved.number) if moved else Q(room_id=snapshot.room.id)
    entries = Entry.objects.filter(here, number__gte=since).order_by("-number")
    return list(entries[: 3 * MOST_LISTED])


def _named_in(_: RoomSnapshot, documents: tuple[str, ...]) -> set[str]:
    return keys_in([_decoded(one).events for one in documents])


def _results(_: RoomSnapshot, documents: tuple[str, ...], viewer: Viewer) -> list[LogEntry]:
    return briefly(map(_decoded, documents), viewer)


_decoded: Callable[[str], Result] = lru_cache(maxsize=128)(RESULTS.load)
