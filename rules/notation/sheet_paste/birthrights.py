"""Birthrights among the words of a sheet."""

import re

from scion.rules.notation.gear import read_item
from scion.rules.notation.ratings import split_ratings
from scion.rules.notation.sheet_paste.gear import GearCollector, item_called, listed_at_end
from scion.rules.notation.sheet_paste.layout import list_entries, says_anything
from scion.rules.notation.sheet_paste.powers import MOST_WORDS, is_title
from scion.rules.notation.sheet_paste.reading import LeftOut
from scion.rules.notation.sheets import read_birthright
from scion.rules.notation.traits import is_trait, purview_names
from scion.rules.notation.words import new_name, number
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.birthrights import MOST_DOTS, written
from scion.rules.state.catalog import Catalog
from scion.rules.state.gear import Keepsake
from scion.rules.state.sheet import Sheet
from scion.rules.values.limits import MAX_KEPT, MAX_LABEL, MAX_NAME, check_limit
from scion.rules.values.names import fold, quoted, singulars
from scion.rules.values.refusals import Refusal, Unreadable

ANIMAL = "animal"
"""A word for a creature, but also a Purview."""
KINDS = {fold(kind): kind for kind in Birthright} | {
    "follower": Birthright.FOLLOWERS,
    ANIMAL: Birthright.CREATURE,
}

_KIND = "|".join(KINDS)
_STATS = re.compile(r"(?i)\b(?:accuracy|acc|damage|dmg|defen[sc]e|speed|range|soak|clip|armor)\b")
_KIND_IN_BRACKETS = re.compile(
    rf"(?P<name>[^\d():]{{1,120}}?) ?\( ?(?P<kind>{_KIND})[ ,:]*(?P<dots>\d+)(?: dots?\b)?"
    r"(?P<more>[ ,;:/-][^()]*)?\)(?P<rest>.*)",
    re.IGNORECASE,
)
_BIRTHRIGHT = re.compile(
    r"(?P<name>(?:\([^()\d]*\)|[^\d()])+?)[ :=|-]*\(?(?P<dots>\d+)"
    r"(?: ?(?:dots?|bonus|bp)\b)? ?\)?(?: ?\((?P<own>[^()]*)\)|(?: ?: ?| - )(?P<title>[^:(]*))?"
    r"(?P<rest>[: ].*|\(.*)?",
    re.IGNORECASE,
)
_NEXT_COLUMN = re.compile(r"(?<=\d) (?=[A-Z][^\d,]{2,40} \d+(?: [A-Z]|$))")
_APPOSITION = re.compile(r"(?<=[^\W\d]), (?=(?:an?|the|my|his|her|their) [^,()\d]{1,60}\()")
_WHAT_IT_IS = re.compile(r" - | (?=the [a-z])")
_CHOSEN_ANIMAL = re.compile(r"\b(Animal) \(([^()]{1,30})\)(?=[^()]{0,80}\))")
_KIND_AFTER_NAME = re.compile(
    rf"(?<=[^\W\d])(?: -|:) (?!{ANIMAL})({_KIND}) (\d)\b(?: ?\(([^()]*)\))?", re.IGNORECASE
)
_DOTS_FIRST = re.compile(r"^(\d)(?:[ -]dots?)? (relic|creature|guide)\b", re.IGNORECASE)
_BETWEEN_DETAILS = re.compile(r"[,;:/&]| and | - ")
_GAIN = re.compile(r"(?i)(?:acc(?:uracy)?|dmg|damage|def(?:en[sc]e)?|speed|soak) ?[+-]\d")
_GAIN_FIRST = re.compile(r"^([+-]\d) (\w+)$")


def in_one_piece(text: str) -> str:
    """Keep `Soot, a hound (Creature 2)` and the like from being split as a list."""
    return _CHOSEN_ANIMAL.sub(r"\1, \2", _APPOSITION.sub(" - ", text))


