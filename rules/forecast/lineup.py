"""Who would fight, and on which side."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from statistics import mode
from string import digits

from scion.rules.engine import Play, User
from scion.rules.mechanics.combat.joining import open_battle, waiting_npcs, withdraw
from scion.rules.mechanics.combat.motion import relocate
from scion.rules.mechanics.storytelling.npcs import names_at, numbered
from scion.rules.notation.stat_changes import Changes, write_changes
from scion.rules.state import Character, Health, Kind, Table
from scion.rules.state.character import Points
from scion.rules.state.derived import incapacitated
from scion.rules.state.modifiers import OVER_WITH_BATTLE
from scion.rules.state.table import BAND
from scion.rules.values import (
    MAX_COMBATANTS,
    NotAllowed,
    Record,
    Refusal,
    check_limit,
    exactly,
    no_dice,
    pick,
)
from scion.rules.values.names import join_as_ranges, singulars
from scion.rules.values.text import Text


class Lineup(Record):
    table: Table
    """The table to start from, which always has a battle."""
    joining: tuple[tuple[str, ...], ...] = ()
    """The groups that have yet to join. Each rolls Join Battle anew in every run."""
    sides: dict[str, str] = {}
    """The side of everyone who fights, by key."""
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    """The names of those whom the question brings in, and leaves out."""
    changed: tuple[tuple[str, str], ...] = ()
    """The names of those whom it changes, each with the changes in words."""

    @property
    def players(self) -> list[str]:
        return [key for key in self.sides if self.table[key].is_player]

    @property
    def standing(self) -> list[str]:
        return [key for key in self.sides if not incapacitated(self.table[key], self.table.house)]

    @property
    def players_side(self) -> str:
        """The side that most players are on."""
        return mode([self.sides[key] for key in self.players] or [BAND])

    @classmethod
    def at(cls, table: Table) -> "Lineup":
        """Line up a table's battle. Until it begins, all in the scene are expected to join."""
        if table.opened is None:
            raise Refusal(
                Text("There is no fight to forecast. +scene/start or +battle/start sets one up.")
            )
        play, joining = Play(table, no_dice, table.opened), []
        if table.battle is None:
            open_battle(play)
            joining = waiting_npcs(table)
        if not play.battle.begun:
            joining = [(key,) for key in table.players if key not in table.combatants] + joining
        keys = [*table.combatants, *(key for group in joining for key in group)]
        return cls(play.table, tuple(joining), {key: table.side_of(key) for key in keys})

    def calling(self, keys: Sequence[str], side: str = "") -> "Lineup":
        """Return the lineup with a group of characters who are already at the table."""
        if fighting := [self.table[key] for key in keys if key in self.sides]:
            raise Refusal("{}: in the fight already.", Text.listed(fighting))
        if things := [self.table[key].name for key in keys if self.table[key].kind is Kind.OBJECT]:
            raise Refusal(f"{join_as_ranges(things)}: an object does not fight.")
        check_limit(len(self.sides) + len(keys), MAX_COMBATANTS, "combatants")
        return self.but(
            joining=(*self.joining, tuple(keys)),
            sides=self.sides | {key: side or self.table.side_of(key) for key in keys},
            added=(*self.added, *(self.table[key].name for key in keys)),
        )

    def adding(
        self, model: Character, count: int | None = None, side: str = "", place: int | None = None
    ) -> "Lineup":
        """Return the lineup with a new NPC, or a numbered group, made for this forecast."""
        name, taken = model.name, names_at(self.table, ())
        if count is None and exactly(name, taken):
            names = numbered(name, 1, [*taken, f"{name}1"])
        else:
            names = [name] if count is None else numbered(name, count, taken)
        made = {f"forecast:{name}": model.but(name=name) for name in names}
        table = self.table.but(characters=self.table.characters | made)
        return self.but(table=table).calling(list(made), side).placing(made, place)

    def placing(self, keys: Iterable[str], place: int | None) -> "Lineup":
        if place is None:
            return self
        play = Play(self.table, no_dice, 0)
        relocate(play, dict.fromkeys(keys, place))
        return self.but(table=play.table)

    def place_of(self, key: str) -> int | None:
        return None if self.table.positions is None else self.table.position(key)

    def copying(self, key: str, count: int | None = None) -> "Lineup":
        """Return the lineup with more of an NPC, unhurt, on the same side and in the same place."""
        npc, side = self.table[key], self.sides.get(key) or self.table.side_of(key)
        stem = npc.name.rstrip(digits)
        model = npc.after(*OVER_WITH_BATTLE).but(name=stem, health=Health(), points=Points())
        return self.adding(
            model, count if stem == npc.name else count or 1, side, self.place_of(key)
        )

    def named(self, typed: str) -> tuple[str, list[str]]:
        """Find a fighter, or a numbered group by its stem. Return the name and the keys."""
        found: dict[str, list[str]] = {self.table[key].name: [key] for key in self.sides}
        groups: dict[str, list[str]] = defaultdict(list)
        for key in self.sides:
            stem = self.table[key].name.rstrip(digits)
            if not (self.table[key].is_player or stem in found):
                groups[stem].append(key)
        found |= groups
        readings = *singulars(typed), *singulars(re.sub(r"(?i)^\s*the\s+", "", typed))
        name = next(filter(None, (exactly(one, found) for one in readings)), None)
        alone = [one for one in found if one in groups or one.rstrip(digits) not in groups]
        name = name or pick(typed, alone, "fighter")
        return name, found[name]

    def changing(self, key: str, changes: Changes) -> "Lineup":
        one = self.table[key]
        told = one.name, write_changes(changes, one)
        return self.but(table=with_changes(self.table, key, changes), changed=(*self.changed, told))

    def without(self, keys: Collection[str]) -> "Lineup":
        if idle := [self.table[key] for key in keys if key not in self.sides]:
            raise Refusal(
                "{}: not in the fight, so there is nobody to leave out.", Text.listed(idle)
            )
        play = Play(self.table, no_dice, 0)
        hits = (h for h in play.battle.hits if not {h.blow.attacker, h.blow.target} & {*keys})
        play.update_battle(hits=tuple(hits))
        for key in keys:
            withdraw(play, key)
        groups = (tuple(key for key in group if key not in keys) for group in self.joining)
        return self.but(
            table=play.table,
            joining=tuple(filter(None, groups)),
            sides={key: side for key, side in self.sides.items() if key not in keys},
            removed=(*self.removed, *(self.table[key].name for key in keys)),
        )

    def must_be_a_fight(self) -> None:
        standing = {self.sides[key] for key in self.standing}
        if len(standing) < 2:
            who = f"only {standing.pop()} has" if standing else "no side has"
            raise Refusal(f"A forecast takes two sides, and {who} anyone standing.")


def with_changes(table: Table, key: str, changes: Changes) -> Table:
    """Return the table as it would be after `+sheet/set`."""
    play = Play(table, no_dice, 0)
    for action in changes.actions(key):
        action.perform(play)
    return play.table


def must_be_allowed_forecast(user: User, table: Table, fighters: Iterable[str] = ()) -> None:
    """Refuse unless the user may read the fighters' sheets, which a forecast gives away."""
    user.must_be_storyteller(table, "forecast a fight")
    for key in fighters:
        if not user.reads_sheet(table, key):
            raise NotAllowed(
                "A forecast would give away {}'s numbers. They are open only to staff, and to a "
                "storyteller whom they have joined and who is not fighting.",
                table[key],
            )
