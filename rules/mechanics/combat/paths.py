"""Where one tick takes everyone who moves. It is only arithmetic, and favours no direction."""

from collections.abc import Mapping
from typing import NamedTuple

from scion.rules.state.line import REACH


class Leg(NamedTuple):
    """One tick of someone's way: so many `yards` toward a `target`, or else just that offset."""

    yards: int
    target: str | None = None


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def capped(offset: int, most: int) -> int:
    return max(-most, min(most, offset))


def destinations(positions: Mapping[str, int], legs: Mapping[str, Leg]) -> dict[str, int]:
    """Return where each mover ends up. A pursuer makes for where their target will be."""
    ends: dict[str, int] = {}

    def end_of(key: str) -> int:
        if key in ends or key not in legs:
            return ends.get(key, positions[key])
        start, (yards, target) = positions[key], legs[key]
        ends[key] = start  # A ring of pursuers comes back to this.
        if target is None:
            ends[key] = start + yards
        elif target in legs and legs[target].target == key:
            ends[key], ends[target] = _meeting(start, yards, positions[target], legs[target].yards)
        else:
            ends[key] = start + capped(_gap(start, end_of(target)), yards)
        return ends[key]

    return {key: end_of(key) for key in sorted(legs)}


def _gap(start: int, end: int) -> int:
    """The offset that takes someone from `start` to beside `end`."""
    return end - start - capped(end - start, REACH)


def _meeting(one: int, pace: int, other: int, other_pace: int) -> tuple[int, int]:
    """Two who close share the ground between them in proportion to their speeds."""
    both = pace + other_pace
    closed = capped(_gap(one, other), both)
    share = sign(closed) * ((2 * abs(closed) * pace + both) // (2 * both)) if both else 0
    return one + share, other - (closed - share)
