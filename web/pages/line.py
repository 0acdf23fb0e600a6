"""The drawn line's geometry. Across it is in percent, so that names keep their size on a phone."""

from dataclasses import dataclass

from scion.web.pages.wheel import NAME_HEIGHT, shortened
from scion.world.text.document import Ruler
from scion.world.text.render.ruler import in_lanes, scaled

NARROWEST = 230
"""The line's length in pixels on a phone, at which no labels may overlap."""
TOKEN_WIDTH, LETTER_WIDTH, FIGURE_HEIGHT, STEM = 80, 8, 16, 22
MOST_LANES = 8


@dataclass(frozen=True)
class Label:
    text: str
    kind: str
    x: str
    y: int


@dataclass(frozen=True)
class Drawing:
    height: int
    axis: int
    points: list[Label]
    tokens: list[Label]
    figures: list[Label]


def drawing(ruler: Ruler) -> Drawing | None:
    """Lay out names above the line, and yards below. What is too crowded is only a point."""
    if len({mark.position for mark in ruler.marks}) < 2:
        return None
    across = scaled(ruler, NARROWEST)
    x = {at: f"{pixels / NARROWEST:.1%}" for at, pixels in across.items()}
    people = [mark for mark in ruler.marks if mark.kind != "spot"]
    spots = {one.position: shortened(str(one.label)) for one in ruler.marks if one.kind == "spot"}
    figures = {at: f"{at} {spots.get(at, '')}".strip() for at in across}
    above = in_lanes([_span(across[one.position], TOKEN_WIDTH) for one in people])
    below = in_lanes([_span(across[at], LETTER_WIDTH * len(text)) for at, text in figures.items()])
    axis = min(len(set(above)), MOST_LANES) * NAME_HEIGHT + STEM // 2
    return Drawing(
        axis + STEM // 2 + min(len(set(below)), MOST_LANES) * FIGURE_HEIGHT,
        axis,
        [Label("", "spot" if at in spots else "", x[at], axis) for at in across],
        [
            Label(
                shortened(str(one.label)),
                one.kind,
                x[one.position],
                axis - STEM - lane * NAME_HEIGHT,
            )
            for one, lane in zip(people, above, strict=True)
            if lane < MOST_LANES
        ],
        [
            Label(text, "", x[at], axis + STEM - 4 + lane * FIGURE_HEIGHT)
            for (at, text), lane in zip(figures.items(), below, strict=True)
            if lane < MOST_LANES
        ],
    )


def _span(middle: int, width: int) -> tuple[int, int]:
    return middle - width // 2, middle + width // 2 + 1
