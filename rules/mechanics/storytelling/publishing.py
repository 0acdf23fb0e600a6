"""Opening a scene's log to everyone, and closing it again."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, Fact, Play, User
from scion.rules.state import Table
from scion.rules.values import NotAllowed


class LogFact(Fact):
    LOG_PUBLISHED = auto()
    LOG_WITHDRAWN = auto()


class PublishLog(Action, tag="PublishLog"):
    """Tell a scene's members that who may read its log has changed."""

    undoable: ClassVar[bool] = False

    scene: int
    published: bool
    members: tuple[str, ...]
    storytellers: tuple[str, ...] = ()

    def permit(self, table: Table, user: User) -> None:
        if not (user.staff or user.key in self.storytellers):
            raise NotAllowed("Only a scene's storyteller or staff may say who reads its log.")

    def perform(self, play: Play) -> None:
        fact = LogFact.LOG_PUBLISHED if self.published else LogFact.LOG_WITHDRAWN
        play.note(fact, amount=self.scene, audience=self.members)
