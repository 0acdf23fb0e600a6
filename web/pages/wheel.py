"""The tick wheel's geometry. Its centre is the origin, and tick 0 is at the top."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau

from scion.world.text.combat.board import Group

SECTORS = 8
HUB, NAMES, RIM, NUMBERS, EDGE = 54, 130, 190, 204, 218
MOST_NAMES = 4
NAME_HEIGHT = 22
LONGEST_NAME = 10


@dataclass(frozen=True)
class Token:
    label: str
    x: int
    y: int
    group: Group | None
    """None for the token that counts those who do not fit."""


@dataclass(frozen=True)
class Sector:
    tick: int
    outline: str
    rim: str
    number_at: tuple[int, int]
    tokens: list[Token]


def sectors(now: int, groups: Sequence[Group]) -> list[Sector]:
    """Return sectors for this tick and the next seven. Each tick has a fixed place on the wheel."""
    return [
        Sector(
            tick,
            _band(tick, HUB, RIM),
            _band(tick, RIM, EDGE),
            _point(tick, NUMBERS),
            _tokens(tick, [g for g in groups if g.tick is not None and max(g.tick, now) == tick]),
        )
        for tick in range(now, now + SECTORS)
    ]


def _tokens(tick: int, groups: list[Group]) -> list[Token]:
    named = groups if len(groups) <= MOST_NAMES else groups[: MOST_NAMES - 1]
    labels: list[tuple[str, Group | None]] = [(_label(group), group) for group in named]
    if others := sum(len(group.members) for group in groups[len(named) :]):
        labels.append((f"{others} more", None))
    x, y = _point(tick, NAMES)
    top = y - (len(labels) - 1) * NAME_HEIGHT // 2
    return [Token(label, x, top + i * NAME_HEIGHT, one) for i, (label, one) in enumerate(labels)]


def _label(group: Group) -> str:
    size = len(group.members)
    return shortened(f"{group.stem.strip()} x{size}" if size > 1 else group.first.name)


def shortened(label: str) -> str:
    """Fit a label to a token. It keeps its end, where a group's size is or its members differ."""
    name, end, _ = re.split(r"( x\d+$|.?.$)", label, maxsplit=1)
    room = LONGEST_NAME - len(end)
    return name + end if len(name) <= room else f"{name[: room - 1]}…{end}"


def _band(tick: int, inner: int, outer: int) -> str:
    corners = (-0.5, outer), (0.5, outer), (0.5, inner), (-0.5, inner)
    a, b, c, d = ("{} {}".format(*_point(tick + side, radius)) for side, radius in corners)
    return f"M{a} A{outer} {outer} 0 0 1 {b} L{c} A{inner} {inner} 0 0 0 {d} Z"


def _point(tick: float, radius: int) -> tuple[int, int]:
    angle = tick / SECTORS * tau
    return round(radius * sin(angle)), round(-radius * cos(angle))
