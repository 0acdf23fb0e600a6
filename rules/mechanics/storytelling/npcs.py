"""Bringing in NPCs and objects, and hiding them."""

from collections.abc import Collection
from enum import auto
from itertools import count, islice
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, Play, User
from scion.rules.mechanics.characters.settling import settle
from scion.rules.mechanics.combat.hiding import reveal
from scion.rules.mechanics.combat.joining import JoinBattle, withdraw
from scion.rules.mechanics.combat.motion import relocate
from scion.rules.state import Character, Kind, Table, Until
from scion.rules.values import MAX_COMBATANTS, Refusal, Text, check_limit, exactly, fold
from scion.rules.values.names import join_as_ranges


class NpcFact(Fact):
    ENTERED = auto()
    CONCEALED = auto()


class AddNpcs(Action, tag="AddNpcs"):
    """Make one NPC, or a numbered group, and roll them into the battle if there is one."""

    undo_label: ClassVar[str] = "entrance"

    model: Character
    group: int | None = None
    names_taken: tuple[str, ...] = ()
    """The names of people in the room who are not at the table."""

    def permit(self, table: Table, user: User) -> None:
        user.must_be_storyteller(table, "bring in NPCs and objects")

    def perform(self, play: Play) -> None:
        name, taken = self.model.name, names_at(play.table, self.names_taken)
        names = [name] if self.group is None else numbered(name, self.group, taken)
        enter(play, [self.model.but(name=name) for name in names], taken)


def names_at(table: Table, others: tuple[str, ...]) -> list[str]:
    return [*others, *(one.name for one in table.characters.values())]


def numbered(name: str, size: int, taken: Collection[str] = ()) -> list[str]:
    names = (f"{name}{number}" for number in count(1))
    return list(islice((new for new in names if not exactly(new, taken)), size))


def enter(play: Play, npcs: list[Character], taken: list[str]) -> tuple[str, ...]:
    """Bring NPCs to the table, roll them into its battle as a group, and return their keys."""
    table, names = play.table, [npc.name for npc in npcs]
    if table.opened is None:
        raise Refusal(Text("NPCs need a battle or a scene: +battle/start or +scene/start."))
    check_limit(len(table.npcs) + len(npcs), MAX_COMBATANTS, "combatants")
    for name in names:
        if exactly(name, taken):
            raise Refusal(f"There is someone called {name} here already. Choose another name.")
    keys = tuple(f"npc:{play.number}:{fold(name)}" for name in names)
    for key, npc in zip(keys, npcs, strict=True):
        play.grow(key, npc)
    if table.positions is not None and (player := play.table.player_of(keys[0])):
        relocate(play, dict.fromkeys(keys, table.position(player)))
    play.note(NpcFact.ENTERED, keys[0], detail=join_as_ranges(names))
    if table.battle and npcs[0].kind is not Kind.OBJECT:
        JoinBattle(keys).perform(play)
    return keys


def as_kept(npc: Character) -> Character:
    """Return an NPC as its keeper holds it: under its own name, without what lasts a scene."""
    npc = npc.after_battle().after(Until.SCENE)
    return npc.but(name=npc.kept_name or npc.name, kept_name="", keeper=None)


def dismiss(play: Play, npcs: Collection[str]) -> None:
    """Remove NPCs from the table. Whoever keeps one gets it back in its present state."""
    for key in npcs:
        if play.table.battle:
            withdraw(play, key)
        play.put(key, play[key].after_battle().after(Until.SCENE))
        settle(play)  # While the NPC is still here to be settled.
        keeper, npc = play[key].keeper, as_kept(play[key])
        if keeper in play.table.characters and npc.name in play[keeper].kept:
            play.update(keeper, kept=play[keeper].kept | {npc.name: npc})
    characters = play.table.characters
    play.update_table(characters={key: one for key, one in characters.items() if key not in npcs})
    play.table = play.table.with_aboard(play.table.aboard)
    if positions := play.table.positions:
        play.update_table(positions={key: at for key, at in positions.items() if key not in npcs})


class Conceal(CharacterAction, tag="Conceal"):
    hidden: bool

    def permit(self, table: Table, user: User) -> None:
        user.must_be_storyteller(table, "hide and reveal NPCs")

    def perform(self, play: Play) -> None:
        npc = play[self.who]
        if play.table.player_of(self.who) or npc.hidden == self.hidden:
            raise Refusal("{} is not a {} NPC.", npc, "visible" if self.hidden else "hidden")
        if self.hidden:
            play.update(self.who, hidden=True)
            play.note(NpcFact.CONCEALED, self.who)
        else:
            reveal(play, self.who)
