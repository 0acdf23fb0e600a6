"""The document model, which builders make and renderers show: blocks of text in typed pieces.

A piece's `text` is its plain-text form. A bare string can stand wherever plain text does.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import Any, TypeVar

from scion.rules.state.health import Harm
from scion.rules.values.record import Record
from scion.rules.values.text import Piece, Text

_T = TypeVar("_T")

Track = tuple[tuple[str, Harm | None], ...]
"""Each health level's penalty, and the damage that is marked in it."""


class Tone(StrEnum):
    """A kind of emphasis, shown as a colour. The words must make sense without it."""

    PLAIN = ""
    STRONG = auto()
    QUIET = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    EPIC = auto()
    ASKING = auto()


class Phrase(Piece):
    """Words that are not wrapped. If they end in ": ", the next piece stays on their line too."""

    tone: Tone = Tone.PLAIN
    spoken: str | None = None
    """What a screen reader gets in its place."""


class Number(Phrase):
    """The `[#12]` with which a result begins."""


class Taken(Phrase):
    """The damage that someone takes, such as `takes 3 lethal`."""


class Faces(Phrase):
    lit: int = 0
    """How many characters after the opening bracket are successes."""


class Glyphs(Piece):
    """A small graphic, such as dots. A plain display shows its `text` instead, often empty."""


class Sign(Glyphs):
    drawn: str = ""
    tone: Tone = Tone.PLAIN


class Dots(Glyphs):
    full: int = 0
    size: int = 5
    epic: bool = False


class Boxes(Glyphs):
    track: Track = ()


class Bar(Glyphs):
    share: float = 0


class Role(StrEnum):
    """A paragraph's purpose, which decides its place in a result and its tone."""

    PLAIN = ""
    HEADLINE = auto()
    """It begins a new part of a result."""
    WOUND = auto()
    """Like a headline, but begins a new part only after someone's health has been shown."""
    OUTCOME = auto()
    """It is added to the headline."""
    DETAIL = auto()
    WAITING = auto()
    """Whom the game waits for."""
    PROMPT = auto()
    """What the reader must do now."""
    PROSE = auto()
    ITEM = auto()
    """An item in a list of prose. In a result, it is a part of its own."""
    TITLE = auto()
    SYNTAX = auto()


class Paragraph(Record):
    text: str | Text
    role: Role = Role.PLAIN
    depth: int = 0


Line = str | Text | Paragraph
Rating = tuple[str | Text, str | Text]
"""A name, and its value."""


class Heading(Record):
    title: str | Text
    aside: str | Text = ""


class Flow(Record):
    """Short items, laid out with as many on each line as fit."""

    items: Sequence[Line]


class Grid(Record):
    """A table, in which the first cell of each row is its label."""

    rows: Sequence[Sequence[Line]]
    depth: int = 1
    headings: Sequence[str] = ()
    """Column headings. A grid that has them is laid out as a table of figures."""
    colon: bool = True
    """Whether a colon follows each row's label even when the cells are in columns."""


class Ratings(Record):
    """Groups of ratings, side by side. If `title` is empty, each group's own title is shown."""

    title: str
    groups: Sequence[tuple[str, Sequence[Rating]]]
    aside: str | Text = ""
    aligned: bool = True


class HealthTrack(Record):
    track: Track


class Mark(Record):
    position: int
    label: Text
    kind: str
    """`player`, `npc`, `concealed` or `spot`."""


class Ruler(Record):
    """The battle's line, which is drawn where there is room. Words nearby say the same."""

    marks: tuple[Mark, ...] = ()
    """In order of position."""


Block = Line | Heading | Flow | Grid | Ratings | HealthTrack | Ruler
Document = list[Block]


def as_text(line: Line) -> Text:
    text = line.text if isinstance(line, Paragraph) else line
    return text if isinstance(text, Text) else Text("{}", text)


def as_paragraph(line: Line) -> Paragraph:
    return line if isinstance(line, Paragraph) else Paragraph(line)


def detail(text: str | Text, depth: int = 0) -> Paragraph:
    return Paragraph(text, Role.DETAIL, depth)


def indented(text: str | Text) -> Paragraph:
    return Paragraph(text, depth=1)


def replaced(value: _T, replace: Callable[[Piece], Any]) -> _T:
    """Copy a document, or anything that holds one, with `replace` applied to each piece."""
    copy: Any = value
    match value:
        case Piece():
            copy = replace(value)
        case Text():
            copy = Text.join(map(replace, value.pieces), "")
        case Record():
            fields = value.__struct_fields__
            copy = value.but(**{one: replaced(getattr(value, one), replace) for one in fields})
        case dict():
            copy = {key: replaced(one, replace) for key, one in value.items()}
        case list() | tuple():
            copy = (list if isinstance(value, list) else tuple)(replaced(v, replace) for v in value)
    return copy
