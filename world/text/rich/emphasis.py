"""Which phrases stand out, and how. Colour only repeats what the words say."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from scion.rules.state.health import Harm


class Style(StrEnum):
    PLAIN = auto()
    STRONG = auto()
    QUIET = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    EPIC = auto()
    ASKING = auto()


class Span(NamedTuple):
    text: str
    style: Style = Style.PLAIN


DOT, NO_DOT, EPIC_DOT, RULE, POINTER = "●", "○", "◆", "─", "►"
BOXES = {Harm.AGGRAVATED: "▣", Harm.LETHAL: "■", Harm.BASHING: "◪", None: "□"}
IN_ASCII = str.maketrans("●○◆─►▣■◪□", "*.+->*X/.")

_STANDING_OUT = {
    Style.ACCENT: r"^\[#\d+\]|(?<![\w)])\+[a-z]+(?:/[a-z]+)?\b|●+",
    Style.GOOD: r"\bHIT\b|\b\d+ hits?\b|(?:(?<=: )|(?<=\())success\b|\bwins\b",
    Style.BAD: r"\b(?:BOTCH|DOWN|DEAD|DESTROYED|botch|dying|unconscious|loses by)\b"
    r"|\btakes \d+ (?:bashing|lethal|aggravated)|[▣■]+",
    Style.WARNING: r"\b(?:MISS|failure|bleeding|crippled|falls prone|penalty -\d+)\b|Warning:|◪+",
    Style.EPIC: r"◆+\d*",
    Style.STRONG: r"(?<=dice: )\d+ success(?:es)?|(?<=die: )\d+ success(?:es)?",
    Style.QUIET: r"[○□]+|\(by [^()]+\)",
}
_NUMBER = re.compile(r"\[#\d+\] ")
_PHRASES = re.compile(
    r'"[^"]*"|(?P<faces>\((?:\d+\s+)*\d+(?=[);]))|'
    + "|".join(f"(?P<{style}>{phrases})" for style, phrases in _STANDING_OUT.items())
)


def emphasized(text: str, style: Style = Style.PLAIN, lowest_success: int = 0) -> list[Span]:
    """What is in quotes is someone's own, and stays as it is."""
    if style is Style.ASKING:
        number = found[0] if (found := _NUMBER.match(text)) else ""
        return [*(emphasized(number) if number else ()), Span(text[len(number) :], style)]
    spans, place = [], 0
    for found in _PHRASES.finditer(text):
        if found.lastgroup:
            spans.append(Span(text[place : found.start()], style))
            place = found.end()
        if found.lastgroup == "faces":
            spans += _faces(found[0], style, lowest_success)
        elif found.lastgroup:
            quiet = style is Style.QUIET and found.lastgroup == Style.STRONG
            spans.append(Span(found[0], Style.PLAIN if quiet else Style(found.lastgroup)))
    return [*spans, Span(text[place:], style)]


def _faces(text: str, style: Style, lowest_success: int) -> list[Span]:
    """They are shown from the highest down."""
    if not lowest_success:
        return [Span(text, style)]
    hits = (face.end() for face in re.finditer(r"\d+", text) if int(face[0][:9]) >= lowest_success)
    end = max(hits, default=1)
    return [Span("(", style), Span(text[1:end], Style.GOOD), Span(text[end:], Style.QUIET)]
