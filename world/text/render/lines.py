"""A document as labelled lines, with no colour, glyphs or columns: plain, or to be read aloud."""

from collections.abc import Iterable, Iterator
from sys import maxsize

from scion.rules.values.text import Command, Piece, Text
from scion.world.text import document as doc
from scion.world.text.document import Block, Line, Paragraph, as_paragraph, as_text
from scion.world.text.render.layout import Span, clean, text_of, wrap_paragraph


def labelled(document: Iterable[Block], width: int = maxsize, *, spoken: bool = False) -> list[str]:
    lines: list[str] = []
    for one in (paragraph for block in document for paragraph in _paragraphs(block)):
        row = clean([_span(piece, spoken) for piece in as_text(one).pieces])
        lines += map(text_of, wrap_paragraph(row, one, width))
    return lines


def _span(piece: Piece, spoken: bool) -> Span:
    if spoken and isinstance(piece, doc.Phrase) and piece.spoken is not None:
        return Span(piece.spoken)
    return Span(piece.text, whole=isinstance(piece, doc.Phrase | Command))


def _paragraphs(block: Block) -> Iterator[Paragraph]:
    match block:
        case doc.Heading():
            yield _labelled(block.title, [block.aside])
        case doc.Flow():
            yield from (as_paragraph(item).but(depth=1) for item in block.items)
        case doc.Grid():
            for row in block.rows:
                cells = map(as_text, row)
                if block.headings:
                    cells = map(Text.join, zip(block.headings, cells, strict=False))
                name, *rest = cells
                yield _labelled(name, rest).but(depth=block.depth)
        case doc.Ratings():
            between, after = (" ", ", ") if block.title else (": ", "; ")
            for title, group in block.groups:
                ratings = (Text.join(rating, between) for rating in group)
                yield _labelled(title or block.title, ratings, after)
        case doc.HealthTrack() | doc.Ruler():
            pass  # The words beside it say the same.
        case _:
            yield as_paragraph(block)


def _labelled(label: Line, parts: Iterable[Line], separator: str = ", ") -> Paragraph:
    """Format a line as `Label: part, part.`"""
    rest = Text.join((one for one in map(as_text, parts) if str(one)), separator)
    stop = "" if str(rest).endswith((".", "?", "!")) else "."
    return Paragraph(Text("{}: {}{}", as_text(label), rest, stop) if rest else as_text(label))
