"""The tick wheel's geometry. Its centre is the origin, and tick 0 is at the top."""

from dataclasses import dataclass
from math import cos, sin, tau

from scion.world.text.battle.board import Row

SECTORS = 8
HUB, NAMES, RIM, NUMBERS, EDGE = 54, 130, 190, 204, 218
MOST_NAMES = 4
NAME_HEIGHT = 22
LONGEST_NAME = 9


@dataclass(frozen=True)
class Token:
    label: str
    x: int
    y: int
    row: Row | None
    """None for the token that counts those who do not fit."""


@dataclass(frozen=True)
class Sector:
    tick: int
    outline: str
    rim: str
    number_at: tuple[int, int]
    tokens: list[Token]


def sectors(now: int, rows: list[Row]) -> list[Sector]:
    """The present tick and the seven after it. A tick keeps its place as the clock goes round."""
    return [
        Sector(
            tick,
            _band(tick, HUB, RIM),
            _band(tick, RIM, EDGE),
            _point(tick, NUMBERS),
            _tokens(tick, [r for r in rows if r.tick is not None and max(r.tick, now) == tick]),
        )
        for tick in range(now, now + SECTORS)
    ]


def beyond(now: int, rows: list[Row]) -> list[Row]:
    """Those who are due more than one turn of the wheel away."""
    return [row for row in rows if row.tick is not None and row.tick >= now + SECTORS]


def _tokens(tick: int, rows: list[Row]) -> list[Token]:
    named = rows if len(rows) <= MOST_NAMES else rows[: MOST_NAMES - 1]
    labels: list[tuple[str, Row | None]] = [(_short(row.who.name), row) for row in named]
    if named != rows:
        labels.append((f"{len(rows) - len(named)} more", None))
    x, y = _point(tick, NAMES)
    top = y - (len(labels) - 1) * NAME_HEIGHT // 2
    return [Token(label, x, top + i * NAME_HEIGHT, row) for i, (label, row) in enumerate(labels)]


def _short(name: str) -> str:
    """Keeps the end, which is where the members of a group differ."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 3]}…{name[-2:]}"


def _band(tick: int, inner: int, outer: int) -> str:
    corners = (-0.5, outer), (0.5, outer), (0.5, inner), (-0.5, inner)
    a, b, c, d = ("{} {}".format(*_point(tick + side, radius)) for side, radius in corners)
    return f"M{a} A{outer} {outer} 0 0 1 {b} L{c} A{inner} {inner} 0 0 0 {d} Z"


def _point(tick: float, radius: int) -> tuple[int, int]:
    angle = tick / SECTORS * tau
    return round(radius * sin(angle)), round(-radius * cos(angle))
