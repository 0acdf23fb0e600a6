"""One short summary in place of a group's many attacks."""

from collections import Counter

from scion.rules.characters.wounds import HealthChanged
from scion.rules.combat.damage import Damaged
from scion.rules.combat.strikes import Attacked
from scion.rules.events import Event, Note
from scion.rules.names import listed
from scion.world.text.phrases import counted

SMALLEST_GROUP = 3


def summarize_attacks(events: list[Event]) -> tuple[list[str], list[Event]]:
    """The summary's lines, and the events that it leaves to be told."""
    attacks = [event for event in events if isinstance(event, Attacked)]
    blows = [event for event in events if isinstance(event, Damaged)]
    both: list[Attacked | Damaged] = [*attacks, *blows]
    if len({event.who for event in both}) < SMALLEST_GROUP:
        return [], events
    lines = []
    for target in dict.fromkeys(event.target for event in both):
        if aimed := [attack for attack in attacks if attack.target == target]:
            lines.append(_attacks(target.name, aimed))
        if landed := [blow for blow in blows if blow.target == target]:
            lines.append(_damage(target.name, landed))
    last_health = {event.who: event for event in events if isinstance(event, HealthChanged)}
    return lines, [
        event
        for nth, event in enumerate(events)
        if not isinstance(event, Attacked | Damaged)
        and not (isinstance(event, HealthChanged) and event is not last_health[event.who])
        and not (isinstance(event, Note) and event in events[:nth])
    ]


def _attacks(target: str, attacks: list[Attacked]) -> str:
    dvs = sorted({attack.dv.total for attack in attacks})
    dv = f"{dvs[-1]} down to {dvs[0]}" if len(dvs) > 1 else dvs[0]
    hitters = [attack.who.name for attack in attacks if attack.hit]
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
