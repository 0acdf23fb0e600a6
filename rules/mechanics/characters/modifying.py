"""Modifiers as they begin and end."""

from collections.abc import Iterable

from scion.rules.engine import CharacterAction, Event, Play, User, Who
from scion.rules.state import Character, Condition, Modifier, Table, Until
from scion.rules.values import MAX_KEPT, NotAllowed, check_limit, exactly, pick
from scion.rules.values.text import Name, Text


class Modified(Event, tag="Modified"):
    who: Who
    modifier: Modifier


class ModifierEnded(Event, tag="ModifierEnded"):
    who: Who
    modifier: Modifier


def modify(play: Play, key: str, modifier: Modifier) -> None:
    battle = play.table.battle
    is_up = battle is not None and not modifier.pending and key in battle.up
    if modifier.until is Until.ACTION and not modifier.kind and is_up:
        # The action about to be taken runs until their next tick.
        modifier = modifier.but(until=Until.REFRESH)
    character = play[key]
    # What it replaces goes on until it begins to bite.
    going_on = [one for one in character.modifiers if modifier.pending and not one.pending]
    added = character.adding(modifier).modifiers
    play.grow(key, character.but(modifiers=(*(m for m in going_on if m not in added), *added)))
    check_limit(len(play[key].modifiers), MAX_KEPT, "modifiers")
    play.tell(Modified(play.who(key), modifier))


def count_down(
    play: Play, key: str, *kinds: Until, count: int = 1, defensive: bool | None = None
) -> None:
    """Use up some of the ticks, actions or attacks for which modifiers last."""
    if not play[key].has_any_until(*kinds):
        return
    before = play[key].modifiers
    play.put(key, play[key].counted_down(*kinds, count=count, defensive=defensive))
    if len(play[key].modifiers) < len(before):
        tell_ended(play, key, before)


def count_action(play: Play, key: str) -> None:
    """Count an action in battle. What it was the last of lasts until they could act again."""
    if play[key].has_any_until(Until.ACTIONS):
        counted = (
            one.but(ticks=max(0, one.ticks - 1))
            if one.until is Until.ACTIONS and not one.pending
            else one
            for one in play[key].modifiers
        )
        play.put(key, play[key].with_modifiers(counted))


def tell_ended(play: Play, key: str, before: Iterable[Modifier]) -> None:
    left = play[key].modifiers
    for one in before:
        if one.kind is not Condition.LIMIT and not any(map(one.replaces, left)):
            play.tell(ModifierEnded(play.who(key), one))


def end_modifier(play: Play, key: str, modifier: Modifier) -> None:
    same = modifier.label, modifier.kept_by
    others = (one for one in play[key].modifiers if (one.label, one.kept_by) != same)
    play.put(key, play[key].with_modifiers(others))
    play.tell(ModifierEnded(play.who(key), modifier))


class RemoveModifier(CharacterAction, tag="RemoveModifier"):
    label: str

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        overruled = table.storyteller_over(self.who) and not user.rules_over(table, self.who)
        if overruled and self._find(table[self.who]).kind is Condition.EXTREMITY:
            raise NotAllowed("Only the storyteller or staff may end an Extremity early.")

    def perform(self, play: Play) -> None:
        end_modifier(play, self.who, self._find(play[self.who]))

    def _find(self, character: Character) -> Modifier:
        labels = {one.label: one for one in character.modifiers}
        # A refusal lists these, and a host game may mask the names.
        offered = {_anonymous(one.name): one for one in character.modifiers}
        label = exactly(self.label, labels)
        return labels[label] if label else offered[pick(self.label, offered, "modifier")]


def _anonymous(name: Text) -> str:
    return "".join("someone" if isinstance(one, Name) else one.text for one in name.pieces)
