"""Weapons and armor among the words of a sheet: those on the game's list, or in its notation."""

import re
from collections.abc import Iterable
from functools import lru_cache

from scion.rules.mechanics.characters.equipping import NOTHING
from scion.rules.notation.gear import find_item, points_over, read_written_item
from scion.rules.notation.sheet_paste.layout import list_entries, says_anything, tidied
from scion.rules.notation.sheet_paste.reading import LeftOut
from scion.rules.notation.words import new_name
from scion.rules.state.catalog import Catalog
from scion.rules.state.gear import BARE_HANDS, AnyItem, Keepsake
from scion.rules.values.limits import MAX_KEPT, MAX_LABEL, check_limit
from scion.rules.values.names import exactly, fold
from scion.rules.values.refusals import Refusal

MOST_WORDS_IN_ITEM = 5
MOST_WORDS_IN_LISTED_NAME = 3

_IN_USE = r"in hand|wielded|worn|equipped"
_LABEL = re.compile(r"(?:weapon|armou?r) ?[:|] ?", re.IGNORECASE)
# Other layouts may give a whole dice pool as Accuracy, so only the game's own numbers are read.
_WRITTEN = re.compile(
    rf"(?P<name>[^:=(),]{{1,60}}?)(?: \((?P<in_use>{_IN_USE})\))? ?"
    r"(?:=|: (?=(?:Melee|Brawl|Marksmanship|Thrown), acc |soak \d+B \d+L, mob|relic \d|a keepsake))"
    r" ?(?:a (?=keepsake))?(?P<stats>[^.]+)(?:\.(?P<rest>.*))?"
)
_ROUNDS_LEFT = re.compile(r"(?<=clip )\d+/")
_ITEM = re.compile(
    r"(?:(?:an?|the|his|her|my) )?(?P<name>[^\W\d][\w' -]{0,60}?)"
    r"(?: ?\((?P<remark>[^()]*)\))?(?P<rest>(?::| - ).*)?",
    re.IGNORECASE,
)
_SAYS_IT_IS_GEAR = re.compile(r"(?:\w+ )?(?:weapon|armou?r)", re.IGNORECASE)
_PHRASE = re.compile(r"\b(?:for|with|without|and|no|an?|to|in|on|from|his|her|their|my|is|was)\b")


def listed_at_end(text: str, names: Iterable[str]) -> str | None:
    """Find the name that a phrase is about: `knife` in `Old Knife of Farewells`."""
    known = _folded(tuple(names))
    words = re.split(r"(?i) of ", text)[0].split()[-MOST_WORDS_IN_LISTED_NAME:]
    endings = (fold("".join(words[start:])) for start in range(len(words)))
    return known.get(fold(text)) or next(filter(None, map(known.get, endings)), None)


@lru_cache(maxsize=8)
def _folded(names: tuple[str, ...]) -> dict[str, str]:
    return {fold(name): name for name in names}


def item_called(name: str, catalog: Catalog, base: str | None = None) -> AnyItem:
    """Return the listed item that a name speaks of, under that name; or else a keepsake."""
    if not (base := base or listed_at_end(name, catalog.gear)):
        return Keepsake(name)
    return find_item(base, catalog).but(name=exactly(name, [base]) or name)


class GearCollector:
    def __init__(self, catalog: Catalog) -> None:
        self.found: dict[str, AnyItem] = {}
        """By folded name."""
        self.in_use: list[str] = []
        self._catalog = catalog
        self._tries = 0

    def add(self, item: AnyItem) -> None:
        """A second mention of an item adds to the first."""
        if exactly(new_name(item.name, "item"), (NOTHING, *BARE_HANDS)):
            raise Refusal(f"The name {item.name} is taken by the rules.")
        first = self.found.get(fold(item.name), item)
        self.found[fold(item.name)] = (first if isinstance(item, Keepsake) else item).but(
            relic=first.relic or item.relic,
            purviews=tuple(dict.fromkeys(first.purviews + item.purviews)),
        )

    def count_try(self) -> None:
        """Reading an item is slow, so a sheet gets only so many tries."""
        self._tries += 1
        check_limit(self._tries, MAX_KEPT, "items")

    def take(self, text: str, *, announced: bool) -> list[LeftOut] | None:
        """Return what is left of a text, or None if it has no gear.

        Unless a heading has `announced` gear, every entry must be gear beyond doubt.
        """
        text = text.strip(" |")
        if label := _LABEL.match(text):
            text, announced = text[label.end() :], True
        try:
            if announced and (written := _WRITTEN.fullmatch(text)):
                return self._take_written(written)
            return self._take_listed(list_entries(tidied(text)), announced=announced)
        except Refusal as refusal:
            return [LeftOut(text, str(refusal))]

    def _take_written(self, written: re.Match[str]) -> list[LeftOut]:
        self.count_try()
        name = new_name(written["name"], "item")
        item = read_written_item(name, _ROUNDS_LEFT.sub("", written["stats"]), self._catalog)
        listed = item_called(name, self._catalog)
        if item.relic and not item.improved and type(listed) is type(item):
            item = item.but(improved=points_over(listed, item))
        self.add(item)
        self.in_use += [name] if written["in_use"] else []
        rest = written["rest"] or ""
        return [LeftOut(f"{name}:{rest}")] if says_anything(rest) else []

    def _take_listed(self, entries: list[str], *, announced: bool) -> list[LeftOut] | None:
        matches = [_ITEM.fullmatch(entry[:MAX_LABEL]) for entry in entries]
        bases = [match and self._base(match, announced=announced) for match in matches]
        if not any(bases) or not (announced or all(bases)):
            return None
        left = []
        for entry, match, base in zip(entries, matches, bases, strict=True):
            if not (match and base):
                left.append(entry)
                continue
            self.count_try()
            item, remark = item_called(match["name"], self._catalog, base), match["remark"] or ""
            self.add(item)
            if re.fullmatch(_IN_USE, remark, re.IGNORECASE):
                self.in_use.append(item.name)
            elif remark and not (exactly(remark, [base]) or _SAYS_IT_IS_GEAR.fullmatch(remark)):
                left.append(f"{match['name']} ({remark})")
            left += [match["rest"]] if match["rest"] else []
        return [LeftOut(", ".join(left))] if left else []

    def _base(self, match: re.Match[str], *, announced: bool) -> str | None:
        name, remark, listed = match["name"], match["remark"] or "", self._catalog.gear
        if len(name.split()) > MOST_WORDS_IN_ITEM or _PHRASE.search(name):
            return None
        known = _folded(tuple(listed))
        if announced or _SAYS_IT_IS_GEAR.fullmatch(remark):
            return known.get(fold(remark)) or listed_at_end(name, listed)
        return None if match["rest"] else known.get(fold(name))
