"""The game's own `+sheet`, as it is copied from the screen."""

import re

# It draws a rating after its number, and then its Epic dots: 3 ●●●○○ ◆◆.
_SIGN = re.compile(r"1 [●*][○.]{4}|2 [●*]{2}[○.]{3}|3 [●*]{3}[○.]{2}|4 [●*]{4}[○.]\s")
_DOTS = re.compile(r"(?<=\d)(?: [●*○.]+)?(?: ([◆+]+)(\d*))?(?!\S)")
_HEADING = re.compile(r"(\S[^-─]{0,80}) [-─]{3}")
_TITLE = re.compile(r".*'s sheet")
_POWER = re.compile(r"[A-Z][^:.,]{0,80}(?:\)| \d+| [A-Z][\w'-]*)(?=:)")
_WOUNDS = re.compile(r"\dB of \d+, penalty")
_LABEL = re.compile(r"[^:.,]{1,60}:(?: |$)")


def is_own_sheet(text: str) -> bool:
    return _SIGN.search(text) is not None


def without_display(text: str) -> str:
    """Return its lines unwrapped, and without what the game draws or works out by itself."""
    kept: list[str] = []
    for heading, lines in _sections(text):
        if _TITLE.fullmatch(heading):
            kept += [line for line in _unwrapped(lines) if not line.startswith("Notes:")]
        elif heading in ("Knacks", "Boons") and lines and _POWER.match(lines[0]):
            kept += [heading, *(title[0] for title in map(_POWER.match, lines) if title)]
        elif heading == "Gear" and lines and _LABEL.match(lines[0]):
            kept += [heading, *_unwrapped(lines)]
        elif not (heading == "Health" and _WOUNDS.search(" ".join(lines))):
            kept += [heading, *(_DOTS.sub(_epic, line) for line in lines)]
    return "\n".join(kept).strip()


def _sections(text: str) -> list[tuple[str, list[str]]]:
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in map(str.strip, text.split("\n")):
        if heading := _HEADING.match(line):
            sections.append((heading[1], []))
        elif line:
            sections[-1][1].append(line)
        else:  # The game leaves no blank line, so what follows is the player's.
            sections.append(("", []))
    return sections


def _unwrapped(lines: list[str]) -> list[str]:
    """A command keeps no indentation, so an entry runs on until the next label."""
    found: list[str] = []
    for line in lines:
        if found and not _LABEL.match(line):
            found[-1] += f" {line}"
        else:
            found.append(line)
    return found


def _epic(dots: re.Match[str]) -> str:
    return f" (Epic {dots[2] or len(dots[1])})" if dots[1] else ""
