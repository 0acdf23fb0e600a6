"""Layouts in which a number does not follow its name."""

import re
from difflib import get_close_matches

from scion.rules.notation.sheet_paste.cells import CellFinder
from scion.rules.notation.sheet_paste.labels import Topic, heading
from scion.rules.notation.sheet_paste.layout import (
    CROSSES,
    DOTS,
    RATING,
    SQUARES,
    Aside,
    Title,
    plain,
    tidied,
)
from scion.rules.notation.words import items
from scion.rules.values.names import fold

_NUMBERS = re.compile(rf"(?i)\W*?(epic\w*|dots|rating)?(?:[ :|]*(?:{RATING}|-)(?!\w))+[ |]*")
_GROUP = re.compile(rf"(?i)(?:at |rank |level )?({RATING})(?: dots?)? ?[:-] ?(.*)")
_NUMBER_FIRST = re.compile(
    rf"({RATING})(?: dots?(?: in| of)?)?[ |:-]+([^\d{DOTS}{SQUARES}{CROSSES},;|]+)[,;| ]*"
)
_FULL_RATING = re.compile(r"(?i) \(?(?:maximum|max|permanent|rating)\)?$|^(?:maximum|permanent) ")
WORKED_OUT = re.compile(
    r"(?i)move|dash|jump|soak|(?:legend|willpower) (?:points|pool)|(?:dodge|parry)(?: dv)?|"
    r"join battle|hardness|health(?: levels)?"
)
_LABELLED_CELL = re.compile(rf"([^\W\d][^\d:{DOTS},;|]{{0,30}}): ?({RATING})? ?")


def with_numbers_beside_names(lines: list[str], finder: CellFinder) -> list[str]:
    """A row of numbers joins the row of names over it, and `3: Melee, Brawl` is turned round."""
    mended: list[str] = []
    open_columns: list[str] = []
    for line in lines:
        text = tidied(line) if len(line) < 600 and not isinstance(line, Aside | Title) else ""
        specialities, open_columns = _with_specialities(text, open_columns, finder)
        if specialities:
            line = specialities
        elif len(text) < 200 and (row := _NUMBERS.fullmatch(text)):
            numbers = re.findall(rf"{RATING}|-", text)
            above = tidied(mended[-1]) if mended else ""
            names = [above] if len(_names(above, finder)) == 1 else finder.only_names(above)
            if fold(row[1] or "").startswith("epic"):
                line = ", ".join(f"Epic: {plain(number)}" for number in numbers)
            elif len(names) == len(numbers):
                mended.pop()
                line = ", ".join(f"{a}: {plain(b)}" for a, b in zip(names, numbers, strict=True))
        elif (group := _GROUP.fullmatch(text)) and _names(group[2], finder):
            line = ", ".join(f"{name} {plain(group[1])}" for name in items(group[2]))
        elif text:
            line = _turned_round(text, finder) or line
        mended.append(line)
    return mended


def _turned_round(text: str, finder: CellFinder) -> str:
    """`3 Legend, 6 Willpower Maximum`, if that is the whole line and most of it is known."""
    label, colon, rest = text.partition(": ")
    if not (colon and {*heading(label)} & {Topic.TRAITS, Topic.GROUP, Topic.EPICS}):
        label, colon, rest = "", "", text
    if _NUMBER_FIRST.sub("", rest).strip("| "):
        return ""
    pairs = [(_FULL_RATING.sub("", name.strip()), n) for n, name in _NUMBER_FIRST.findall(rest)]
    known = sum(len(_names(n, finder)) == 1 or bool(WORKED_OUT.fullmatch(n)) for n, _ in pairs)
    if 2 * known <= len(pairs):
        return ""
    return label + colon + ", ".join(f"{name} {plain(number)}" for name, number in pairs)


def _with_specialities(text: str, above: list[str], finder: CellFinder) -> tuple[str, list[str]]:
    """Under a blank `Science:`, `Physics: 3` is a speciality, and so is the next in that column.

    Return the line if it had any, and for each of its columns the Ability that is still open.
    """
    if ":" not in text or _LABELLED_CELL.sub("", text):
        return "", []
    cells = _LABELLED_CELL.findall(text)
    above = above if len(above) == len(cells) else [""] * len(cells)
    written, below, found = [], [], False
    for (name, dots), ability in zip(cells, above, strict=True):
        if ability and dots and _may_be_speciality(name, finder):
            name, found = f"{ability} ({name})", True
        else:
            ability = finder.trait(name) if not dots and finder.is_specialized(name) else ""
        written.append(f"{name}: {dots}")
        below.append(ability)
    return " ".join(written) if found else "", below


def _may_be_speciality(name: str, finder: CellFinder) -> bool:
    if any(map(finder.only_names, name.split()[:1])) or heading(name) or WORKED_OUT.search(name):
        return False
    return not get_close_matches(fold(name), finder.spellings, 1, 0.8)


def _names(text: str, finder: CellFinder) -> list[str]:
    """The traits in a text that has only them and their specialities."""
    return finder.only_names(re.sub(r"\([^()]*\)", "", text))