class BirthrightCollector:
    """What is typed is taken at its word. What is posted must look like a name and its dots."""

    def __init__(self, catalog: Catalog, current: Sheet, gear: GearCollector) -> None:
        self.found: dict[str, int] = {}
        self.templates: dict[str, str] = {}
        """The template of each creature and of followers, by the Birthright's title."""
        self._last_relic = ""
        self._catalog, self._current, self._gear = catalog, current, gear
        self._purviews = {fold(name): name for name in purview_names(catalog)}

    def add_typed(self, item: str) -> None:
        if match := _KIND_IN_BRACKETS.fullmatch(_with_kind_in_brackets(item)):
            if unread := self._add_bracketed(match) or match["rest"].strip():
                raise Unreadable(
                    f"{quoted(unread)} is not a Purview, a listed item or a gain such as dmg+1."
                )
        elif ratings := split_ratings(item):
            self.found.update(read_birthright(*rated, self._current) for rated in ratings)
        else:
            raise Unreadable(f"Give the Birthright {quoted(item)} its dots.")

    def begins(self, text: str) -> bool:
        """Return whether a text that has no heading begins with a Birthright, beyond doubt."""
        if not (match := _KIND_IN_BRACKETS.match(in_one_piece(text[:MAX_LABEL]))):
            return False
        name, what = _name_and_what(match["name"])
        if fold(match["kind"]) == ANIMAL and not listed_at_end(what, self._catalog.npcs):
            return False
        is_short = len(name.split()) <= 2 and name[:1].isupper()
        return (is_title(name) or is_short) and "," not in name

    def take(self, text: str, kind: Birthright | None = None) -> list[LeftOut]:
        """`kind` is what a heading says that they are."""
        text = _NEXT_COLUMN.sub(", ", in_one_piece(text.replace(" | ", " ")))
        entries = list_entries(text)
        left: list[LeftOut] = []
        for place, entry in enumerate(entries):
            self._last_relic = ""
            entry = _with_kind_in_brackets(entry[:MAX_LABEL])
            match = _KIND_IN_BRACKETS.fullmatch(entry) or _BIRTHRIGHT.fullmatch(entry)
            unread = match and self._take_one(match, kind)
            if match is None or unread is None:
                return [*left, LeftOut(", ".join(entries[place:]))]
            left += [LeftOut(unread)] if unread else []
            if match["rest"]:
                rest = ", ".join([match["rest"], *entries[place + 1 :]])
                return left if self.take_purviews(rest) else [*left, LeftOut(rest)]
        return left

    def take_purviews(self, text: str) -> bool:
        """Give the last relic the Purviews in a text that has nothing else."""
        if not (self._last_relic and (names := self.purviews_in(text))):
            return False
        item = self._gear.found.get(fold(self._last_relic))
        try:
            self._gear.add(
                (item or item_called(self._last_relic, self._catalog)).but(purviews=names)
            )
        except Refusal:
            return False
        return True

    def purviews_in(self, text: str) -> tuple[str, ...]:
        """The Purviews in a text that has nothing else."""
        names = tuple(self._purviews.get(fold(one), "") for one in _details(text))
        return names if all(names) else ()

    def settled(self) -> dict[str, int]:
        """Return those that are not gear too. A relic that is gear has its dots there."""
        lines = {}
        for title, dots in self.found.items():
            gift = written(title, dots)
            item = self._gear.found.get(fold(gift.name))
            if item and dots and gift.kind in (None, Birthright.RELIC):
                self._gear.add(item.but(relic=dots))
            else:
                lines[title] = dots
        return lines

    def _take_one(self, match: re.Match[str], kind: Birthright | None) -> str | None:
        """Return what was said of it and not understood, or None if it is no Birthright."""
        name = match["name"].strip(" :-")
        if match.re is _KIND_IN_BRACKETS:
            name = _name_and_what(name)[0]
        elif not name[:1].isupper() or fold(name) in self._purviews or _STATS.fullmatch(name):
            return None
        if len(name.split()) > MOST_WORDS + 2 or is_trait(name, self._catalog):
            return None
        try:
            if match.re is _KIND_IN_BRACKETS:
                return self._add_bracketed(match)
            return self._add_plain(match, name, kind)
        except Refusal:
            return None

    def _add_bracketed(self, match: re.Match[str]) -> str:
        name, what = _name_and_what(match["name"])
        kind, more = KINDS[fold(match["kind"])], match["more"] or ""
        return self._add(kind, name, match["dots"], [*_details(what), *_details(more)])

    def _add_plain(self, match: re.Match[str], name: str, kind: Birthright | None) -> str | None:
        """`Tidehook 3`, `Relic (Torc) 2` or `Relic 3 - Old Hook`."""
        own, is_kind = (match["own"] or match["title"] or "").strip(), fold(name) in KINDS
        runs_on = match["rest"] and match["rest"][1:2].isalpha() and not match["title"]
        if runs_on and not is_kind:
            return None
        if is_kind:
            kind = KINDS[fold(name)]
            called, _, own = own.partition(" - ")
            if not called or len(called) >= MAX_NAME - len(kind) - 2:
                self._keep(kind, match["dots"])
                return f"{called} {own}".strip()
            return self._add(kind, called.replace(",", ""), match["dots"], _details(own))
        title, _ = read_birthright(name.replace(" - ", ": "), match["dots"])
        gift = written(title, 0)
        if kind := gift.kind or kind:
            return self._add(kind, gift.name, match["dots"], _details(own))
        self._keep(title, match["dots"])
        return own

    def _add(self, kind: Birthright, name: str, dots: str, details: list[str]) -> str:
        """Return the details that were not understood."""
        title = f"{kind} ({name})"
        if kind is not Birthright.RELIC:
            title = self._keep(title, dots)
            for phrase in (*details, name) if kind is not Birthright.GUIDE else ():
                if template := template_in(phrase, self._catalog):
                    self.templates[title] = template
                    return ", ".join(one for one in details if one != phrase)
        elif details or len(title) > MAX_NAME:
            details = self._add_relic(new_name(name, "relic"), dots, details)
        else:
            self._keep(title, dots)
        self._last_relic = name if kind is Birthright.RELIC else ""
        return ", ".join(details)

    def _add_relic(self, name: str, dots: str, details: list[str]) -> list[str]:
        self._gear.count_try()
        catalog, rating = self._catalog, number(dots, name, 1, MOST_DOTS)
        if (first := self._gear.found.get(fold(name))) and first.relic not in (0, rating):
            raise Unreadable(f"{name} is given twice.")
        bases = {one: base for one in details if (base := listed_at_end(one, catalog.gear))}
        said, base = next(iter(bases.items()), ("", None))
        item = item_called(name, catalog, base)
        purviews = [one for one in details if fold(one) in self._purviews]
        gains = [] if isinstance(item, Keepsake) else list(filter(_GAIN.fullmatch, details))
        stats = ", ".join([f"relic {rating}", *purviews, *gains])
        self._gear.add(read_item(item.name, stats, catalog, item))
        return [one for one in details if one not in (said, *purviews, *gains)]

    def _keep(self, title: str, typed: str) -> str:
        title, dots = read_birthright(title, typed, self._current)
        check_limit(len(self.found) + 1, MAX_KEPT, "Birthrights")
        if self.found.setdefault(title, dots) != dots:
            raise Unreadable(f"{title} is given twice.")
        return title


def template_in(phrase: str, catalog: Catalog) -> str | None:
    """Find the template that a phrase is about: `a very good hound`, `five grey wolves`."""
    forms = singulars(phrase)
    return next(filter(None, (listed_at_end(form, catalog.npcs) for form in forms)), None)


def _with_kind_in_brackets(entry: str) -> str:
    return _KIND_AFTER_NAME.sub(r" (\1 \2, \3)", _DOTS_FIRST.sub(r"\2 \1", entry), count=1)


def _name_and_what(text: str) -> tuple[str, str]:
    name, *what = _WHAT_IT_IS.split(text.strip(" :-*"), maxsplit=1)
    is_one_name = " of the " in text and " - " not in text
    return (text.strip(" :-*"), "") if is_one_name else (name, "".join(what))


def _details(text: str) -> list[str]:
    found = filter(says_anything, map(str.strip, _BETWEEN_DETAILS.split(text)))
    return [_GAIN_FIRST.sub(r"\2\1", one) for one in found]
