"""Going through a sheet line by line, and handing each part to what can read it."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import pairwise
from operator import itemgetter
from typing import Any

from scion.rules.notation.gods import with_inheritance
from scion.rules.notation.ratings import rated, split_ratings
from scion.rules.notation.sheet_paste import layout
from scion.rules.notation.sheet_paste.birthrights import BirthrightCollector
from scion.rules.notation.sheet_paste.cells import Cell, cell_finder
from scion.rules.notation.sheet_paste.columns import with_tables_read
from scion.rules.notation.sheet_paste.gear import GearCollector
from scion.rules.notation.sheet_paste.labels import (
    POWERS,
    Topic,
    heading,
    heads_a_column_of_epics,
    labelled,
)
from scion.rules.notation.sheet_paste.layout import Aside, Title, plain, says_anything, tidied
from scion.rules.notation.sheet_paste.powers import PowerCollector
from scion.rules.notation.sheet_paste.reading import LeftOut, Reading
from scion.rules.notation.sheet_paste.resolving import Certainty, Mention, RatingResolver
from scion.rules.notation.sheet_paste.stat_blocks import StatBlock
from scion.rules.notation.sheet_paste.tables import with_numbers_beside_names
from scion.rules.notation.sheets import read_detail, read_list
from scion.rules.notation.words import MOST_ITEMS
from scion.rules.state.catalog import Catalog
from scion.rules.state.sheet import ATTRIBUTES, DETAILS, EPIC, Sheet
from scion.rules.values.limits import MAX_LABEL, check_limit
from scion.rules.values.names import fold, quoted
from scion.rules.values.refusals import Refusal, Unreadable

_DETAILS = (Topic.CONCEPT, Topic.PANTHEON, Topic.PARENT, Topic.NATURE)
_LISTS = (Topic.FAVORED, Topic.ASSOCIATED)
MOST_EXPLAINED = 20
"""Only this many faults get a suggestion, because finding near matches is slow."""


class Reader:
    """What typed and posted sheets share. A subclass says what to make of the doubtful."""

    def __init__(
        self, catalog: Catalog, current: Sheet = Sheet(), *, npc: bool = False, stored: bool = False
    ) -> None:
        self.catalog, self.current, self.npc = catalog, current, npc
        self.finder = cell_finder(catalog)
        self.powers = PowerCollector(catalog, current, any_name=stored)
        self.gear = GearCollector(catalog)
        self.birthrights = BirthrightCollector(catalog, current, self.gear)
        self.stat_block = StatBlock(catalog)
        self.section: Topic | None = None
        self.line_number = 0
        self.lines: list[str] = []
        self.mentions: list[Mention] = []
        self.details: dict[str, str] = {}
        self.lists: dict[str, list[str]] = {}
        self.passed_over: list[str] = []
        self.left_out: list[tuple[int, LeftOut]] = []
        self._attributes_above: list[str] = []
        """The Attributes of the last line that had any, for a row of Epics under them."""
        self._explained = 0
        self._heading_may_be_cell = False
        """The heading is the bare word Epic, which may only be a cell that was left blank."""

    def read(self, text: str) -> Reading:
        self.lines = self.split(text)
        for self.line_number, line in enumerate(self.lines):  # noqa: B020
            if isinstance(line, Title):
                self.passed_over.append(plain(re.sub(r"[ |]+", " ", tidied(line))))
            elif isinstance(line, Aside):
                self.read_aside(line)
            elif topics := heading(line):
                self.read_heading(topics, line)
            else:
                self.read_line(line)
            check_limit(len(self.mentions), MOST_ITEMS, "traits in a sheet")
        sheet = self.finish()
        left = dict.fromkeys(one for _, one in sorted(self.left_out, key=itemgetter(0)))
        attacks = tuple(self.stat_block.attacks.values())
        armed = {fold(attack.name) for attack in attacks}
        return Reading(
            sheet,
            tuple(left),
            tuple(self.passed_over),
            self.stat_block.numbers,
            attacks,
            tuple(item for name, item in self.gear.found.items() if name not in armed),
            tuple(self.gear.in_use),
            self.birthrights.templates,
        )

    def split(self, text: str) -> list[str]:
        lines = with_tables_read(layout.lines(text), self.finder)
        return with_numbers_beside_names(lines, self.finder)

    def read_aside(self, line: str) -> None:
        self.leave_out(line)

    def read_heading(self, topics: list[Topic], line: str) -> None:
        self._heading_may_be_cell = not fold(line).replace("epic", "")
        if Topic.EPICS in topics and topics[0] in POWERS:
            self.section = Topic.TRAITS if Topic.TRAITS in topics else Topic.EPICS
        elif len(set(topics) & set(POWERS)) > 1:
            self.section = Topic.POWERS
        elif topics[0] is not Topic.GROUP or self.section not in (Topic.EPICS, Topic.KNACKS):
            self.section = topics[0]  # Physical, Social and Mental divide the Epics too.

    def read_line(self, line: str) -> None:
        for topic, label, text in labelled(line, self.catalog.powers):
            if says_anything(tidied(text)):
                self.read_part(topic, label, text)
            elif topic and topic not in (*_DETAILS, Topic.NOT_STORED):
                self.read_heading([topic], label)

    def read_part(self, topic: Topic | None, label: str, text: str) -> None:
        under = topic if topic not in (None, Topic.GROUP) else self.section
        if under in _DETAILS and (topic or not self.begins_with_rating(text)):
            words, text = self.before_ratings(text)
            self.section = None if self.section in _DETAILS else self.section
            with self.left_out_if_refused(f"{label} {words}"):
                self.read_detail(under.field, words)
            under = None
        elif topic is Topic.NOT_STORED:
            has_own_numbers = label.lower() in ("channels left", "allies", "fatebonds")
            words, text = (text, "") if has_own_numbers else self.before_ratings(text)
            self.passed_over.append(f"{label}: {plain(tidied(words))}")
            under = None
        if under in _LISTS:
            self._read_list(under, text)
        elif says_anything(text):
            self.read_traits(under, text)

    def read_detail(self, field: str, words: str) -> None:
        value = read_detail(field, words, self.catalog)
        if self.details.setdefault(field, value) != value:
            raise Unreadable(
                f"{DETAILS[field]} is given twice, the second time as {quoted(value)}."
            )

    def read_traits(self, topic: Topic | None, text: str) -> None:
        raise NotImplementedError

    def finish(self) -> Sheet:
        column = any(map(heads_a_column_of_epics, self.lines))
        resolver = RatingResolver(self.catalog, self.current, npc=self.npc, epic_column=column)
        ratings = resolver.resolve(self.mentions)
        self.left_out += [
            (mention.line, LeftOut(mention.text, why)) for mention, why in resolver.rejected
        ]
        if marked := self.favored(resolver.favored):
            self.lists["favored"] = [*self.lists.get("favored", self.current.favored), *marked]
        lists: dict[str, Any] = {field: (*dict.fromkeys(of),) for field, of in self.lists.items()}
        sheet = rated(ratings, self.catalog).but(
            birthrights=self.birthrights.settled(),
            powers=self.powers.found,
            **self.details,
            **lists,
        )
        return with_inheritance(sheet, self.current, self.catalog)

    def favored(self, marked: list[str]) -> list[str]:
        return marked

    def leave_out(self, text: str, why: str = "", meant: str = "", power: str = "") -> None:
        if says_anything(text):
            self.left_out.append((self.line_number, LeftOut(plain(text), why, meant, power)))
            self._explained += bool(why)

    @contextmanager
    def left_out_if_refused(self, text: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            left = self.powers.left_out(text, refusal)
            self.leave_out(text, left.why, power=left.power)

    @property
    def may_explain(self) -> bool:
        return self._explained < MOST_EXPLAINED

    def cells(self, text: str, topic: Topic | None) -> list[Cell]:
        """Find a text's cells, giving bare `Epic`s and Attributes listed as Epics full names."""
        cells = self.finder.find(text)
        attributes = [cell.trait for cell in cells if cell.trait in ATTRIBUTES]
        under = len(cells) == len(self._attributes_above) and all(
            cell.trait == EPIC for cell in cells
        )
        has_own = any(cell.trait == EPIC or cell.second for cell in cells if cell.dots)
        listed_epics = attributes if topic is Topic.EPICS and not has_own else []
        if self._heading_may_be_cell:
            listed_epics = [one for one in listed_epics if self.has_rated([one])]
        before = ""
        for place, cell in enumerate(cells):
            attribute = self._attributes_above[place] if under else before
            before = cell.trait
            if cell.trait == EPIC and attribute in ATTRIBUTES:
                cell.trait = f"{EPIC} {attribute}"
            elif cell.trait in listed_epics:
                cell.trait = f"{EPIC} {cell.trait}"
        if cells:
            self._attributes_above = attributes
        return [cell for cell in cells if cell.trait != EPIC or not cell.dots]

    def add_rating(self, cell: Cell, text: str, certainty: Certainty = Certainty.STATED) -> None:
        cell.favored |= text[: cell.start].endswith("*")
        if cell.dots:
            self.mentions.append(
                Mention(cell, self.line_number, plain(text[cell.start : cell.end]), certainty)
            )

    def has_clauses(self, topic: Topic | None, text: str) -> bool:
        """Return whether a text has the form `<power>=<clauses>`."""
        return topic in POWERS and "=" in text and not self.begins_with_rating(text)

    def has_rated(self, traits: Collection[str]) -> bool:
        return bool(traits) and any(mention.cell.trait in traits for mention in self.mentions)

    def begins_with_rating(self, text: str) -> bool:
        cells = self.finder.find(tidied(text[:60]))
        return bool(cells and cells[0].dots and cells[0].start <= 2)

    def before_ratings(self, text: str) -> tuple[str, str]:
        """A detail's words run on past commas, until ratings begin."""
        words, rest = text, ""
        for gap in re.finditer(r"[,; ]+", text.rstrip()[: 2 * MAX_LABEL]):  # No detail is longer.
            after = text[gap.end() :]
            item = tidied(re.split("[,;]", after[:MAX_LABEL])[0])
            if gap.start() and (
                self.begins_with_rating(after) or (gap[0].strip() and split_ratings(item))
            ):
                words, rest = text[: gap.start()], after
                break
        return re.sub(r"^\s*\| | \|[\s|]*$", "", words).strip(" ,;*/").removesuffix("."), rest

    def _read_list(self, topic: Topic, text: str) -> None:
        names_first = not self.begins_with_rating(text)
        for item in re.split(r"[,;|]| and ", tidied(text)):
            if self.begins_with_rating(item):
                marked = topic is Topic.FAVORED and not names_first
                self.read_traits(None, f"*{item.strip()}" if marked else item)
            elif says_anything(item) and self.may_explain:
                with self.left_out_if_refused(item):
                    names = read_list(topic.field, [plain(item)], self.catalog)
                    self.lists.setdefault(topic.field, []).extend(names)
            else:
                self.leave_out(item)


def between(text: str, cells: list[Cell]) -> Iterator[tuple[Cell | None, str]]:
    """The rest of a text, piece by piece, each with the cell that it follows."""
    for last, following in pairwise([None, *cells, None]):
        yield last, text[last.end if last else 0 : following.start if following else None]
