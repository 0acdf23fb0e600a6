"""Sheets as people type and paste them."""

import re
from collections.abc import Collection
from typing import Any

from scion.rules.mechanics.characters.editing import NONE
from scion.rules.notation import pasting
from scion.rules.notation.powers import read_power
from scion.rules.notation.ratings import must_split_ratings, rated_sheet, split_ratings
from scion.rules.notation.traits import SHORT, find_trait, is_trait, purview_names
from scion.rules.notation.words import items, label, new_name, number
from scion.rules.state import Catalog, Sheet
from scion.rules.state.powers import Power
from scion.rules.state.sheet import ATTRIBUTES, DETAILS, EPICS
from scion.rules.values import Unreadable, exactly, fold, pick, quoted
from scion.rules.values.limits import MAX_LABEL

MOST_BIRTHRIGHT = 5
LISTS = ("favored", "associated")
_WORKED_OUT = re.compile(
    r"\b(?:(?:dodge|parry)(?: dv)?|soak|join battle|move|dash|legend (?:points|pool)|deeds|xp)"
    r"[ :=]*\d+(?:[bla]?[ /]+\d+)*[bla]?\b",
    re.IGNORECASE,
)


_MARKED_FAVORED = re.compile(r" ?\((?:favou?red|fav|f)\)", re.IGNORECASE)
_EPIC_WITH_KNACKS = re.compile(r"([^()]*\d) ?\(([^()\d]+)\)")


def read_sheet(text: str, catalog: Catalog, current: Sheet = Sheet()) -> Sheet:
    """What a text sets, to be laid over the `current` sheet."""
    return SheetReader(catalog, current).read(text)


def read_detail(field: str, text: str, catalog: Catalog) -> str:
    if fold(text) == NONE:
        return NONE
    if field == "pantheon":
        return pick(
            re.sub(r"(?i)^the ", "", text).replace("Æ", "Ae"), catalog.pantheons, "pantheon"
        )
    return pick(text, catalog.natures, "Nature") if field == "nature" else label(text)


def read_list(field: str, names: Collection[str], catalog: Catalog) -> tuple[str, ...]:
    """Favored Abilities, or associated Epics and Purviews."""
    if list(map(fold, names)) == [NONE]:
        return (NONE,)
    find = _favored if field == "favored" else _associated
    return tuple(dict.fromkeys(find(name, catalog) for name in names))


def read_birthright(name: str, dots: str, current: Sheet = Sheet()) -> tuple[str, int]:
    kind, colon, own = name.partition(":")
    name = new_name(f"{kind} ({own.strip()})" if colon else name, "Birthright")
    return exactly(name, current.birthrights) or name, number(dots, name, 0, MOST_BIRTHRIGHT)


def _favored(name: str, catalog: Catalog) -> str:
    return find_trait(name, catalog) if "(" in name else pick(name, catalog.abilities, "Ability")


def _associated(name: str, catalog: Catalog) -> str:
    attribute = SHORT.get(fold(name)) or exactly(name, ATTRIBUTES)
    typed = f"Epic {attribute}" if attribute else name.partition("(")[0]
    return pick(typed, (*EPICS, *purview_names(catalog)), "Epic or Purview")


