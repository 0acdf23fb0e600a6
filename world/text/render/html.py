"""A document as HTML. Each heading begins a section."""

from collections.abc import Iterable, Mapping
from html import escape

from scion.rules.values.text import Command, Piece
from scion.world.text import document as doc
from scion.world.text.document import Block, Line, Role, as_paragraph, as_text

MOST_DOTS = 40


def html(document: Iterable[Block], links: Mapping[str, str] = {}) -> str:
    """Render a document as HTML, without a result's number. `links` maps commands to URLs."""
    sections = [""]
    for block in document:
        if isinstance(block, doc.Heading) or (isinstance(block, doc.Ratings) and block.title):
            aside = _tag("small", inline(block.aside, links))
            sections.append(_tag("h2", f"{inline(block.title)} {aside}"))
        sections[-1] += _block(block, links)
    body = sections[0] + "".join(_tag("section", one, "card") for one in sections[1:])
    return _tag("div", body, "document")


def inline(line: Line, links: Mapping[str, str] = {}) -> str:
    words = "".join(_piece(piece, links) for piece in as_text(line).pieces)
    return _tag("code", words) if as_paragraph(line).role is Role.SYNTAX else words


def _block(block: Block, links: Mapping[str, str]) -> str:
    match block:
        case doc.Heading() | doc.Ruler():
            return ""
        case doc.Flow():
            items = (_block(as_paragraph(one).but(depth=1), links) for one in block.items)
            return _tag("div", "".join(items), "flow")
        case doc.Grid():
            head = "".join(f'<th scope="col">{escape(one)}</th>' for one in block.headings)
            rows = (
                f'<th scope="row">{inline(name, links)}</th>'
                + "".join(_tag("td", inline(one, links), as_paragraph(one).role) for one in cells)
                for name, *cells in block.rows
            )
            return _tag("table", "".join(_tag("tr", row) for row in (head, *rows) if row))
        case doc.Ratings():
            groups = (
                (_tag("h3", escape(title)) if title else "") + _tag("dl", "".join(map(_pair, rows)))
                for title, rows in block.groups
            )
            return _tag("div", "".join(_tag("div", one) for one in groups), "ratings")
        case doc.HealthTrack():
            boxes = (_tag("i", "", f"box {harm or ''}") + _tag("b", n) for n, harm in block.track)
            return _picture("".join(_tag("span", box) for box in boxes), "track large")
    paragraph = as_paragraph(block)
    name = "h3" if paragraph.role is Role.TITLE else "p"
    return _tag(name, inline(block, links), f"depth-{paragraph.depth} {paragraph.role}")


def _pair(rating: doc.Rating) -> str:
    return _tag("div", _tag("dt", inline(rating[0])) + " " + _tag("dd", inline(rating[1])))


def _piece(piece: Piece, links: Mapping[str, str]) -> str:
    text = escape(piece.text)
    match piece:
        case doc.Number():
            return ""
        case Command() if address := links.get(piece.text.partition("/")[0]):
            return f'<a href="{escape(address)}"><code>{text}</code></a>'
        case Command():
            return _tag("code", text)
        case doc.Phrase() if piece.tone:
            return _tag("span", text, piece.tone)
        case doc.Glyphs():
            return _glyphs(piece) + (_tag("span", text, "unseen") if text else "")
    return text


def _glyphs(piece: doc.Glyphs) -> str:
    match piece:
        case doc.Sign():
            return _picture(escape(piece.drawn), f"sign {piece.tone}")
        case doc.Dots() if 0 < (size := max(piece.full, piece.size)) <= MOST_DOTS:
            dots = (_tag("i", "", "dot full" if n < piece.full else "dot") for n in range(size))
            return _picture("".join(dots), "marks epic" if piece.epic else "marks")
        case doc.Boxes():
            boxes = (_tag("i", "", f"box {harm or ''}") for _, harm in piece.track)
            return _picture("".join(boxes), "track")
        case doc.Bar():
            return _picture(f'<svg><rect width="{piece.share:.2%}" height="100%"/></svg>', "bar")
    return ""


def _picture(content: str, classes: str) -> str:
    return f'<span class="{classes}" aria-hidden="true">{content}</span>'


def _tag(name: str, content: str, classes: str = "") -> str:
    attribute = f' class="{classes.strip()}"' if classes else ""
    return f"<{name}{attribute}>{content}</{name}>"
