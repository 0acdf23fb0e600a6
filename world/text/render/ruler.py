"""Lays out the battle's line, for a screen of columns or for a picture."""

from collections.abc import Iterator, Sequence

from scion.world.text.document import Ruler, Tone
from scion.world.text.render.layout import INDENT, Row, Span, clean, padded, size

NARROWEST, MOST_LANES = 60, 5
_TONES = {"player": Tone.ACCENT, "spot": Tone.QUIET}


def scaled(ruler: Ruler, length: int) -> dict[int, int]:
    """Map each position to its place from 0 to `length`."""
    positions = [mark.position for mark in ruler.marks]
    first, span = min(positions), max(positions) - min(positions)
    return {one: round((one - first) * length / span) if span else 0 for one in positions}


def in_lanes(spans: Sequence[tuple[int, int]]) -> list[int]:
    """Give each (start, end) the first lane in which it overlaps no earlier one."""
    ends: list[int] = []
    lanes = []
    for start, end in spans:
        lane = next((nth for nth, taken in enumerate(ends) if taken <= start), len(ends))
        ends[lane : lane + 1] = [end]
        lanes.append(lane)
    return lanes


def draw_ruler(ruler: Ruler, width: int) -> Iterator[Row]:
    """Draw names over a line, and yards under it; or nothing, if there is too little room."""
    if width < NARROWEST or len({mark.position for mark in ruler.marks}) < 2:
        return
    columns = {at: INDENT + x for at, x in scaled(ruler, width - 2 * INDENT - 1).items()}
    people = [mark for mark in ruler.marks if mark.kind != "spot"]
    names = _lanes(
        [(columns[one.position], str(one.label), _TONES.get(one.kind, Tone.BAD)) for one in people],
        width,
    )
    spots = {mark.position: str(mark.label) for mark in ruler.marks if mark.kind == "spot"}
    figures = _lanes(
        [(x, f"{at} {spots.get(at, '')}".strip(), Tone.QUIET) for at, x in columns.items()], width
    )
    if len(names) + len(figures) > MOST_LANES + 1:
        return
    line = ["─"] * (width - 2 * INDENT)
    for glyph, positions in (("◆", list(spots)), ("●", [one.position for one in people])):
        for at in positions:
            line[columns[at] - INDENT] = glyph
    yield from reversed(names)
    yield [*padded([], INDENT), Span("".join(line), Tone.ACCENT)]
    yield from figures


def _lanes(labels: list[tuple[int, str, Tone]], width: int) -> list[Row]:
    """Centre each label on its column, as far as the edges allow."""
    placed = []
    for column, text, tone in labels:
        label = clean([Span(text, tone)])
        start = max(INDENT, min(column - (size(label) - 1) // 2, width - INDENT - size(label)))
        placed.append((start, label))
    placed.sort(key=lambda one: one[0])
    lanes = in_lanes([(start, start + size(label) + 2) for start, label in placed])
    rows: list[Row] = [[] for _ in set(lanes)]
    for lane, (start, label) in zip(lanes, placed, strict=True):
        rows[lane] = padded(rows[lane], start) + label
    return rows