class SheetReader:
    """Reads one text. Afterwards, `skipped` holds its titles and what no sheet stores."""

    def __init__(self, catalog: Catalog, current: Sheet = Sheet()) -> None:
        self.skipped: list[str] = []
        self._catalog = catalog
        self._current = current
        self._section: set[str] = set()
        self._ratings: list[tuple[str, str]] = []
        self._details: dict[str, str] = {}
        self._lists: dict[str, list[str]] = {}
        self._birthrights: dict[str, int] = {}
        self._powers: dict[str, Power] = {}

    def read(self, text: str) -> Sheet:
        lines = pasting.lines(text)
        for place, line in enumerate(lines):
            if heading := pasting.heading(line):
                # Physical, Social and Mental divide the Epics too.
                self._section = self._section & {"epics"} if heading == {"group"} else heading
            elif len(lines) > 1 and self._is_title(line, on_top=place == len(self.skipped)):
                self.skipped.append(line)
                self._section = set()
            else:
                for meaning, part in pasting.labelled(line):
                    self._read_part(meaning, part)
        if (sheet := self._sheet()) == Sheet():
            raise Unreadable("Give traits and their dots, such as: str 3, dex 4, melee 2.")
        return sheet

    def _sheet(self) -> Sheet:
        lists: dict[str, Any] = {
            field: read_list(field, names, self._catalog) for field, names in self._lists.items()
        }
        return rated_sheet(self._ratings, self._catalog, self._current).but(
            birthrights=self._birthrights, powers=self._powers, **self._details, **lists
        )

    def _is_title(self, line: str, *, on_top: bool) -> bool:
        text = pasting.tidied(line)
        if len(pasting.labelled(line)) > 1 or is_trait(text, self._catalog):
            return False
        if re.search(r"\bsheet\b", text, re.IGNORECASE) and on_top:
            return True
        rated = any(map(str.isdigit, text)) or is_trait(text.split()[0], self._catalog)
        return not rated and (on_top or pasting.is_ornamented(line))

    def _read_part(self, meaning: str, text: str) -> None:
        if not any(map(str.isalnum, pasting.tidied(text))):
            if meaning:
                self._section = {meaning}
            return
        section = {meaning} if meaning and meaning != "group" else self._section
        if meaning in ("unkept", "worked out"):
            words, rest = self._before_ratings(text) if meaning == "unkept" else (text, "")
            self.skipped.append(pasting.tidied(words).strip(" ,;"))
            self._read_items(rest, set())
        elif (fields := section & DETAILS.keys()) and (meaning or not self._is_rating(text)):
            self._read_detail(fields.pop(), text)
            self._section -= DETAILS.keys()
        elif section & {"knacks", "boons"} and "=" in text and not self._is_rating(text):
            title, _, use = text.partition("=")
            self._read_power(pasting.tidied(title), use, section)
        else:
            self._read_items(text, section)

    def _read_items(self, text: str, section: set[str]) -> None:
        for item in items(_WORKED_OUT.sub(self._worked_out, pasting.tidied(text))):
            self._read_item(item, section)

    def _worked_out(self, match: re.Match[str]) -> str:
        if is_trait(match[0].rstrip("0123456789"), self._catalog):  # WoD has an Ability, Dodge.
            return match[0]
        self.skipped.append(match[0])
        return ","

    def _is_rating(self, text: str) -> bool:
        """Does it begin with a trait's full name and its dots?"""
        first = next(iter(items(pasting.tidied(text))), "")
        return any(is_trait(name, self._catalog) for name, _ in split_ratings(first)[:1])

    def _read_detail(self, field: str, text: str) -> None:
        """Its words run on past commas, until ratings begin."""
        words, rest = self._before_ratings(text)
        words = re.sub(r"^\*\*|^\s*\| | \|\s*$", "", words).strip(" ,;*").removesuffix(".")
        value = read_detail(field, words, self._catalog)
        if self._details.setdefault(field, value) != value:
            raise Unreadable(
                f"{DETAILS[field]} is given twice, the second time as {quoted(value)}."
            )
        self._read_items(rest, set())

    def _before_ratings(self, text: str) -> tuple[str, str]:
        for gap in re.finditer(r"[,; ]+", text.rstrip()[: 2 * MAX_LABEL]):  # No detail is longer.
            rest = text[gap.end() :]
            after_comma = gap[0].strip() and split_ratings(
                pasting.tidied(re.split("[,;]", rest[:MAX_LABEL])[0])
            )
            if gap.start() and (after_comma or self._is_rating(rest[:60])):
                return text[: gap.start()], rest
        return text, ""

    def _read_item(self, item: str, section: set[str]) -> None:
        named = section & {*LISTS, "birthrights", "knacks", "boons"}
        if not named or self._is_rating(item):
            self._read_ratings(item, section)
        elif fields := named & set(LISTS):
            self._lists.setdefault(min(fields), []).append(item)
        elif fold(item) == NONE:
            return
        elif named == {"birthrights"}:
            if not (ratings := split_ratings(item)):
                raise Unreadable(f"Give the Birthright {quoted(item)} its dots.")
            self._birthrights.update(read_birthright(*rated, self._current) for rated in ratings)
        else:
            self._read_power(item, "", section)

    def _read_ratings(self, item: str, section: set[str]) -> None:
        """Also `Brawl (favored) 2`, and `Epic Strength 1 (Holy Bound)`."""
        plain, favored = _MARKED_FAVORED.subn("", item)
        knacks = _EPIC_WITH_KNACKS.fullmatch(plain)
        typed = must_split_ratings(knacks[1] if knacks else plain)
        ratings = [(self._as_epic(name, section), dots) for name, dots in typed]
        name = ratings[-1][0]
        if (favored and len(ratings) > 1) or (knacks and not fold(name).startswith("epic")):
            raise Unreadable(f"In {quoted(item)}, it is not clear what the brackets belong to.")
        self._ratings += ratings
        if favored:
            self._lists.setdefault("favored", [*self._current.favored]).append(name)
        for knack in items(knacks[2]) if knacks else ():
            self._read_power(f"{knack} ({find_trait(name, self._catalog)})", "", {"knacks"})

    def _as_epic(self, name: str, section: set[str]) -> str:
        attribute = SHORT.get(fold(name)) or name
        begun = any(fold(one).startswith(fold(attribute)) for one in ATTRIBUTES)
        return f"Epic {attribute}" if begun and section - {"knacks", "boons"} == {"epics"} else name

    def _read_power(self, title: str, use: str, section: set[str]) -> None:
        sheet = self._current.but(powers=self._current.powers | self._powers)
        name, power = read_power(title, use, self._catalog, sheet, boon=section == {"boons"})
        self._powers[name] = power
