"""The few pieces from which every rich screen is made."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, zip_longest

from scion.rules.state.health import Harm
from scion.world.text.layout import INDENT, WIDTH, wrap
from scion.world.text.rich.emphasis import (
    BOXES,
    DOT,
    NO_DOT,
    POINTER,
    RULE,
    Span,
    Style,
    emphasized,
)
from scion.world.text.viewer import Viewer

GAP = 2
ROOMY = 32
"""A column of ratings needs no more."""
MOST_DOTS = 10
MOST_BOXES = 14
"""In a row of them. A longer track is told in figures."""

Naming = Callable[[str], str]
"""Turns real names into those that the viewer knows, before anything is measured."""


class Piece(str):
    """A part of a screen that lays itself out. As a string, it is its plain words."""

    def lay_out(self, width: int, named: Naming) -> list[Span]:
        raise NotImplementedError


class Paragraph(Piece):
    style: Style
    lowest_success: int

    def __new__(cls, text: str, style: Style = Style.PLAIN, lowest_success: int = 0) -> "Paragraph":
        self = super().__new__(cls, text)
        self.style, self.lowest_success = style, lowest_success
        return self

    def lay_out(self, width: int, named: Naming) -> list[Span]:
        text = "\n".join(wrap(named(self), width))
        return emphasized(text, self.style, self.lowest_success)


class Heading(Piece):
    subject: str
    aside: str

    def __new__(cls, title: str, aside: str = "") -> "Heading":
        self = super().__new__(cls, f"{title} {aside}".strip())
        self.subject, self.aside = title, aside
        return self

    def lay_out(self, width: int, named: Naming) -> list[Span]:
        *above, title = wrap(named(self.subject), width - 2)
        aside = f" {named(self.aside)}" if self.aside else ""
        beside = len(title + aside) + 3 <= width
        rule = RULE * (width - len(title) - 1 - (len(aside) if beside else 0))
        under = [Span("\n"), *Paragraph(INDENT + self.aside, Style.QUIET).lay_out(width, named)]
        return [
            Span("\n".join([*above, title]), Style.STRONG),
            Span(f" {rule}", Style.ACCENT),
            *(emphasized(aside, Style.QUIET) if beside else under if aside else ()),
        ]


class Flow(Piece):
    """Short things in a row, as many to a line as fit. None is broken if it need not be."""

    things: list[Paragraph]

    def __new__(cls, things: Iterable[str]) -> "Flow":
        styled = [one if isinstance(one, Paragraph) else Paragraph(one) for one in things]
        self = super().__new__(cls, INDENT + " ".join(styled))
        self.things = styled
        return self

    def lay_out(self, width: int, named: Naming) -> list[Span]:
        spans: list[Span] = []
        room = 0
        for thing in self.things:
            text = named(thing)
            if len(text) + GAP > room:
                text, room = "\n".join(wrap(INDENT + text, width)), width
                if spans:
                    spans.append(Span("\n"))
            else:
                text = " " * GAP + text
            room -= len(text.rpartition("\n")[2])
            spans += emphasized(text, thing.style, thing.lowest_success)
        return spans


class Grid(Piece):
    """Rows of cells, aligned. The last cell wraps, and columns that do not fit go with it."""

    rows: list[Sequence[str]]
    margin: str

    def __new__(cls, rows: Iterable[Sequence[str]], margin: str = INDENT) -> "Grid":
        rows = list(rows)
        self = super().__new__(cls, "; ".join(" ".join(row) for row in rows))
        self.rows, self.margin = rows, margin
        return self

    def lay_out(self, width: int, named: Naming) -> list[Span]:
        rows = [[Span(named(cell), _style_of(cell)) for cell in row] for row in self.rows]
        # A cell with nothing after it may run on into the columns that it leaves empty.
        widths = [
            max(
                (len(row[at].text) for row in rows if any(one.text for one in row[at + 1 :])),
                default=0,
            )
            for at in range(len(rows[0]))
        ]
        gap = GAP if width >= WIDTH else 1
        starts = list(
            accumulate((size and size + gap for size in widths), initial=len(self.margin))
        )
        fitting = sum(start - gap <= width for start in starts[1:-1])
        return _joined(self._row(row, starts[: fitting + 1], width) for row in rows)

    def _row(self, row: list[Span], starts: list[int], width: int) -> list[Span]:
        starts = starts[: 1 + max((at for at, cell in enumerate(row) if cell.text), default=0)]
        aligned, rest = (
            row[: len(starts) - 1],
            [cell for cell in row[len(starts) - 1 :] if cell.text],
        )
        spans, column = [], 0
        for cell, start in zip(aligned, starts, strict=False):
            if cell.text:
                spans += [Span(" " * (start - column)), *emphasized(*cell)]
                column = start + len(cell.text)
        if not rest:
            return spans
        text, start = " ".join(cell.text for cell in rest), starts[-1]
        if column and start + len(text) > width and 2 * start > width:
            spans, column, start = [*spans, Span("\n")], 0, len(self.margin + INDENT)
        lines = wrap(" " * start + text, width)
        return [*spans, *emphasized("\n".join(lines)[column:], rest[-1].style)]


class Columns(Piece):
    """Names and their ratings, down as many columns as fit."""

    groups: list[list[tuple[str, str]]]

    def __new__(cls, groups: Iterable[list[tuple[str, str]]]) -> "Columns":
        """A single group is dealt out over the columns. Several stay whole."""
        groups = list(groups)
        self = super().__new__(cls, ", ".join(" ".join(one) for group in groups for one in group))
        self.groups = groups
        return self

    def lay_out(self, width: int, named: Naming) -> list[Span]:
        cells = [cell for group in self.groups for cell in group]
        counts = range(min(width // 22, 3), 1, -1) if len(self.groups) == 1 else [len(self.groups)]
        for count in counts:
            depth, room = -(-len(cells) // count), min(ROOMY, (width - len(INDENT) + GAP) // count)
            columns = [_aligned(cells[at : at + depth]) for at in range(0, len(cells), depth)]
            sizes = [max(map(len, column)) + GAP for column in columns]
            if sum(sizes) <= width - len(INDENT) + GAP:
                even = [max(size, room) for size in sizes[:-1]] + sizes[-1:]
                sizes = even if sum(even) <= width - len(INDENT) + GAP else sizes
                rows = zip_longest(*columns, fillvalue="")
                lines = (INDENT + "".join(map(str.ljust, row, sizes)).rstrip() for row in rows)
                return emphasized("\n".join(lines))
        return Grid(cells).lay_out(width, str)


def quiet(text: str) -> Paragraph:
    return Paragraph(text, Style.QUIET)


def asking(text: str, viewer: Viewer) -> Paragraph:
    """What the reader must do now."""
    pointer = f"{POINTER}{POINTER} " if viewer.drawn else ""
    return Paragraph(f"{INDENT}{pointer}{text}", Style.ASKING)


def dots(rating: int, out_of: int = 5) -> str:
    return (DOT * rating).ljust(out_of, NO_DOT) if rating <= MOST_DOTS else ""


def boxes(marked: Sequence[Harm | None], size: int) -> str:
    if size > MOST_BOXES:
        return ""
    return "".join(BOXES[harm] for harm in marked[:size]).ljust(size, BOXES[None])


def _style_of(cell: str) -> Style:
    return cell.style if isinstance(cell, Paragraph) else Style.PLAIN


def _aligned(cells: list[tuple[str, str]]) -> list[str]:
    longest = max(len(name) for name, _ in cells)
    return [f"{name:{longest}} {rating}" for name, rating in cells]


def _joined(lines: Iterable[list[Span]]) -> list[Span]:
    return [span for line in lines for span in (Span("\n"), *line)][1:]
