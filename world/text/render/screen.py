"""The rich display: a document in colour and columns, with dots and boxes."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby, zip_longest

from scion.rules.state.health import Harm
from scion.rules.values.text import Command, Piece
from scion.world.text import document as doc
from scion.world.text.document import Document, Line, Role, Tone, as_paragraph, as_text
from scion.world.text.render.layout import (
    INDENT,
    WIDTH,
    Row,
    Span,
    clean,
    padded,
    size,
    spaces,
    text_of,
    wrap,
    wrap_paragraph,
)
from scion.world.text.render.ruler import draw_ruler

GAP = 2
LEAST_ROOM = 30
"""A grid's last cell wraps beside the others if it has so many columns, and else below them."""
ROOMY = 32
"""The most width that a column of ratings needs."""
MOST_DOTS, MOST_EPIC_DOTS, MOST_BOXES, LONGEST_BAR = 10, 3, 14, 10

IN_ASCII = str.maketrans("●○◆─►▣■◪□█", "*.+->*X/.#")
TONES = {
    Role.DETAIL: Tone.QUIET,
    Role.PROMPT: Tone.ASKING,
    Role.TITLE: Tone.STRONG,
    Role.SYNTAX: Tone.ACCENT,
}
_BOXES = {
    Harm.AGGRAVATED: Span("▣", Tone.BAD),
    Harm.LETHAL: Span("■", Tone.BAD),
    Harm.BASHING: Span("◪", Tone.WARNING),
    None: Span("□", Tone.QUIET),
}


def draw(document: Document, width: int) -> Iterator[Row]:
    for block in document:
        match block:
            case doc.Heading():
                yield from _heading(block, width)
            case doc.Flow():
                yield from _flow(list(map(_spans, block.items)), width)
            case doc.Grid():
                yield from _grid(block, width)
            case doc.Ratings():
                yield from _ratings(block, width)
            case doc.HealthTrack():
                yield from _track(block.track, width)
            case doc.Ruler():
                yield from draw_ruler(block, width)
            case _:
                yield from wrap_paragraph(_spans(block), as_paragraph(block), width)


def in_ascii(document: Document, width: int = WIDTH) -> str:
    """Render a document as ASCII without colour, for a shell."""
    return "\n".join(map(text_of, draw(document, width))).translate(IN_ASCII)


def _spans(line: Line) -> Row:
    tone, row = TONES.get(as_paragraph(line).role, Tone.PLAIN), list[Span]()
    after_glyphs = False
    for piece in as_text(line).pieces:
        is_glyphs = isinstance(piece, doc.Glyphs)
        if spans := _glyphs(piece, tone) if is_glyphs else _words(piece, tone):
            touching = row and " " not in (row[-1].text[-1:], spans[0].text[:1])
            row += [Span(" ", tone), *spans] if touching and (is_glyphs or after_glyphs) else spans
            after_glyphs = is_glyphs
    return clean(row)


def _words(piece: Piece, around: Tone) -> Row:
    if isinstance(piece, doc.Faces):
        opening, lit = piece.text[:2], piece.text[2 : 2 + piece.lit]
        rest = Span(piece.text[2 + piece.lit :], Tone.QUIET, True)
        return [Span(opening, Tone.QUIET, True), Span(lit, Tone.GOOD, True), rest]
    own = piece.tone if isinstance(piece, doc.Phrase) else Tone.PLAIN
    own = Tone.ACCENT if isinstance(piece, Command) else own
    if not (own and (around is not Tone.ASKING or isinstance(piece, doc.Number))):
        own = around
    elif (around, own) == (Tone.QUIET, Tone.STRONG):
        own = Tone.PLAIN
    return [Span(piece.text, own, isinstance(piece, doc.Phrase | Command))]


def _glyphs(piece: Piece, around: Tone) -> Row:
    """Draw a piece as dots, boxes or a bar, unless there would be too many to count at a glance."""
    match piece:
        case doc.Sign() if piece.drawn:
            return [Span(piece.drawn, piece.tone or around, True)]
        case doc.Dots(epic=True) if piece.full:
            marks = "◆" * piece.full if piece.full <= MOST_EPIC_DOTS else f"◆{piece.full}"
            return [Span(marks, Tone.EPIC)]
        case doc.Dots(epic=False) if 0 < max(piece.full, piece.size) <= MOST_DOTS:
            empty = Span("○" * (piece.size - piece.full), Tone.QUIET)
            return [Span("●" * piece.full, Tone.ACCENT), empty]
        case doc.Boxes() if 0 < len(piece.track) <= MOST_BOXES:
            runs = groupby(_BOXES[harm] for _, harm in piece.track)
            return [Span(box.text * len(list(run)), box.tone) for box, run in runs]
        case doc.Boxes() if piece.text:
            return [Span(piece.text, around)]
        case doc.Bar() if length := round(LONGEST_BAR * piece.share):
            return [Span("█" * length, Tone.ACCENT)]
    return []


def _heading(heading: doc.Heading, width: int) -> list[Row]:
    title = _spans(doc.Paragraph(heading.title, Role.TITLE))
    *above, last = wrap(title, width - 2, [], INDENT)
    aside = _spans(doc.detail(heading.aside))
    if aside and size(last + aside) + 4 <= width:
        return [*above, _ruled(last, width - size(aside) - 1) + spaces(1) + aside]
    below = wrap(aside, width, spaces(INDENT), INDENT) if aside else []
    return [*above, _ruled(last, width), *below]


