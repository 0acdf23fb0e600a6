"""Giving a scene a new title, while it runs or afterwards."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, Play, User
from scion.rules.mechanics.storytelling.publishing import must_keep
from scion.rules.state import Table
from scion.rules.values import Refusal


class TitleFact(Fact):
    SCENE_RETITLED = auto()


class RetitleScene(CharacterAction, tag="RetitleScene"):
    undoable: ClassVar[bool] = False

    title: str

    def permit(self, table: Table, user: User) -> None:
        table.must_have_scene()
        user.must_be_storyteller(table, "change the scene's title")

    def perform(self, play: Play) -> None:
        scene = play.table.must_have_scene()
        if scene.title == self.title:
            raise Refusal("The scene has that title already.")
        play.update_table(scene=scene.but(title=self.title))
        play.note(TitleFact.SCENE_RETITLED, amount=scene.number, detail=self.title)


class RetitleLog(Action, tag="RetitleLog"):
    """Tell the members of a scene that has ended of its new title."""

    undoable: ClassVar[bool] = False

    scene: int
    title: str
    members: tuple[str, ...]
    storytellers: tuple[str, ...]

    def permit(self, table: Table, user: User) -> None:
        must_keep(user, self.storytellers, "change its title")

    def perform(self, play: Play) -> None:
        fact = TitleFact.SCENE_RETITLED
        play.note(fact, amount=self.scene, detail=self.title, audience=self.members)
