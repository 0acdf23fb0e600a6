"""Fitting text to a telnet window."""

import re
import textwrap

from scion.world.text.margin import quoted_line

WIDTH = 78
"""For a client that gives none."""
NARROWEST, WIDEST = 40, 160
INDENT = "  "

# A clause runs to a comma, colon or full stop that is outside quotes and brackets. A verdict
# stays with the number that it was against, and a fall with its damage.
_CLAUSE = re.compile(
    r'(?: against DV)?(?:"[^"]*"|\([^()]*\)|(?! against DV \d+: [HM])[^,:.;]|[,:.;](?! )'
    r"|:(?= (?:hit|miss|success|failure|HIT|MISS|DEAD|DOWN)))+[,:.;]?|."
)
_BEFORE_A_DV = re.compile(r"(?<=.)(?= against DV \d)")
# Terminal escapes, control characters, and the marks that reverse the order of text.
_UNPRINTABLE = re.compile(
    r"\x1b\[[\d;]*[a-zA-Z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", erased(text))


def erased(typed: str) -> str:
    """A raw client sends each backspace or DEL, after the character that it takes back."""
    first, *rest = re.split("[\b\x7f]", typed)
    if not rest:
        return typed
    kept = list(first)
    for piece in rest:
        kept[-1:] = piece
    return "".join(kept)


def wrap(line: str, width: int = WIDTH, hanging: int = len(INDENT)) -> list[str]:
    """Break a line between clauses where possible, so that phrases stay whole."""
    if len(line) <= width:
        return [line]
    first, *rest = (
        part
        for clause in _CLAUSE.findall(line)
        for part in (_BEFORE_A_DV.split(clause) if len(clause) > width else [clause])
    )
    lines = [first]
    indent = " " * max(hanging, len(line) - len(line.lstrip()))
    for clause in rest:
        if len(lines[-1] + clause) <= width:
            lines[-1] += clause
        else:
            lines.append(indent + clause.lstrip())
    first, *rest = [
        part
        for long in lines
        for part in textwrap.wrap(long, width, subsequent_indent=indent, break_on_hyphens=False)
    ] or [""]
    return [first, *map(quoted_line, rest)]
