"""Adding and removing modifiers by hand."""

from enum import auto
from typing import ClassVar

from scion.rules.characters.points import Cost, spend
from scion.rules.events import Event, Fact, Who
from scion.rules.limits import MAX_KEPT, within
from scion.rules.modifiers import Modifier, Until
from scion.rules.names import pick
from scion.rules.play import Action, Play


class ModifierFact(Fact):
    MODIFIER_REMOVED = auto()


class Modified(Event, tag="Modified"):
    who: Who
    modifier: Modifier


def modify(play: Play, key: str, modifier: Modifier) -> None:
    play.table.system_for(key).must_have(*(effect.stat for effect in modifier.effects))
    battle = play.table.battle
    if modifier.until is Until.ACTION and battle and key in battle.up:
        # The action about to be taken runs until their next tick.
        modifier = modifier.but(until=Until.REFRESH)
    play.put(key, play[key].adding(modifier))
    within(len(play[key].modifiers), MAX_KEPT, "modifiers")
    play.tell(Modified(play.who(key), modifier))


class Modify(Action, tag="Modify"):
    gist: ClassVar[str] = "modifier"

    who: str
    modifier: Modifier
    costs: tuple[Cost, ...] = ()

    def perform(self, play: Play) -> None:
        modify(play, self.who, self.modifier)
        for cost in self.costs:
            spend(play, self.who, cost)


class RemoveModifier(Action, tag="RemoveModifier"):
    who: str
    label: str

    def perform(self, play: Play) -> None:
        labels = [modifier.label for modifier in play[self.who].modifiers]
        label = pick(self.label, labels, "modifier")
        play.put(self.who, play[self.who].without(label))
        play.note(ModifierFact.MODIFIER_REMOVED, self.who, detail=label)
