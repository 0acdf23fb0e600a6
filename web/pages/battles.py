"""A room's battle, as it stands."""

from http import HTTPStatus
from typing import Any

from django.db.models import Q
from django.http import HttpResponse

from scion.rules import Refusal, Table
from scion.rules.mechanics.descriptions import COMBAT_SYSTEMS
from scion.rules.state.battle import Battle
from scion.rules.state.derived import incapacitated
from scion.web.pages import wheel
from scion.web.pages.base import Page, find
from scion.web.pages.health import boxes
from scion.web.pages.results import briefly
from scion.web.pages.visitors import Visitor
from scion.world import journal
from scion.world.models import Entry, Room
from scion.world.store import reading
from scion.world.text import Viewer
from scion.world.text.battle.board import Row, awaited, rows, up_now


class BattlePage(Page):
    template = "scion/battle.html"

    def room(self, visitor: Visitor) -> Room:
        room = find(Room, id=self.kwargs["room"])
        if not may_watch(visitor, room):
            raise Refusal("That battle is somewhere else.")
        return room

    def context(self, visitor: Visitor) -> dict[str, Any]:
        # Read first, so that a result which lands meanwhile is fetched next time.
        version = journal.next_number()
        room = self.room(visitor)
        table = reading(room).table
        since = table.opened or version - journal.LOOK_BACK
        moved = table.scene if table.scene and table.scene.place else None
        here = Q(scene=moved.number) if moved else Q(room_id=room.id)
        entries = Entry.objects.filter(here, number__gte=since).order_by("-number")
        latest = (entry.result for entry in entries[: journal.LOOK_BACK])
        return {
            "room": room,
            "version": version,
            "results": briefly(latest, visitor.viewer),
            **(_board(table, table.battle, visitor.viewer) if table.battle else {}),
        }


class BattleUpdate(BattlePage):
    """What an open battle page keeps asking for. A version is the number of the next result."""

    template = "scion/parts/board.html"

    def respond(self, visitor: Visitor) -> HttpResponse:
        version, seen = journal.next_number(), self.request.GET.get("version", "")
        recent = {str(number): number for number in range(version - journal.LOOK_BACK, version + 1)}
        if seen not in recent or _has_news(self.room(visitor), recent[seen]):
            return super().respond(visitor)
        # Evennia would save the session on each request, and so compete with play for the database.
        self.request.session.modified = False
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Scion-Version": version})


def may_watch(visitor: Visitor, room: Room) -> bool:
    """Whoever could type `+battle` there, or has a part in it."""
    is_there = visitor.room is not None and visitor.room.id == room.id
    return visitor.viewer.staff or is_there or visitor.viewer.key in room.state.cast


def _has_news(room: Room, since: int) -> bool:
    """Play here; or anywhere, a change to someone who is here or to the house rules."""
    return any(
        entry.room_id == room.id
        or entry.result.changed.intersection(room.state.cast)
        or any(change.path[0] == "house" for change in entry.result.changes)
        for entry in Entry.objects.filter(number__gte=since)
    )


def _board(table: Table, battle: Battle, viewer: Viewer) -> dict[str, Any]:
    everyone = rows(table, battle, viewer)
    fallen = [row for row in everyone if incapacitated(table[row.who.key], table.house)]
    standing = [row for row in everyone if row not in fallen]
    acting = (row.who for row in everyone if row.who.key in battle.up + battle.deciding)
    return {
        "battle": battle,
        "system": COMBAT_SYSTEMS[battle.system].title,
        "up_now": up_now(table, battle, viewer),
        "your_turn": any(map(viewer.plays, acting)),
        "awaited": awaited(table, battle, viewer),
        "sectors": wheel.sectors(battle.tick, standing),
        "beyond": wheel.beyond(battle.tick, standing),
        "fallen": fallen,
        "roster": [(row, _track(table, row, viewer)) for row in everyone],
    }


def _track(table: Table, row: Row, viewer: Viewer) -> list:
    """Nothing for an NPC whose health is only a word to this viewer."""
    return boxes(table[row.who.key], table.house) if viewer.observes(row.who) else []