def _ruled(row: Row, width: int) -> Row:
    return [*row, Span(" "), Span("─" * (width - size(row) - 1), Tone.ACCENT)]


def _flow(items: list[Row], width: int) -> list[Row]:
    lines: list[Row] = []
    for item in items:
        if lines and size(lines[-1] + item) + GAP <= width:
            lines[-1] = lines[-1] + spaces(GAP) + item
        else:
            lines += wrap(item, width, spaces(INDENT), INDENT)
    return lines


def _grid(grid: doc.Grid, width: int) -> Iterator[Row]:
    rows = [list(map(_spans, row)) for row in grid.rows]
    if grid.headings:
        rows.insert(0, [_spans(doc.detail(heading)) for heading in grid.headings])
        for at in range(len(grid.headings)):  # Figures line up on the right.
            longest = max(size(row[at]) for row in rows)
            for row in rows:
                row[at] = spaces(longest - size(row[at])) + row[at]
    elif grid.colon:
        for name, *_ in (row for row in rows if any(row[1:])):
            name.append(Span(":", name[-1].tone if name else Tone.PLAIN))
    margin, gap = INDENT * grid.depth, GAP if width >= WIDTH else 1
    starts = [margin]
    for at in range(max(map(len, rows), default=0) - 1):
        # A cell with nothing after it, or a very long one, runs on and widens no column.
        limit = (width if at else width * 5 // 9) - starts[-1] - gap
        sizes = [size(row[at]) for row in rows if any(row[at + 1 :]) and size(row[at]) <= limit]
        starts.append(starts[-1] + (max(sizes) + gap if any(sizes) else 0))
    for row in rows:
        lines: list[Row] = [[]]
        for cell, start in zip(row, starts, strict=False):
            column, used = start if len(lines) == 1 else 0, size(lines[-1])
            if used and used + gap > column:
                column = used + GAP
            hanging = column if column > margin else margin + INDENT
            if not cell:
                continue
            if lines[-1] and column + size(cell) > width and width - column < LEAST_ROOM:
                lines.append([])
                below = start > margin and width - start >= LEAST_ROOM
                column = hanging = start if below else margin + 2 * INDENT
            lines[-1:] = wrap(cell, width, padded(lines[-1], column), hanging, prose=bool(start))
        yield from lines


def _ratings(ratings: doc.Ratings, width: int) -> list[Row]:
    top = _heading(doc.Heading(ratings.title, ratings.aside), width) if ratings.title else []
    groups = [
        (title, [(_spans(name), _spans(value)) for name, value in group])
        for title, group in ratings.groups
    ]
    if not ratings.aligned:
        items = [name + spaces(1) + value for _, group in groups for name, value in group]
        return top + _flow(items, width)
    margin = INDENT if ratings.title else 0
    # Several groups stay whole, and a single one is dealt out over the columns.
    units = [
        group if ratings.title else [([Span(title, Tone.STRONG)], []), *group]
        for title, group in groups
    ]
    units = units if len(units) > 1 else [[one] for one in units[0]]
    for across in (3, 2, 1):
        columns = [_aligned(column) for column in _dealt(units, across)]
        sizes = [max(map(size, column)) for column in columns]
        if (spare := width - margin - sum(sizes) - GAP * (len(columns) - 1)) >= 0:
            break
    most = ROOMY if ratings.title else width
    sizes = [max(one, min(most, one + (spare + at) // len(sizes))) for at, one in enumerate(sizes)]
    for cells in zip_longest(*columns, fillvalue=list[Span]()):
        line = spaces(margin)
        for cell, room in zip(cells, sizes, strict=True):
            is_title = cell and cell[0].tone is Tone.STRONG
            line += padded(_ruled(cell, room) if is_title else cell, room + GAP)
        while not line[-1].text.strip():
            line.pop()
        top += wrap(line, width, [], margin + INDENT)
    return top


def _dealt(units: Sequence[list[tuple[Row, Row]]], across: int) -> list[list[tuple[Row, Row]]]:
    """Divide the units, in order, among at most `across` columns that are as short as possible."""
    for height in count(-(-sum(map(len, units)) // across)):
        columns: list[list[tuple[Row, Row]]] = [[]]
        for unit in units:
            if columns[-1] and len(columns[-1]) + len(unit) > height:
                columns.append([])
            columns[-1] += unit
        if len(columns) <= across:
            break
    return columns


def _aligned(column: list[tuple[Row, Row]]) -> list[Row]:
    longest = max(size(name) for name, value in column if value)
    return [padded(name, longest + 1) + value if value else name for name, value in column]


def _track(track: doc.Track, width: int) -> Iterator[Row]:
    """Draw a health track, with each box under its penalty."""
    across = (width - INDENT) // 4
    for row in (track[at : at + across] for at in range(0, len(track), across)):
        labels = " ".join(label.rjust(2).ljust(3) for label, _ in row).rstrip()
        yield [*spaces(INDENT), Span(labels, Tone.QUIET)]
        boxes = (_BOXES[harm] if harm else Span(" ", Tone.QUIET) for _, harm in row)
        yield spaces(INDENT - 1) + [Span(f" [{b.text.translate(IN_ASCII)}]", b.tone) for b in boxes]
