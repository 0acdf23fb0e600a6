"""What the passing of time does to a character, in battle or out of it."""

from enum import auto

from scion.rules.characters.wounds import bleed_and_fade
from scion.rules.events import Fact
from scion.rules.hazards.course import run_hazards, strike_on_action
from scion.rules.play import Play
from scion.rules.rolls.pool import ENDURE, Request
from scion.rules.rolls.rolling import roll_reflexively

STOP_BLEEDING = Request(ENDURE, difficulty=2)


class TimeFact(Fact):
    BLEEDING_STOPPED = auto()
    MODIFIER_EXPIRED = auto()


def pass_ticks(play: Play, key: str, ticks: int) -> None:
    character = play[key]
    remaining = [modifier.after_ticks(ticks) for modifier in character.modifiers]
    for modifier, left in zip(character.modifiers, remaining, strict=True):
        if left is None:
            play.note(TimeFact.MODIFIER_EXPIRED, key, detail=modifier.label)
    play.put(key, character.with_modifiers(remaining))
    bleed_and_fade(play, key, ticks)
    run_hazards(play, key, ticks)


def bleeds(play: Play, key: str) -> bool:
    wounded = play.table.felt(key).health.bleeding and play[key].health.bleeding
    return bool(wounded) and play.house.bleeding and play.table.system_for(key).lingering_wounds


def on_each_action(play: Play, key: str) -> None:
    """What a body does and suffers whenever its owner acts, or lies Inactive."""
    if bleeds(play, key) and not play[key].sheet.mortal:
        roll = roll_reflexively(play, key, STOP_BLEEDING, "stop bleeding", tell_failure=False)
        if roll.succeeded:
            play.update(key, health=play[key].health.stanched())
            play.note(TimeFact.BLEEDING_STOPPED, key)
    strike_on_action(play, key)
