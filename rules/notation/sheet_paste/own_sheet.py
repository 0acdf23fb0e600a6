"""The game's own `+sheet`, as it is copied from the screen."""

import re

from scion.rules.notation.words import squeezed

# It draws a rating after its number, and then its Epic dots: 3 ●●●○○ ◆◆.
_SIGN = re.compile(r"1 [●*][○.]{4}|2 [●*]{2}[○.]{3}|3 [●*]{3}[○.]{2}|4 [●*]{4}[○.]\s")
_DOTS = re.compile(r"(?<=\d)(?: [●*○.]+)?(?: ([◆+]+)(\d*))?(?!\S)")
_HEADING = re.compile(r"(\S[^-─]{0,80}) [-─]{3}")
_WITHOUT_TRAITS = re.compile(r"Health|Overhaul")
_TITLE = re.compile(r".*'s sheet")
_WHAT_IT_DOES = re.compile(r": .*")


def is_own_sheet(text: str) -> bool:
    return _SIGN.search(squeezed(text)) is not None


def without_display(text: str) -> str:
    """Return its lines unwrapped, and without what the game draws or works out by itself."""
    kept, section = [], ""
    for line in _unwrapped(text):
        if heading := _HEADING.match(line):
            line = section = heading[1]
        if _WITHOUT_TRAITS.fullmatch(section):
            continue
        if _TITLE.fullmatch(section) and (heading or line.startswith(" Notes:")):
            continue
        if section in ("Knacks", "Boons"):
            line = _WHAT_IT_DOES.sub("", line)
        elif section != "Gear":
            line = _DOTS.sub(lambda m: f" (Epic {m[2] or len(m[1])})" if m[1] else "", line)
        kept.append(line)
    return "\n".join(kept)


def _unwrapped(text: str) -> list[str]:
    """What follows a label goes on in lines that are indented further."""
    found: list[str] = []
    margin = 0
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip())
        if 0 < margin < indent and ":" in found[-1]:
            found[-1] += squeezed(line.rstrip())
        else:
            found.append(squeezed(line.rstrip()))
            margin = indent
    return found
