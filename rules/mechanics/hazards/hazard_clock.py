"""The one clock on which every hazard runs, in battle or out of it."""

from scion.rules.engine import Play
from scion.rules.mechanics.characters.wounds import health_report
from scion.rules.mechanics.hazards.diseases import disease_strikes
from scion.rules.mechanics.hazards.hardships import hardship_strikes
from scion.rules.mechanics.hazards.poisons import environment_strikes, poison_strikes, soaks_all_of
from scion.rules.mechanics.hazards.resisting import HazardFact, immunity
from scion.rules.state import Character
from scion.rules.state.hazards import Disease, Environment, Hardship, Hazard, Poison

MOST_STRIKES = 500
"""The most times that hazards strike in one command, so that the game is not held up."""


def run_hazards(play: Play, key: str, ticks: int) -> None:
    for _ in range(MOST_STRIKES):
        if not ticks or is_doomed(play, key):
            return
        step = min([ticks, *waits(play[key])])
        ticks -= step
        hazards = play[key].hazards
        running = tuple(_older(hazard, step) for hazard in hazards.running)
        play.update(key, hazards=hazards.but(running=running))
        _strike_all(play, key, [hazard for hazard in running if hazard.wait == 0])


def strike_on_action(play: Play, key: str) -> None:
    running = play[key].hazards.running
    _strike_all(play, key, [one for one in running if one.each_action and not one.pending])


def threats(character: Character) -> list[Hazard]:
    return [
        hazard
        for hazard in character.hazards.running
        if not (isinstance(hazard, Environment) and soaks_all_of(character, hazard))
    ]


def waits(character: Character) -> list[int]:
    """The ticks until each of the hazards on the clock next strikes."""
    return [hazard.wait for hazard in threats(character) if hazard.wait is not None]


def is_doomed(play: Play, key: str) -> bool:
    """Return whether someone is dead, or waits only for a person to confirm it."""
    health = play[key].health
    return health.dead or (health.dying and not health_report(play[key], play.house).dying_boxes)


def strike(play: Play, key: str, hazard: Hazard) -> Hazard | None:
    """Let a hazard do its work once, and give what is left of it."""
    if immunity(play[key], hazard):
        return None
    match hazard:
        case Poison():
            return poison_strikes(play, key, hazard)
        case Environment():
            return environment_strikes(play, key, hazard)
        case Disease():
            return disease_strikes(play, key, hazard)
        case Hardship():
            return hardship_strikes(play, key, hazard)


def keep(play: Play, key: str, name: str, hazard: Hazard | None) -> None:
    """Record what has become of a hazard, and say so if it is over."""
    play.update(key, hazards=play[key].hazards.replacing(name, hazard))
    if hazard is None:
        play.note(HazardFact.HAZARD_OVER, key, detail=name)


def _strike_all(play: Play, key: str, due: list[Hazard]) -> None:
    for hazard in due:
        if not is_doomed(play, key):
            keep(play, key, hazard.name, strike(play, key, hazard))


def _older(hazard: Hazard, ticks: int) -> Hazard:
    wait = None if hazard.wait is None else max(0, hazard.wait - ticks)
    return hazard.but(wait=wait, age=hazard.age + hazard.ticks_counted(ticks), pending=False)
