"""The layout of a pasted sheet: its lines, headings, labels, dots and ornaments."""

import re
import unicodedata

from scion.rules.values import within

MAX_PASTE = 10_000

LABELS = {
    "concept": ("concept", "calling"),
    "pantheon": ("pantheon",),
    "parent": ("divine parent", "parent", "patron", "god"),
    "nature": ("nature",),
    "favored": ("favored abilities", "favoured abilities", "favored", "favoured"),
    "associated": ("associated powers", "associated"),
    "birthrights": ("birthrights", "birthright"),
    "knacks": ("knacks", "knack", "powers"),
    "boons": ("boons", "boon"),
    "epics": ("epic attributes", "epics", "epic"),
    "group": ("physical", "social", "mental"),
    "traits": ("attributes", "abilities", "skills", "virtues", "traits", "combat", "points"),
    "unkept": ("character name", "player name", "name", "player", "character"),
    "worked out": ("channels left",),
}
"""What a label can say that follows it, and the spellings that say so."""
_MEANINGS = {spelling: meaning for meaning, spellings in LABELS.items() for spelling in spellings}
_ONLY_WITH_COLON = ("epic", "god", *LABELS["unkept"])

_FULL, _EMPTY = "●•⚫⬤■◆★", "○◦◯⚪□◇☆"
_DOTS = re.compile(rf"(?:(\d{{1,2}}) \(?)?([{_FULL}{_EMPTY}](?: ?[{_FULL}{_EMPTY}])*)(?(1)\)?)")
_BREAK = re.compile(r"%r|\|/|\r\n?", re.IGNORECASE)
_SPACE = re.compile(r"(?:%[tb]|[^\S\n]|[\ufeff\u200b])+", re.IGNORECASE)
_ORNAMENTED = re.compile(r"[=#<\[~].*|([-*_])\1.*[-*_]|.*:\W*")
_TIDYING = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in {
        rf"^[\s*#>+{_FULL}{_EMPTY}-]+|\[[x ]?\]": " ",  # bullets and tick boxes
        r"(?<=\d) [•·] (?=[^\W\d])": ", ",
        r"(?<=\w):?\*\*(?!\*)|\*\*(?=\w)": " ",  # bold type
        r"(?<=[\w):]) (\*+)(?![\w*])": lambda stars: " " + "●" * len(stars[1]),
        r"[-._=~]{2,}|[|*\[\]<>\"]|\.(?!\S)": " ",  # rules, leaders and the walls of tables
        r"[\u2018\u2019]": "'",
        r" +": " ",
    }.items()
]


def _labels(before: str, spellings: list[str], after: str) -> re.Pattern[str]:
    longest_first = sorted(spellings, key=len, reverse=True)
    return re.compile(rf"{before}((?a:{'|'.join(longest_first)})){after}", re.IGNORECASE)


# `Legend points: 4` and `Epic: 2` are ratings.
_WITH_COLON = _labels(
    rf"(?:\*\*)?(?<![^\W_])(?<!legend )(?!epic[ :=]+[\d{_FULL}{_EMPTY}])",
    list(_MEANINGS),
    r"[*_. ]*[:=]",
)
_BARE = _labels(
    r"(?:^[\W_]*|[,;] ?)",
    [spelling for spelling in _MEANINGS if spelling not in _ONLY_WITH_COLON],
    r"(?: (?:[|-] )?|$)",
)


def lines(text: str) -> list[str]:
    """The lines that say anything, with those that were wrapped after a comma joined."""
    within(len(text), MAX_PASTE, "characters in a pasted sheet")
    text = _SPACE.sub(" ", _BREAK.sub("\n", unicodedata.normalize("NFC", text)))
    joined = re.sub(r", ?\n ", ", ", text).split("\n")
    return [line.strip() for line in joined if any(map(str.isalnum, tidied(line)))]


def tidied(text: str) -> str:
    """Without ornaments, and with dots as numbers."""
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    return " ".join(_DOTS.sub(_counted, text).split())


def _counted(match: re.Match[str]) -> str:
    dots = str(sum(glyph in _FULL for glyph in match[2]))
    return f" {dots} " if match[1] in (None, dots) else f" {match[1]} {dots} "


def heading(line: str) -> set[str]:
    """What a line announces, if it is nothing but labels."""
    text = re.sub(r"[\W_]+(?:and )?", " ", line.lower())
    if any(glyph in line for glyph in _FULL + _EMPTY):
        return set()
    spelled = re.findall(rf"\b(?:{'|'.join(_MEANINGS)})\b|\S+", text)
    meanings = {_MEANINGS.get(spelling, "") for spelling in spelled}
    return set() if "" in meanings else meanings


def is_ornamented(line: str) -> bool:
    """Is it set off as headings are?"""
    return _ORNAMENTED.fullmatch(line) is not None


def labelled(line: str) -> list[tuple[str, str]]:
    """A line's parts, each with the meaning of its label; the first part has none."""
    first, *rest = (_WITH_COLON if _WITH_COLON.search(line) else _BARE).split(line)
    meanings = (_MEANINGS[spelling.lower()] for spelling in rest[::2])
    return [("", first), *zip(meanings, rest[1::2], strict=True)]


def split_owner(text: str) -> tuple[str, str]:
    """`[<who>/]<sheet>`, where a slash may also belong to the sheet: `Willpower 5/6`."""
    who, slash, rest = text.partition("/")
    is_name = re.fullmatch(r"[\w'.#,&* -]*", who) and not re.search(r" \d", who)
    is_fraction = who.rstrip()[-1:].isdigit() and rest.lstrip()[:1].isdigit()
    if slash and is_name and not is_fraction and len(labelled(who)) == 1:
        return who, rest
    return "", text
