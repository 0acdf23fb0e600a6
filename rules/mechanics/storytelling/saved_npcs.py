"""NPCs who last: a player's followers and creatures, and those whom a storyteller keeps."""

from enum import auto
from string import digits
from typing import ClassVar

from scion.rules.engine import Action, CharacterAction, Fact, OwnChoice, Play, SheetEdit, User
from scion.rules.mechanics.storytelling.npcs import as_kept, dismiss, enter, names_at, numbered
from scion.rules.state import Character, Table
from scion.rules.values import Refusal, check_limit, exactly, pick
from scion.rules.values.names import join_as_ranges

MOST_KEPT = 50


class SavedNpcFact(Fact):
    ALLY_ADDED = auto()
    NPC_KEPT = auto()
    KEPT_NO_MORE = auto()
    ALLY_LEFT = auto()
    NAMED_ANEW = auto()


def kept_as(keeper: Character, typed: str, *, allies: bool) -> list[str]:
    """Find one kept NPC by its name, or a group by the name that its members share."""
    names = [name for name, one in keeper.kept.items() if one.ally == allies]
    if name := exactly(typed, names):
        return [name]
    groups = dict.fromkeys(name.rstrip(digits) for name in names)
    group = pick(typed, groups, "ally" if allies else "kept NPC")
    return [name for name in names if name.rstrip(digits) == group]


def _keep(play: Play, keeper: str, npcs: list[Character]) -> None:
    kept = play[keeper].kept | {npc.name: npc for npc in npcs}
    check_limit(len(kept), MOST_KEPT, "allies and kept NPCs")
    play.grow(keeper, play[keeper].but(kept=kept))


def _must_not_be_elsewhere(table: Table, keeper: str, names: list[str]) -> None:
    here = table.kept_here(keeper)
    if away := [name for name in names if table[keeper].kept[name].in_play and name not in here]:
        raise Refusal(
            "{}: in play in another room. They are free once they have left that scene or "
            "battle, or it has ended. +scene lists yours.",
            join_as_ranges(away),
        )


class AddAlly(SheetEdit, tag="AddAlly"):
    undoable: ClassVar[bool] = False
    model: Character
    group: int | None = None

    @property
    def allies(self) -> dict[str, Character]:
        names = [self.model.name] if self.group is None else numbered(self.model.name, self.group)
        return {name: self.model.but(name=name, ally=True) for name in names}

    def perform(self, play: Play) -> None:
        owner, name, names = play[self.who], self.model.name, list(self.allies)
        if not owner.is_player or self.model.hidden:
            raise Refusal("Only a player's character has allies, and they are never hidden.")
        if any(exactly(name, owner.kept) for name in names):
            raise Refusal(
                "{} has {} already. Choose another name, or +ally/remove them.", owner, name
            )
        _keep(play, self.who, list(self.allies.values()))
        play.note(
            SavedNpcFact.ALLY_ADDED, self.who, detail=join_as_ranges(names), audience=(self.who,)
        )


class KeepNpc(CharacterAction, tag="KeepNpc"):
    """Keep an NPC, so that its state is saved whenever it leaves the table."""

    npc: str

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        user.must_be_storyteller(table, "keep an NPC")

    def perform(self, play: Play) -> None:
        npc, copy = play[self.npc], as_kept(play[self.npc])
        earlier = play[self.who].kept.get(copy.name)
        if play.table.player_of(self.npc) or (earlier and earlier.ally):
            raise Refusal("{} is not one of the storyteller's NPCs, or is an ally's name.", npc)
        if earlier:
            _must_not_be_elsewhere(play.table, self.who, [earlier.name])
        if npc.keeper not in (None, self.who):
            raise Refusal("{} keeps {} already.", play[npc.keeper], npc)
        play.update(self.npc, keeper=self.who)
        _keep(play, self.who, [copy.but(in_play=True)])
        play.note(SavedNpcFact.NPC_KEPT, self.npc, audience=(self.who,))


class Forget(OwnChoice, tag="Forget"):
    undoable: ClassVar[bool] = False
    name: str
    allies: bool

    def perform(self, play: Play) -> None:
        keeper = play[self.who]
        names = kept_as(keeper, self.name, allies=self.allies)
        _must_not_be_elsewhere(play.table, self.who, names)
        here = [key for name, key in play.table.kept_here(self.who).items() if name in names]
        play.update(self.who, kept={n: one for n, one in keeper.kept.items() if n not in names})
        play.note(
            SavedNpcFact.KEPT_NO_MORE, self.who, detail=join_as_ranges(names), audience=(self.who,)
        )
        for key in here:
            play.update(key, keeper=None, kept_name="", ally=False)
        dismiss(play, here if self.allies else [])


class BringIn(CharacterAction, tag="BringIn"):
    undo_label: ClassVar[str] = "entrance"
    name: str
    allies: bool
    names_taken: tuple[str, ...] = ()
    hidden: bool = False

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        if not self.allies:
            user.must_be_storyteller(table, "bring in NPCs and objects")

    def perform(self, play: Play) -> None:
        table, keeper = play.table, play[self.who]
        if self.allies and not _is_here(table, self.who):
            raise Refusal("Allies follow you into a scene or a battle. Join one first.")
        here = table.kept_here(self.who)
        named = [keeper.kept[name] for name in kept_as(keeper, self.name, allies=self.allies)]
        coming = [
            one for one in named if one.name not in here and not (one.ally and one.health.dead)
        ]
        if not coming:
            raise Refusal(f"{join_as_ranges(one.name for one in named)}: here already, or dead.")
        _must_not_be_elsewhere(table, self.who, [one.name for one in coming])
        play.update(
            self.who, kept=keeper.kept | {one.name: one.but(in_play=True) for one in coming}
        )
        taken = names_at(table, self.names_taken)
        npcs = [one.but(keeper=self.who, hidden=self.hidden) for one in coming]
        if any(exactly(one.name, taken) for one in npcs):
            npcs = _renumbered(npcs, [*taken, *keeper.kept])
        keys = enter(play, npcs, taken)
        if npcs[0].kept_name:
            names = join_as_ranges(one.name for one in coming)
            play.note(SavedNpcFact.NAMED_ANEW, keys[0], detail=names)


def _renumbered(npcs: list[Character], taken: list[str]) -> list[Character]:
    """Give a group the next free numbers of its name. A second `wolf` is `wolf2`."""
    stem = npcs[0].name.rstrip(digits)
    names = numbered(stem, len(npcs), [*taken, f"{stem}1"])
    return [one.but(name=new, kept_name=one.name) for one, new in zip(npcs, names, strict=True)]


class DismissAllies(Action, tag="DismissAllies"):
    allies: tuple[str, ...]

    def permit(self, table: Table, user: User) -> None:
        for key in self.allies:
            user.must_control(table, key)

    def perform(self, play: Play) -> None:
        for key in self.allies:
            if not play[key].ally:
                raise Refusal("{} is nobody's ally.", play[key])
            play.note(SavedNpcFact.ALLY_LEFT, key)
        dismiss(play, self.allies)


def _is_here(table: Table, key: str) -> bool:
    return table.belongs(key) or key == table.storyteller


def follow_their_players(play: Play) -> None:
    table = play.table
    allies = (key for key in table.characters if table[key].ally)
    if leaving := tuple(key for key in allies if not _is_here(table, table[key].keeper or key)):
        DismissAllies(leaving).perform(play)
