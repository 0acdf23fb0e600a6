"""Who may do what, and who may see what. Commands and pages ask here."""

from collections.abc import Collection

from scion.rules.engine import Result
from scion.rules.events import Event, Who
from scion.rules.record import Record
from scion.rules.refusals import NotAllowed
from scion.rules.storytelling.running import LeaveBattle
from scion.rules.table import Table
from scion.rules.together.state import OpenRoll


class User(Record):
    """A person at the game, by the key of their character."""

    key: str
    staff: bool = False

    def sees(self, event: Event) -> bool:
        return self.staff or event.audience is None or self.key in event.audience

    def sees_any(self, result: Result) -> bool:
        return self.staff or any(map(self.sees, result.events))

    def knows(self, who: Who) -> bool:
        """May they see the parts of this character's numbers?"""
        return self.staff or self.key in (who.key, who.storyteller)

    def observes(self, who: Who) -> bool:
        """May they see exact health, DV and modifiers? A player's are there for all to see."""
        return not who.npc or self.knows(who)

    def plays(self, who: Who) -> bool:
        return self.key == (who.storyteller if who.npc else who.key)

    def perceives(self, who: Who) -> bool:
        return not who.hidden or self.knows(who)

    def rules_over(self, table: Table, key: str) -> bool:
        return self.staff or table.storyteller_over(key) == self.key

    def controls(self, table: Table, key: str) -> bool:
        return key == self.key or self.rules_over(table, key)

    def reads_sheet(self, table: Table, key: str) -> bool:
        return (
            key == self.key
            or self.staff
            or (not table[key].is_player and self.controls(table, key))
        )

    def must_be_staff(self, to: str) -> None:
        _require(self.staff, f"Only staff may {to}.")

    def must_be_storyteller(self, table: Table, to: str) -> None:
        _require(
            self.staff or table.storyteller == self.key,
            f"Only the storyteller here may {to}. +battle/start or +scene/start makes you one.",
        )

    def must_control(self, table: Table, key: str) -> None:
        """Acting for a character, or changing their health, points, gear or modifiers."""
        _require(
            self.controls(table, key),
            f"You may not do that for {table[key].name}: only they may, or staff, or a "
            "storyteller whose scene or battle they have joined.",
        )

    def must_rule_over(self, table: Table, key: str) -> None:
        _require(
            self.rules_over(table, key),
            f"Only staff or {table[key].name}'s storyteller may rule on that.",
        )

    def must_read_sheet(self, table: Table, key: str) -> None:
        _require(
            self.reads_sheet(table, key),
            f"Only its owner and staff may see {table[key].name}'s sheet.",
        )

    def must_edit_sheet(self, table: Table, key: str) -> None:
        name = table[key].name
        _require(
            self.reads_sheet(table, key), f"Only its owner and staff may change {name}'s sheet."
        )
        _require(
            self.staff or not table[key].sheet.approved,
            f"{name}'s sheet is approved, so only staff may change it.",
        )

    def must_reach(self, table: Table, key: str) -> None:
        """Attacking someone, or doing anything else that can harm them."""
        _require(
            self.staff or key == self.key or table.has_joined(key),
            f"{table[key].name} has not joined the scene or the battle.",
        )

    def must_attack(self, table: Table, key: str) -> None:
        _require(
            self.staff or key in table.combatants or not table[key].is_player,
            f"{table[key].name} has not joined the battle.",
        )

    def must_steer_battle(self, table: Table) -> None:
        """Beginning or ending it: the storyteller, or anyone in it who has none over them."""
        among_equals = self.key in table.combatants and table.storyteller_over(self.key) is None
        _require(
            self.staff or table.storyteller == self.key or among_equals,
            "Only the storyteller may do that, or in a battle with none, someone who is in it. "
            "If the storyteller is gone, +battle/claim asks to take over.",
        )

    def must_skip(self, table: Table, key: str, *, connected: bool) -> None:
        if not self.controls(table, key):
            self.must_steer_battle(table)
            _require(
                table[key].is_player and not connected,
                f"{table[key].name} is here to answer. +battle/nudge reminds them.",
            )

    def must_steer_roll(
        self, table: Table, roll: OpenRoll, to: str, *, present: Collection[str]
    ) -> None:
        """Its opener or the storyteller; or, if the opener is away, anyone in it."""
        abandoned = roll.opener.key not in present and self.key in roll.entrants
        if self.key != roll.opener.key and not abandoned:
            self.must_be_storyteller(table, f"{to} a roll that {roll.opener.name} opened")

    def must_ask_undo(self, table: Table, result: Result | None) -> None:
        among_equals = self.key in table.players and table.storyteller_over(self.key) is None
        awaited = result is not None and self.key in self.yet_to_agree(table, result, ())
        _require(
            self.staff or table.storyteller == self.key or among_equals or awaited,
            "Only the storyteller may undo, or in a battle with none, those who are in it.",
        )

    def yet_to_agree(self, table: Table, result: Result, agreed: Collection[str]) -> list[str]:
        """Whose word the undoing of a result still needs, when these have given theirs."""
        if self.staff:
            return []
        affected = {who.key for event in result.events for who in event.subjects} | result.changed
        npcs = {key for key in affected if key not in table.characters or not table[key].is_player}
        # A storyteller's word covers the NPCs, and those who had joined when it happened.
        ruled = table.storyteller is not None and table.storyteller not in table.combatants
        owners = [table.storyteller if ruled or key in npcs else key for key in sorted(affected)]
        subjects = (who for event in result.events for who in event.subjects)
        bystanders = {who.key for who in subjects if not (who.npc or who.storyteller)}
        owners += sorted((bystanders & result.changed) - set(table.players))
        # Whoever has left of their own accord comes back only of their own accord.
        owners += [result.by.key] if result.by and _withdrew(table, result) else []
        return [key for key in dict.fromkeys(owners) if key and key not in agreed]

    def must_fix(self, table: Table, result: Result) -> None:
        self.must_be_storyteller(table, "fix a result")
        for key in sorted(result.concerned & table.characters.keys()):
            if key != self.key or key in table.combatants:
                self.must_rule_over(table, key)

    def must_own(self, table: Table, key: str, to: str) -> None:
        """What no storyteller decides for a player."""
        _require(
            self.reads_sheet(table, key), f"Only {table[key].name}'s player or staff may {to}."
        )

    def must_publish(self, storytellers: Collection[str]) -> None:
        """The log of a scene that these have run."""
        _require(
            self.staff or self.key in storytellers,
            "Only a scene's storyteller or staff may say who reads its log.",
        )

    def must_take_part(self, table: Table) -> None:
        taking_part = self.key in (table.storyteller, *table.players)
        _require(self.staff or taking_part, "Only those who have joined may do that.")

    def must_affect(self, table: Table, key: str) -> None:
        """Putting a power or a conflict on someone else, which takes the consent of both."""
        if key != self.key:
            self.must_reach(table, key)
            self.must_take_part(table)


def _withdrew(table: Table, result: Result) -> bool:
    left = (action.who for action in result.actions if isinstance(action, LeaveBattle))
    return result.by is not None and result.by.key in left and not table.has_joined(result.by.key)


def _require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise NotAllowed(otherwise)
