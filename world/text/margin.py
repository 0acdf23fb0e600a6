"""The left margin is the game's. A result begins there, and nothing that looks like one may.

What is ordinary is listed, so that nobody need list what resembles a bracket.
"""

import re
import textwrap
import unicodedata

QUOTE = "> "
"""Marks a line that someone wrote, if it begins as no ordinary text does."""

_DOUBTFUL = re.compile(r"\[(?![a-zA-Z])|[^\t\n -~]")
_PUNCTUATION = "\u2013\u2014\u2018\u2019\u201c\u201d\u201e\u2026\xab\xbb\xa1\xbf"


def is_ordinary(text: str, within: int | None = None) -> bool:
    """Whether it has only letters, plain punctuation and words in brackets, or begins so."""
    for found in _DOUBTFUL.finditer(text):
        if within is not None and found.start() >= within:
            break
        letter = found[0].isalpha() and "FILLER" not in unicodedata.name(found[0], "")
        if not (letter or found[0] in _PUNCTUATION):
            return False
    return True


def quoted_line(line: str) -> str:
    text = line.lstrip()
    return (
        line if is_ordinary(text, 1) else line[: -len(text) or None][: -len(QUOTE)] + QUOTE + text
    )


def off_the_margin(text: str, width: int | None = None) -> str:
    """With a width, a doubtful line is also broken here, where its client would break it."""
    lines = []
    for line in text.split("\n"):
        broken = width and len(line.expandtabs()) > width - len(QUOTE) and not is_ordinary(line)
        lines += textwrap.wrap(line, width - len(QUOTE)) if width and broken else [line]
    return "\n".join(map(quoted_line, lines))
