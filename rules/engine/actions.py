"""What a person can ask of the rules, and the usual answers to who may ask it."""

from typing import ClassVar

from scion.rules.engine.play import Play
from scion.rules.engine.rights import User
from scion.rules.state import Table
from scion.rules.values import Record


class Action(Record, tag=True):
    """Stored under the tag that it declares. Unless `permit` says otherwise, it is for staff."""

    undoable: ClassVar[bool] = True
    tells_everyone: ClassVar[bool] = False
    """Its result is shown in every room."""
    gist: ClassVar[str] = ""
    """What an undo calls it, where its tag will not do."""
    task: ClassVar[str] = "do that"
    """What a refusal calls it."""

    def permit(self, table: Table, user: User) -> None:
        """Refuse unless this user may ask for it."""
        user.must_be_staff(self.task)

    def perform(self, play: Play) -> None:
        raise NotImplementedError

    @property
    def leaver(self) -> str | None:
        """Whoever takes back their consent by it."""
        return None


class CharacterAction(Action):
    """For the character's player, their storyteller and staff."""

    who: str

    def permit(self, table: Table, user: User) -> None:
        user.must_control(table, self.who)


class OwnChoice(CharacterAction):
    """What no storyteller decides for a player."""

    task: ClassVar[str] = "choose that"

    def permit(self, table: Table, user: User) -> None:
        user.must_own(table, self.who, self.task)


class SheetEdit(CharacterAction):
    def permit(self, table: Table, user: User) -> None:
        user.must_edit_sheet(table, self.who)
