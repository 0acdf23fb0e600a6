"""Damage under the overhaul, which has no dying clock."""

from scion.rules.characters.health import Damage, Harm, Health


def mark_damage(health: Health, damage: Damage, size: int) -> Health:
    """Fill the track; each level past it worsens the lightest box by one step."""
    fitting = max(0, min(damage.levels, size - health.total))
    health = health.plus(damage.harm, fitting)
    spare = damage.levels - fitting
    for lighter, worse in ((Harm.BASHING, Harm.LETHAL), (Harm.LETHAL, Harm.AGGRAVATED)):
        worsened = min(spare, health[lighter])
        health = health.plus(lighter, -worsened).plus(worse, worsened)
        spare -= worsened
    return health.but(dying=health.dying or health.aggravated >= size)
