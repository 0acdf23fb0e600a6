"""Putting people on the battle's line, and naming spots on it."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, Event, Fact, Play, User, Who
from scion.rules.mechanics.combat.motion import clear_line, relocate
from scion.rules.mechanics.combat.spots import nearest_spot, set_spots
from scion.rules.state import Table
from scion.rules.state.line import Spot
from scion.rules.values import Refusal, Text, check_limit, exactly, pick

MOST_SPOTS = 20


class PlacingFact(Fact):
    SPOT_REMOVED = auto()
    LINE_CLEARED = auto()


class Placed(Event, tag="Placed"):
    who: Who
    position: int
    spot: str = ""


class SpotNamed(Event, tag="SpotNamed"):
    name: str
    spot: Spot


class LineEdit(Action):
    def permit(self, table: Table, user: User) -> None:
        user.must_be_storyteller(table, "say where things are")
        if table.opened is None:
            raise Refusal(Text("Places need a battle or a scene: +battle/start or +scene/start."))


class PlaceAt(LineEdit, tag="PlaceAt"):
    """Put people or objects at a position. With none named, those whom this result brings in."""

    undo_label: ClassVar[str] = "placing"

    position: int
    who: tuple[str, ...] = ()

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        for key in self.who:
            user.must_control(table, key)

    def perform(self, play: Play) -> None:
        table = play.table
        keys = self.who or [key for key in table.npcs if key.startswith(f"npc:{play.number}:")]
        aboard, spot = table.aboard, nearest_spot(table, self.position)
        for key in keys:
            if not table.has_joined(key):
                raise Refusal("{} has not joined the scene or the battle.", table[key])
            play.update_seat(key, step=None)
            play.tell(Placed(play.who(key), self.position, spot))
        if table.battle and (shoves := table.battle.shoves):
            play.update_battle(shoves={key: shoves[key] for key in shoves if key not in keys})
        carriers = (aboard[key].vehicle if key in aboard else key for key in keys)
        relocate(play, dict.fromkeys(carriers, self.position))


class NameSpot(LineEdit, tag="NameSpot"):
    """Name a spot, or change it. With no `spot`, remove it."""

    undo_label: ClassVar[str] = "spot"

    name: str
    spot: Spot | None = None

    def perform(self, play: Play) -> None:
        spots = play.table.spots
        if self.spot is None:
            gone = pick(self.name, spots, "spot")
            set_spots(play, {name: one for name, one in spots.items() if name != gone})
            play.note(PlacingFact.SPOT_REMOVED, detail=gone)
            return
        name = exactly(self.name, spots) or self.name
        check_limit(len({*spots, name}), MOST_SPOTS, "spots")
        set_spots(play, spots | {name: self.spot})
        play.tell(SpotNamed(name, self.spot))


class ClearLine(LineEdit, tag="ClearLine"):
    undo_label: ClassVar[str] = "placing"

    def perform(self, play: Play) -> None:
        if not play.table.spots:
            play.table.must_have_positions()
        clear_line(play)
        play.note(PlacingFact.LINE_CLEARED)
