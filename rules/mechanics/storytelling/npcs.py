"""Bringing in NPCs and objects, and hiding them."""

from enum import auto
from itertools import count, islice
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, Play, User
from scion.rules.mechanics.combat.hiding import reveal
from scion.rules.mechanics.combat.joining import JoinBattle
from scion.rules.state import Character, Kind, Table
from scion.rules.values import MAX_COMBATANTS, Refusal, exactly, fold, listed, within


class NpcFact(Fact):
    ENTERED = auto()
    CONCEALED = auto()


class AddNpcs(Action, tag="AddNpcs"):
    """Make one NPC, or a numbered group, and roll them into the battle if there is one."""

    gist: ClassVar[str] = "entrance"

    model: Character
    group: int | None = None
    names_taken: tuple[str, ...] = ()
    """Those of people in the room who are not at the table."""

    def permit(self, table: Table, user: User) -> None:
        user.must_be_storyteller(table, "bring in NPCs and objects")

    def perform(self, play: Play) -> None:
        table = play.table
        if table.opened is None:
            raise Refusal("NPCs need a battle or a scene: +battle/start or +scene/start.")
        within(len(table.npcs) + (self.group or 1), MAX_COMBATANTS, "combatants")
        names = self._names([*self.names_taken, *(one.name for one in table.characters.values())])
        keys = tuple(f"npc:{play.number}:{fold(name)}" for name in names)
        for key, name in zip(keys, names, strict=True):
            play.put(key, self.model.but(name=name))
        span = listed(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"
        play.note(NpcFact.ENTERED, keys[0], detail=span)
        if table.battle and self.model.kind is not Kind.OBJECT:
            JoinBattle(keys).perform(play)

    def _names(self, taken: list[str]) -> list[str]:
        name = self.model.name
        if self.group is not None:
            numbered = (f"{name}{number}" for number in count(1))
            return list(islice((new for new in numbered if not exactly(new, taken)), self.group))
        if exactly(name, taken):
            raise Refusal(f"There is someone called {name} here already. Choose another name.")
        return [name]


class Conceal(CharacterAction, tag="Conceal"):
    hidden: bool

    def permit(self, table: Table, user: User) -> None:
        user.must_be_storyteller(table, "hide and reveal NPCs")

    def perform(self, play: Play) -> None:
        npc = play[self.who]
        if npc.is_player or npc.hidden == self.hidden:
            raise Refusal(f"{npc.name} is not a {'visible' if self.hidden else 'hidden'} NPC.")
        if self.hidden:
            play.update(self.who, hidden=True)
            play.note(NpcFact.CONCEALED, self.who)
        else:
            reveal(play, self.who)
