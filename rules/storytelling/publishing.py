"""Opening a scene's log to everyone, and closing it again."""

from enum import auto
from typing import ClassVar

from scion.rules.events import Fact
from scion.rules.play import Action, Play


class LogFact(Fact):
    LOG_PUBLISHED = auto()
    LOG_WITHDRAWN = auto()


class PublishLog(Action, tag="PublishLog"):
    """Tell a scene's members that who may read its log has changed."""

    undoable: ClassVar[bool] = False

    scene: int
    published: bool
    members: tuple[str, ...]

    def perform(self, play: Play) -> None:
        fact = LogFact.LOG_PUBLISHED if self.published else LogFact.LOG_WITHDRAWN
        play.note(fact, amount=self.scene, audience=self.members)
