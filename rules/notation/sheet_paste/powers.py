"""Knacks and Boons among the words of a sheet."""

import re
from collections.abc import Iterator
from itertools import islice

from scion.rules.notation.powers import MARKED_NAME_ONLY, UnknownPower, power_title, read_power
from scion.rules.notation.sheet_paste.labels import Topic
from scion.rules.notation.sheet_paste.layout import list_entries, plain, tidied
from scion.rules.notation.sheet_paste.reading import LeftOut
from scion.rules.notation.traits import is_trait, purview_names
from scion.rules.state.catalog import Catalog
from scion.rules.state.powers import Power
from scion.rules.state.sheet import ATTRIBUTES, EPIC, EPICS, LEGEND, WILLPOWER, Sheet
from scion.rules.values.limits import MAX_KEPT, MAX_LABEL, check_limit
from scion.rules.values.names import exactly, fold
from scion.rules.values.refusals import Refusal

MOST_WORDS = 6
SHORT_PHRASE = 3
LONGEST_SOURCE = 3
"""In words: `Sky - 2`."""
MOST_LOOKED_UP = 12
"""Only this many unknown names get the nearest ones, because those are slow to find."""

_SMALL_WORDS = {"a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "the", "to", "with"}
_TITLE_AND_REST = re.compile(r"((?:\([^()]*\)|[^()])*?)(?:: ?| - )(.*)")
_GROUPED = re.compile(r"([^():]+\d) ?\(([^():]+)\)")
_SOURCE = re.compile(r"(.*?)[ :(]*(\d\d?)?\)?")
_WITH_REMARK = re.compile(r"(?:(\d\d?)\W* )?([^()]*?) ?(\d\d?)?(?: ?\((.*)\))?(?: (\d\d?))?")
_NOT_HELD = re.compile(r"(?i)\b(?:planned|wanted|wish ?list|not yet|to buy|retrained)\b")
_WORD = re.compile(r"[^\s|:(]+")
_LEVEL = re.compile(r"(?i)(?:level |rank )?\d\d?")
_AFTER_NAME = re.compile(r"(?: ?\([^()]{0,40}\))?(?: \d\d?\b)?( ?[:|=] ?| - | |$)(.*)")


def is_title(text: str) -> bool:
    words = text.split()
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return 0 < len(words) <= MOST_WORDS and capitals and not re.search(r"[\d+=.!?]", text)


class PowerCollector:
    """A power must be known, have clauses or be marked as a name only, except with `any_name`."""

    def __init__(self, catalog: Catalog, current: Sheet, *, any_name: bool = False) -> None:
        self.found: dict[str, Power] = {}
        self._catalog, self._current, self._any_name = catalog, current, any_name
        self._unknown = 0
        self._known = {fold(name): name for name in catalog.powers}
        self._purviews = {fold(name): name for name in purview_names(catalog)}

    def knows(self, name: str) -> bool:
        """Return whether this names a power, or a source of powers."""
        return fold(name) in self._known or self._source(name) is not None

    def is_list(self, text: str) -> bool:
        """Return whether a text is only names, of which the first is a known power."""
        names = list(map(_bare, list_entries(text)))
        return bool(names) and fold(names[0]) in self._known and all(map(is_title, names))

    def take_described(self, text: str, *, announced: bool) -> list[LeftOut] | None:
        """Take `Sky 1 Sky's Grace She falls softly`, and return the description.

        Return None if the text is not a known power, with perhaps its source and what it does.
        """
        for source, name, rest in self._known_at_start(text.lstrip("| ")):
            if not (after := _AFTER_NAME.fullmatch(rest)):
                continue
            gap, description = after[1].strip(), after[2].strip("| ")
            opening = re.split(r"[,:(|=]| - ", description)[0]  # It may be more of the name.
            is_sentence = description[:1].isupper() and not is_title(opening)
            if source:
                sure = gap or is_sentence or not description
            else:  # After a colon or a dash, `take` can tell, and it reads lists too.
                sure = (announced or " " in name) and gap == "|"
                sure |= announced and not gap and is_sentence and " " in name
            if sure and name not in self._purviews.values():
                if name not in self.found:
                    self.add(name)
                return [LeftOut(description)] if description else []
        return None

    def _known_at_start(self, text: str) -> Iterator[tuple[bool, str, str]]:
        """Yield whether a source comes first, the longest power that comes next, and the rest."""
        words = list(islice(_WORD.finditer(text), MOST_WORDS + LONGEST_SOURCE))
        for skipped, first in enumerate(words[: LONGEST_SOURCE + 1]):
            lead = " ".join(word[0] for word in words[:skipped]).strip(" -")
            if lead and not (self._source(lead) or _LEVEL.fullmatch(lead)):
                continue
            for last in reversed(words[skipped : skipped + MOST_WORDS]):
                name = self._known.get(fold(text[first.start() : last.end()][:MAX_LABEL]))
                if name and last[0][-1] not in ",;" and first[0][0].isupper():
                    yield bool(lead and self._source(lead)), name, text[last.end() :]
                    break

    def add(self, title: str, use: str = "", *, boon: bool = False) -> None:
        check_limit(len(self.found), MAX_KEPT, "Knacks and Boons")
        sheet = self._current.but(powers=self._current.powers | self.found)
        name, power = read_power(
            title, use, self._catalog, sheet, boon=boon, name_only=self._any_name
        )
        self.found[name] = power

    def add_written(self, text: str, topic: Topic | None) -> None:
        """Add `<power>=<clauses>`."""
        title, _, use = text.partition("=")
        self.add(plain(tidied(title)), use, boon=topic is Topic.BOONS)

    def left_out(self, text: str, refusal: Refusal) -> LeftOut:
        """Say why a text was refused and, if it names an unknown power, which."""
        if not isinstance(refusal, UnknownPower):
            return LeftOut(text, str(refusal))
        self._unknown += 1
        offer = refusal.offer if self._unknown <= MOST_LOOKED_UP else ""
        title = power_title(refusal.name, refusal.power)
        return LeftOut(text, f"{refusal.problem} {offer}".strip(), power=title)

    def take(self, text: str, topic: Topic | None, source: str = "") -> list[LeftOut]:
        """Collect powers; with no `topic`, only known ones. `source` is the Epic before them."""
        left: list[LeftOut] = []
        entries = list_entries(text)
        level, in_sentence, announced = "", False, topic is not None
        for place, entry in enumerate(entries):
            title, rest = _split_title(entry)
            if in_sentence and not (rest and " " in title):  # Unless it has its own description.
                left.append(LeftOut(entry))
                continue
            grouped = _GROUPED.fullmatch(entry)
            if (
                topic
                and grouped
                and self._source(grouped[1])
                and not is_trait(grouped[2], self._catalog)
            ):
                left += self.take(f"{grouped[1]}: {grouped[2]}", topic)
                continue
            named = self._source(title)
            if named and (topic or self.is_list(rest)) and (rest or not named[1]):
                (source, level), (title, rest) = named, _split_title(rest)
                level = level if len(entries) == 1 else ""
            try:
                if title and not self._take_one(title, topic, source, level, len(entries)):
                    # After an unknown label or in a sentence, a power's name means nothing.
                    if not (_is_name(entry) or (announced and len(entry.split()) <= SHORT_PHRASE)):
                        return [*left, LeftOut(", ".join(entries[place:]))]
                    left.append(LeftOut(entry))
                    topic = None
                    continue
                left += self._unread_remark(title)
            except Refusal as refusal:
                left.append(self.left_out(title, refusal))
            if rest:
                left.append(LeftOut(rest))
                topic = None
                in_sentence |= not is_title(rest) and not self.is_list(rest)
        return left

    def _unread_remark(self, title: str) -> list[LeftOut]:
        """What brackets say of a known power, beyond its source and level."""
        name, _, remark = title.partition("(")
        if fold(name) not in self._known or MARKED_NAME_ONLY.search(title):
            return []
        parts = list_entries(re.sub("[()]", ",", remark))
        unread = [one for one in parts if not (self._source(one) or _LEVEL.fullmatch(one))]
        return [LeftOut(f"After {name.strip()}: {', '.join(unread)}")] if unread else []

    def _source(self, title: str) -> tuple[str, str] | None:
        """`Epic Strength`, `Wits` or `Sky 2`."""
        name, level = _SOURCE.fullmatch(title[:MAX_LABEL]).groups("")  # type: ignore[union-attr]
        if attribute := exactly(fold(name).removeprefix("epic"), ATTRIBUTES):
            return f"{EPIC} {attribute}", ""
        return (self._purviews[fold(name)], level) if fold(name) in self._purviews else None

    def _take_one(
        self, title: str, topic: Topic | None, source: str, level: str, among: int
    ) -> bool:
        if MARKED_NAME_ONLY.search(title):
            self.add(title, boon=topic is Topic.BOONS)
            return True
        if len(title) > MAX_LABEL or not (found := _WITH_REMARK.fullmatch(title)):
            return False
        before, name, after, remark, last = found.groups("")
        after = after or last
        if fold(name) in self._purviews:
            if not (topic and (after or remark)):
                return False
            self.add(f"{name} ({remark}) {after}" if remark and after else title, boon=True)
            return True
        if known := self._known.get(fold(name)):
            if _NOT_HELD.search(remark):
                raise Refusal("It is marked as one that is not held.")
            if known not in self.found:
                self.add(known)
            return True
        if {LEGEND, WILLPOWER} & {*name.split()}:  # Current Willpower, after the last Knack.
            return False
        stated = self._source(remark)
        if stated:
            source, level = stated
        level = before or after or (remark if remark.isdecimal() else level)
        # One word alone is as likely a heading.
        if not (topic and is_title(name)) or not (re.search("[ -]", name) or source or among > 1):
            return False
        rank = source if source in EPICS else f"{source or 'level'} {level}" if level else source
        self.add(f"{name} ({rank})" if rank else name, boon=topic is Topic.BOONS)
        return True


def _is_name(entry: str) -> bool:
    return ":" not in entry and is_title(_bare(entry))


def _bare(entry: str) -> str:
    return entry.partition("(")[0].rstrip(" 0123456789")


def _split_title(entry: str) -> tuple[str, str]:
    found = _TITLE_AND_REST.fullmatch(entry)
    return (found[1].strip(), found[2]) if found else (entry, "")
