"""Opening a scene's log to one person or to everyone, and closing it again."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, Fact, Play, User
from scion.rules.state import Table
from scion.rules.values import NotAllowed


class LogFact(Fact):
    LOG_PUBLISHED = auto()
    LOG_WITHDRAWN = auto()
    LOG_ADMITTED = auto()


class PublishLog(Action, tag="PublishLog"):
    """Tell a scene's members that who may read its log has changed."""

    undoable: ClassVar[bool] = False

    scene: int
    published: bool
    members: tuple[str, ...]
    storytellers: tuple[str, ...] = ()

    def permit(self, table: Table, user: User) -> None:
        must_keep(user, self.storytellers)

    def perform(self, play: Play) -> None:
        fact = LogFact.LOG_PUBLISHED if self.published else LogFact.LOG_WITHDRAWN
        play.note(fact, amount=self.scene, audience=self.members)


class AdmitToLog(Action, tag="AdmitToLog"):
    undoable: ClassVar[bool] = False

    scene: int
    guest: str
    storytellers: tuple[str, ...]

    def permit(self, table: Table, user: User) -> None:
        must_keep(user, self.storytellers)

    def perform(self, play: Play) -> None:
        if play.table.scene and play.table.scene.number == self.scene:
            play.update_table(strangers=tuple(k for k in play.table.strangers if k != self.guest))
        play.note(LogFact.LOG_ADMITTED, self.guest, amount=self.scene, audience=(self.guest,))


def must_keep(user: User, storytellers: tuple[str, ...], to: str = "say who reads it") -> None:
    if not (user.staff or user.key in storytellers):
        raise NotAllowed(
            f"Only staff, or a storyteller of the scene who can read all of its log, may {to}."
        )
