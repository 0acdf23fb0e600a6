"""What a new story renews, and shutting out a power with Willpower."""

from enum import auto

from scion.rules.engine import CharacterAction, Fact, Play
from scion.rules.mechanics.characters.modifying import end_modifier, modify
from scion.rules.mechanics.characters.points import Cost, regain, room_for
from scion.rules.mechanics.characters.virtues import spend_willpower
from scion.rules.state import LEGEND, WILLPOWER, Character, Until
from scion.rules.state.character import Points
from scion.rules.state.modifiers import immunity_to
from scion.rules.values import Refusal, pick


class StoryFact(Fact):
    NEW_STORY = auto()
    MIND_POWER_RESISTED = auto()


class NewStory(CharacterAction, tag="NewStory"):
    """Legendary deeds and Virtue channels come back; with `refill`, spent points do too."""

    refill: bool = False

    def perform(self, play: Play) -> None:
        character = _renewed(play[self.who])
        resting = {
            name: _renewed(one).but(points=Points()) if self.refill else _renewed(one)
            for name, one in character.kept.items()
            if one.ally and not one.in_play
        }
        play.put(self.who, character.but(kept=character.kept | resting))
        if not play.table.is_in_scene(self.who):
            play.put(self.who, play[self.who].after(Until.SCENE))
        play.note(StoryFact.NEW_STORY, self.who)
        for pool in (LEGEND, WILLPOWER) if self.refill else ():
            if room := room_for(play[self.who], pool):
                regain(play, self.who, Cost(room, pool))


def _renewed(character: Character) -> Character:
    points = character.points.but(deeds_used=0, channels_used={})
    return character.but(points=points).after(Until.STORY)


class ResistMindPower(CharacterAction, tag="ResistMindPower"):
    """Pay Willpower to shut out a power. It ends the one named, or the only one that can."""

    name: str = ""

    def perform(self, play: Play) -> None:
        character = play[self.who]
        if character.effective_sheet.mortal:
            raise Refusal("A mortal's Willpower cannot shut out a power. That takes Legend.")
        open_to = {one.label: one for one in character.modifiers if one.buyout}
        is_held = any(one.kept_by and one.kept_by != self.who for one in character.modifiers)
        if (self.name or is_held) and not open_to:
            raise Refusal("{} is under no power that Willpower can end.", character)
        typed = self.name or (next(iter(open_to)) if len(open_to) == 1 else "")
        ending = open_to and pick(typed, open_to, "power that Willpower can end")
        if ending and open_to[ending].kept_by and open_to[ending].pending:
            raise Refusal("{} has not taken hold yet. It does on the next tick.", ending)
        play.note(StoryFact.MIND_POWER_RESISTED, self.who)
        spend_willpower(play, self.who)
        if ending:
            end_modifier(play, self.who, open_to[ending])
            modify(play, self.who, immunity_to(open_to[ending]))
