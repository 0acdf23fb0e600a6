"""Looking through fog, snow or darkness."""

from enum import auto
from typing import ClassVar

from scion.rules.engine import CharacterAction, Fact, Play
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.state import Cause, Character, Condition, Effect, Stat, Tag, Until, condition
from scion.rules.state.hazards import Visibility
from scion.rules.values import Part, Refusal

CLEAR, MURKY = "clear", "murky"


class SightFact(Fact):
    SEES_CLEARLY = auto()
    SEES_POORLY = auto()
    SEES_NOTHING = auto()
    TOO_FAR_TO_SHOOT = auto()


BY_DIFFICULTY = (SightFact.SEES_CLEARLY, SightFact.SEES_POORLY, SightFact.SEES_NOTHING)


class Peer(CharacterAction, tag="Peer"):
    """Take the modifier for something at a distance, in the place of any earlier one.

    Once there are positions, each attack goes by its own distance, and `yards` is for other rolls.
    """

    undo_label: ClassVar[str] = "visibility"

    visibility: Visibility
    yards: int | None = None
    lit: bool = False
    """The target carries a light."""

    def perform(self, play: Play) -> None:
        key, visibility, yards = self.who, self.visibility, self.yards
        placed = play.table.positions is not None
        ends = {CLEAR: visibility.clear} | ({} if self.lit else {MURKY: visibility.murky})
        cause = Cause.DARKNESS if visibility.dark else Cause.FOG
        eyes = play[key].ignores(cause, (Tag.SIGHT,))
        effects = [Effect(Stat.VISION, end, what=what) for what, end in ends.items() if placed]
        if yards is not None:
            difficulty = sum(yards > end for end in ends.values())
            through = f"{visibility.name}, by {eyes}" if eyes else visibility.name
            play.note(BY_DIFFICULTY[0 if eyes else difficulty], key, amount=yards, detail=through)
            harder = Effect(Stat.DIFFICULTY, difficulty, Tag.SIGHT, Tag.ATTACK if placed else "")
            effects += [harder] if difficulty else []
        elif not placed:
            raise Refusal(f"Say how far they are looking, such as: {visibility.name}, 20 yards")
        if effects:
            poor = condition(Condition.VISIBILITY, "visibility", Until.SCENE, *effects)
            modify(play, key, poor.but(cause=cause.value))
        else:
            play.put(key, play[key].without(Condition.VISIBILITY))
        if (yards or 0) > 2 * visibility.murky and not (self.lit or eyes):
            play.note(SightFact.TOO_FAR_TO_SHOOT, key)


def sight_difficulty(character: Character, yards: int) -> list[Part]:
    """Return what someone's visibility adds to the difficulty at a distance."""
    passed = [one for one, end in character.in_force(Stat.VISION) if yards > end.amount]
    if not passed:
        return []
    murk = Part(passed[0].label, len(passed))
    return character.waived(passed[0].cause, murk, (Tag.SIGHT, Stat.DIFFICULTY))


def longest_shot(character: Character) -> int | None:
    """Return the yards past which someone cannot see to make a ranged attack, if any."""
    for modifier, end in character.in_force(Stat.VISION):
        if end.what == MURKY and not character.waivers(modifier.cause, (Tag.SIGHT,)):
            return 2 * end.amount
    return None
