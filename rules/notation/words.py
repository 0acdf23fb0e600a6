"""The pieces of every notation: numbers, names, labels and comma-separated options."""

import re
from collections.abc import Collection, Iterable

from scion.rules.state import Damage, Harm
from scion.rules.values import (
    MAX_DICE,
    OverLimit,
    Unreadable,
    check_limit,
    exactly,
    fold,
    listed,
    quoted,
    unknown,
)
from scion.rules.values.limits import MAX_LABEL, MAX_NAME

_NUMBER = re.compile(r"\s*+#?([+-]?)\s*+(\d+)\s*")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;\n])+")
_DAMAGE = re.compile(r"(?<!\d)(\d++)\s*+([a-z]+)[\s,/+]*", re.IGNORECASE)
_NAME = re.compile(r"\w[\w '.()&-]*")
_LONGEST_NUMBER = 12
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014\u2212", "''\"\"-----")
SLOWEST = 20
"""The highest Speed that can be typed."""

AND = re.compile(r"\sand\s|\s?&\s?", re.IGNORECASE)
MOST_ITEMS = 300
LONGEST_ITEM = 1200


def plain_marks(text: str) -> str:
    """Make quotes and dashes plain. Every character keeps its place."""
    return text.translate(_PLAIN)


def squeezed(text: str) -> str:
    """Make quotes and dashes plain, and collapse spaces so that patterns match quickly."""
    return re.sub(r"[^\S\n]+", " ", plain_marks(text))


def number(text: str, what: str, low: int = 0, high: int = MAX_DICE) -> int:
    match = _NUMBER.fullmatch(text)
    if match is None:
        found = f", not {quoted(text)}" if text.strip() else ""
        raise Unreadable(f"{what} takes a whole number from {low} to {high}{found}.")
    if len(match[2]) > _LONGEST_NUMBER or not low <= int(match[1] + match[2]) <= high:
        raise OverLimit(f"{what} must be from {low} to {high}, not {quoted(text)}.")
    return int(match[1] + match[2])


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def difficulty(text: str | None) -> int | None:
    return None if text is None else number(text, "The difficulty", 1)


def result_number(text: str) -> int:
    """Read a result's number, typed as `41`, `#41` or `[#41]`."""
    return number(text.strip(" []"), "A result's number", 1, 2**31 - 1)


def label(text: str) -> str:
    check_limit(len(text.strip()), MAX_LABEL, "characters in a label")
    return text.strip()


def new_name(text: str, what: str) -> str:
    """A name for something new, which later commands must be able to spell."""
    name = " ".join(squeezed(text).split())
    check_limit(len(name), MAX_NAME, "characters in a name")
    if not _NAME.fullmatch(name) or not any(map(str.isalpha, name)):
        found = f", not {quoted(name)}" if name else ""
        raise Unreadable(f"Give the {what} a name of letters, digits, spaces and hyphens{found}.")
    return name


def items(text: str, keywords: Collection[str] = ()) -> list[str]:
    """What stands between commas, semicolons and line breaks, outside brackets.

    An item that begins with one of the `keywords`, which are patterns, needs no comma before it.
    """
    if keywords:
        text = re.sub(rf"(?i)\s(?=(?:{'|'.join(keywords)})(?![^\W\d]))", ",", text)
    found = [item for typed in _ITEM.findall(squeezed(text)) if (item := typed.strip())]
    check_limit(len(found), MOST_ITEMS, "entries in a list")
    check_limit(max(map(len, found), default=0), LONGEST_ITEM, "characters between commas")
    return found


def between_ands(text: str, names: Collection[str]) -> list[str]:
    """The names in a list, of which one may have an `and` of its own: Hugin and Munin."""
    first, *parts = AND.split(text)
    found = [first]
    for part in parts[:MOST_ITEMS]:
        whole = exactly(f"{found[-1]} and {part}", names) or exactly(found[-1] + part, names)
        found[-1:] = [whole] if whole and part else [found[-1], part]
    return found


def damages(text: str) -> tuple[Damage, ...]:
    """`3L`, `2 bashing` or `6B/4L/1A`."""
    found = _DAMAGE.findall(text)
    harms = [
        next((harm for harm in Harm if harm.startswith(kind.lower())), None) for _, kind in found
    ]
    if not found or None in harms or _DAMAGE.sub("", text).strip(" +"):
        raise Unreadable(
            f"{quoted(text)} is not damage. Give levels and kind: 2B bashing, 3L lethal or 1A "
            "aggravated."
        )
    return tuple(
        Damage(number(levels, "Damage"), harm)
        for (levels, _), harm in zip(found, harms, strict=True)
        if harm
    )


class Words:
    """Options, taken out one by one by their full names. What is left is an error."""

    def __init__(self, words: Iterable[str]) -> None:
        self.left = list(words)
        self._known: list[str] = []

    def flag(self, *names: str) -> bool:
        self._known.append(names[0])
        before = len(self.left)
        self.left = [word for word in self.left if fold(word) not in map(fold, names)]
        return len(self.left) < before

    def values(self, *names: str) -> list[str]:
        """What follows the name, in each option that starts with it."""
        self._known.append(names[0])
        if not self.left:
            return []
        spelled = (
            r"\s*".join(map(re.escape, name.split()))
            for name in sorted(names, key=len, reverse=True)
        )
        start = re.compile(rf"(?:{'|'.join(spelled)})(?![^\W\d])[\s:=]*(.*)", re.IGNORECASE)
        matches = [start.fullmatch(word) for word in self.left]
        self.left = [word for word, match in zip(self.left, matches, strict=True) if not match]
        return [match[1] for match in matches if match]

    def value(self, *names: str) -> str | None:
        found = list(dict.fromkeys(self.values(*names)))
        if len(found) > 1:
            raise Unreadable(f"{names[0]} is given twice: {listed(map(quoted, found))}.")
        return found[0] if found else None

    def number(self, *names: str, low: int = 0, high: int = MAX_DICE) -> int | None:
        text = self.value(*names)
        return None if text is None else number(text, names[0].capitalize(), low, high)

    def count(self, *names: str, low: int = 0, high: int = MAX_DICE) -> int:
        """Return an option's number, which is 1 if it has none and 0 if the option is missing."""
        text = self.value(*names)
        return 0 if text is None else number(text or "1", names[0].capitalize(), low, high)

    def matching(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = [match for word in self.left if (match := pattern.fullmatch(word))]
        self.left = [word for word in self.left if not pattern.fullmatch(word)]
        return matches

    def finish(self, what: str = "option", others: Iterable[str] = ()) -> None:
        if self.left:
            raise unknown(self.left[0], [*self._known, *others], what)
