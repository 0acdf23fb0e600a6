"""Adding and removing modifiers by hand."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import CharacterAction, Event, Fact, Play, Who
from scion.rules.mechanics.characters.points import Cost, spend
from scion.rules.mechanics.descriptions import combat_system
from scion.rules.state import Modifier, Stat, Until
from scion.rules.values import MAX_KEPT, pick, within


class ModifierFact(Fact):
    MODIFIER_REMOVED = auto()


class Modified(Event, tag="Modified"):
    who: Who
    modifier: Modifier


def modify(play: Play, key: str, modifier: Modifier) -> None:
    if any(effect.stat is Stat.HARDNESS for effect in modifier.effects):
        combat_system(play.table, key).must_have(Stat.HARDNESS)
    battle = play.table.battle
    if modifier.until is Until.ACTION and not modifier.kind and battle and key in battle.up:
        # The action about to be taken runs until their next tick.
        modifier = modifier.but(until=Until.REFRESH)
    play.put(key, play[key].adding(modifier))
    within(len(play[key].modifiers), MAX_KEPT, "modifiers")
    play.tell(Modified(play.who(key), modifier))


class Modify(CharacterAction, tag="Modify"):
    gist: ClassVar[str] = "modifier"

    modifier: Modifier
    costs: tuple[Cost, ...] = ()

    def perform(self, play: Play) -> None:
        modify(play, self.who, self.modifier)
        for cost in self.costs:
            spend(play, self.who, cost)


class RemoveModifier(CharacterAction, tag="RemoveModifier"):
    label: str

    def perform(self, play: Play) -> None:
        character = play[self.who]
        label = pick(
            self.label, dict.fromkeys(one.label for one in character.modifiers), "modifier"
        )
        others = (one for one in character.modifiers if one.label != label)
        play.put(self.who, character.with_modifiers(others))
        play.note(ModifierFact.MODIFIER_REMOVED, self.who, detail=label)
