"""The wording of WoD rolls."""

from scion.rules.systems.wod.dice import WodRoll
from scion.rules.systems.wod.pool import MOST_DICE
from scion.rules.systems.wod.system import WodRolled
from scion.rules.values import Source
from scion.world.text.phrases import counted, dice, faces, reckoning, successes
from scion.world.text.registry import describe, explain
from scion.world.text.systems.choice import opening, privacy
from scion.world.text.viewer import Viewer


@describe.register
def _rolled(event: WodRolled, viewer: Viewer) -> str:
    roll, pool = event.roll, event.roll.pool
    size = dice(pool.dice.total) + (" of damage" if pool.damage else "")
    lost = pool.dice.share(Source.CAP)
    if lost and pool.dice.total == MOST_DICE:
        size += f" (capped from {MOST_DICE - lost}, over the limit)"
    failed = not (roll.successes or pool.damage)
    verdict = ", failure" if failed else ""
    if roll.botched:
        verdict = ", BOTCH"
    return (
        f"{opening(event.who, event.traits, event.label, size)}, target {pool.target.total}: "
        f"{successes(roll.successes)}{verdict}.{_aside(roll, viewer)}{privacy(event)}"
    )


def _aside(roll: WodRoll, viewer: Viewer) -> str:
    if not roll.waves:
        return ""
    first, *rerolls = roll.waves
    if viewer.screenreader:
        counts = {"Tens rerolled": sum(map(len, rerolls)), "Dice cancelled": len(roll.cancelled)}
        return "".join(f" {what}: {count}." for what, count in counts.items() if count)
    parts = [faces(first), *(f"rerolled 10s: {faces(wave)}" for wave in rerolls)]
    if roll.cancelled:
        parts.append(f"cancelled: {faces(roll.cancelled)}")
    return f" ({'; '.join(parts)})"


@explain.register
def _rolled_parts(event: WodRolled, viewer: Viewer) -> list[str]:
    roll, known = event.roll, viewer.knows(event.who)
    lines = [
        reckoning("Dice", roll.pool.dice, known=known),
        reckoning("Target number", roll.pool.target, known=known),
    ]
    for place, wave in enumerate(roll.waves):
        heading = f"Rerolled {counted(len(wave), 'ten')}" if place else "Faces"
        lines.append(f"{heading}: {faces(wave)}.")
    ones = "Damage ignores 1s." if roll.pool.damage else f"Ones: {roll.ones}."
    cancelled = f" Cancelled: {faces(roll.cancelled)}." if roll.cancelled else ""
    return [*lines, f"At the target or above: {len(roll.hits)}. {ones}{cancelled}"]
