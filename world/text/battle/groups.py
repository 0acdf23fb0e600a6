"""One short summary in place of a group's many attacks."""

from collections import Counter

from scion.rules.engine import Event, Note
from scion.rules.mechanics.characters.wounds import HealthChanged
from scion.rules.mechanics.combat.attack_roll import Attacked
from scion.rules.mechanics.combat.damage import Damaged
from scion.rules.mechanics.combat.strikes import StrikeFact
from scion.rules.values import listed
from scion.world.text.phrases import counted
from scion.world.text.registry import describe
from scion.world.text.viewer import Viewer

SMALLEST_GROUP = 3
SAID_ONCE = (StrikeFact.AWAITS_ANSWER,)


def told_briefly(events: list[Event], viewer: Viewer) -> list[str]:
    """The events' lines, with a group's attacks summed up where the first of them stood."""
    blows = [event for event in events if isinstance(event, Attacked | Damaged)]
    grouped = len({event.who for event in blows}) >= SMALLEST_GROUP
    last_health = {event.who: event for event in events if isinstance(event, HealthChanged)}
    lines: list[str] = []
    for event in events:
        if grouped and isinstance(event, Attacked | Damaged):
            lines += _summary(blows) if event is blows[0] else []
        elif not (
            grouped and isinstance(event, HealthChanged) and event is not last_health[event.who]
        ):
            line = describe(event, viewer)
            repeated = line in lines and isinstance(event, Note) and event.fact in SAID_ONCE
            lines += [line] if line and not repeated else []
    return lines


def _summary(blows: list[Attacked | Damaged]) -> list[str]:
    lines = []
    for target in dict.fromkeys(event.target for event in blows):
        theirs = [event for event in blows if event.target == target]
        if aimed := [event for event in theirs if isinstance(event, Attacked)]:
            lines.append(_attacks(target.name, aimed))
        if landed := [event for event in theirs if isinstance(event, Damaged)]:
            lines.append(_damage(target.name, landed))
    return lines


def _attacks(target: str, attacks: list[Attacked]) -> str:
    dvs = sorted({attack.dv.total for attack in attacks})
    dv = f"{dvs[-1]} down to {dvs[0]}" if len(dvs) > 1 else dvs[0]
    hitters = [f"{one.who.name} with {one.roll.successes}" for one in attacks if one.hit]
    outcomes = [f"{counted(len(hitters), 'hit')} ({listed(hitters)})"] * bool(hitters)
    if missed := len(attacks) - len(hitters):
        outcomes.append(counted(missed, "miss", "misses"))
    return f"{counted(len(attacks), 'attack')} on {target} against DV {dv}: {', '.join(outcomes)}."


def _damage(target: str, blows: list[Damaged]) -> str:
    totals: Counter[str] = Counter()
    for blow in blows:
        totals[blow.harm] += blow.levels.total
    taken = listed(f"{levels} {harm}" for harm, levels in totals.items() if levels)
    return f"From {counted(len(blows), 'blow')}, {target} takes {taken or 'no damage'}."
