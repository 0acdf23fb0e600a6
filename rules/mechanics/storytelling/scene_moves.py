"""A scene goes on somewhere else. The rules only say where; the game then takes the table there."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import CharacterAction, Fact, Play, Result, User
from scion.rules.mechanics.combat.motion import clear_line
from scion.rules.state import Table
from scion.rules.state.open_rolls import OpenRolls
from scion.rules.state.table import Place
from scion.rules.values import NotAllowed


class SceneMoveFact(Fact):
    SCENE_MOVED = auto()


class MoveScene(CharacterAction, tag="MoveScene"):
    undo_label: ClassVar[str] = "move"

    to: Place

    def permit(self, table: Table, user: User) -> None:
        table.must_have_scene()
        user.must_be_storyteller(table, "move the scene")
        if not all(user.controls(table, key) for key in table.players):
            raise NotAllowed("A storyteller who is fighting cannot move the others.")

    def perform(self, play: Play) -> None:
        play.update_table(scene=play.table.must_have_scene().but(place=self.to))
        if play.table.battle is None:
            clear_line(play)
        play.note(SceneMoveFact.SCENE_MOVED, self.who, detail=self.to.name)


def moves_scene(result: Result) -> bool:
    """Whether it is a move, or the undoing of one."""
    return any(isinstance(action, MoveScene) for action in result.actions) or any(
        change.path[:2] == ("scene", "place") for change in result.changes
    )


def carried(table: Table, into: Table) -> tuple[Table, Table]:
    """What a scene leaves behind, and what the table that it moves `into` becomes."""
    cast, rolls = set(table.cast), table.open_rolls.rolls
    staying = {
        number: roll
        for number, roll in rolls.items()
        if roll.opener.key not in cast and cast.isdisjoint(roll.entrants)
    }
    going = {number: roll for number, roll in rolls.items() if number not in staying}
    left = Table(dice_system=table.without_scene().dice_system, open_rolls=OpenRolls(staying))
    return left, table.but(
        scene=table.must_have_scene().but(displaced_dice=into.dice_system or ""),
        open_rolls=OpenRolls(into.open_rolls.rolls | going),
    )
