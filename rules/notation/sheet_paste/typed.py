"""A sheet as it is typed: names may be cut short, and all of it must be read."""

import re
from collections.abc import Iterable

from scion.rules.mechanics.characters.editing import NONE
from scion.rules.notation.powers import HOW_TO_MAKE_ONE
from scion.rules.notation.ratings import must_split_ratings, not_a_rating
from scion.rules.notation.sheet_paste.birthrights import in_one_piece
from scion.rules.notation.sheet_paste.labels import POWERS, Topic, is_ornamented, labelled
from scion.rules.notation.sheet_paste.layout import plain, says_anything, tidied
from scion.rules.notation.sheet_paste.powers import MOST_WORDS, is_title
from scion.rules.notation.sheet_paste.reader import MOST_EXPLAINED, Reader, between
from scion.rules.notation.sheet_paste.reading import Reading
from scion.rules.notation.traits import find_trait, is_trait
from scion.rules.notation.words import items
from scion.rules.state.catalog import Catalog
from scion.rules.state.sheet import EPICS, Sheet
from scion.rules.values.limits import MAX_ROW, check_limit
from scion.rules.values.names import fold, quoted
from scion.rules.values.refusals import Unreadable


def read_sheet(
    text: str, catalog: Catalog, current: Sheet = Sheet(), *, stored: bool = False
) -> Sheet:
    """What a text sets, to be laid over the `current` sheet. A `stored` one may name any power."""
    check_limit(len(text), MAX_ROW, "characters of traits")
    reading = read_typed(text, catalog, current, stored=stored)
    if reading.gear:
        raise Unreadable(f"{quoted(reading.gear[0].name)} is gear, which cannot be given here.")
    return reading.sheet


def read_ratings(
    typed: Iterable[str], catalog: Catalog, current: Sheet, *, npc: bool = False
) -> Sheet:
    """Ratings and nothing else, or none."""
    if not (text := ", ".join(typed)):
        return Sheet()
    check_limit(len(text), MAX_ROW, "characters of traits")
    reading = read_typed(text, catalog, current, npc=npc)
    if others := [*reading.passed_over, *(item.name for item in reading.gear)]:
        raise Unreadable(not_a_rating(others[0]))
    return reading.sheet


def read_typed(
    text: str, catalog: Catalog, current: Sheet, *, npc: bool = False, stored: bool = False
) -> Reading:
    """Read a typed sheet. A refusal names every fault in it."""
    reading = _TypedReader(catalog, current, npc=npc, stored=stored).read(text)
    faults = [one.why or not_a_rating(one.text) for one in reading.left_out]
    if faults:
        named = list(dict.fromkeys(faults[:MOST_EXPLAINED]))
        if len(faults) > MOST_EXPLAINED:
            named.append(f"And {len(faults) - MOST_EXPLAINED} more.")
        if any(one.power for one in reading.left_out):
            named.append(HOW_TO_MAKE_ONE)
        raise Unreadable(" ".join(named))
    if reading.sheet == Sheet() and not reading.gear:
        raise Unreadable("Give traits and their dots, such as: str 3, dex 4, melee 2.")
    return reading.but(printed={})


class _TypedReader(Reader):
    def read_line(self, line: str) -> None:
        if line and len(self.lines) > 1 and self._is_title(line):
            self.passed_over.append(line)
            self.section = None
        else:
            super().read_line(line)

    def read_traits(self, topic: Topic | None, text: str) -> None:
        if self.has_clauses(topic, text):
            with self.left_out_if_refused(text.partition("=")[0]):
                self.powers.add_written(text, topic)
            return
        if topic is Topic.GEAR and (left := self.gear.take(text, announced=True)) is not None:
            for one in left:
                self.leave_out(one.text, one.why or f"{quoted(one.text)} is not on the gear list.")
            return
        taken = len(self.stat_block.taken)
        text = self.stat_block.take(tidied(text))
        self.passed_over += [number for number, _ in self.stat_block.taken[taken:]]
        cells = self.cells(text, topic)
        if topic in (*POWERS, Topic.BIRTHRIGHTS):  # Not the brackets of `Gust (Epic Dex 2)`.
            cells = [
                one
                for one in cells
                if one.dots and not text[: one.start].rstrip().endswith(("(", ":"))
            ]
        for cell, rest in between(text, cells):
            if cell:
                self.add_rating(cell, text)
            knacks = re.fullmatch(r" ?\(([^()\d]+)\)(.*)", rest)
            if cell and cell.trait in EPICS and knacks:
                for knack in items(knacks[1]):
                    self._read_item(Topic.KNACKS, f"{knack} ({cell.trait})")
                rest = knacks[2]
            rest = in_one_piece(rest) if topic is Topic.BIRTHRIGHTS else rest
            for item in map(plain, items(rest)):
                if says_anything(item):
                    self._read_item(topic, item)

    def _read_item(self, topic: Topic | None, item: str) -> None:
        if not self.may_explain:
            return self.leave_out(item)
        with self.left_out_if_refused(item):
            if topic not in (*POWERS, Topic.BIRTHRIGHTS):
                for name, dots in must_split_ratings(item):
                    self._read_rating(name, dots, topic)
            elif fold(item) == NONE:
                pass
            elif topic is Topic.BIRTHRIGHTS:
                self.birthrights.add_typed(item)
            elif self._is_sentence(item.partition("(")[0].strip()):
                raise Unreadable(
                    "{} reads as a sentence. +power/add takes a longer name.", quoted(item)
                )
            else:
                self.powers.add(item, boon=topic is Topic.BOONS)
        return None

    def _is_sentence(self, name: str) -> bool:
        long = len(name.split()) > MOST_WORDS - 2
        return long and not (is_title(name) or self.powers.knows(name))

    def _read_rating(self, name: str, dots: str, topic: Topic | None) -> None:
        trait = find_trait(name, self.catalog, self.current, new=True)
        text = f"{trait} {dots}"
        if not (cells := self.cells(text, topic)):
            raise Unreadable(not_a_rating(f"{name} {dots}"))
        self.add_rating(cells[0], text)

    def _is_title(self, line: str) -> bool:
        text, on_top = tidied(line), not any(self.lines[len(self.passed_over) : self.line_number])
        if len(labelled(line)) > 1 or is_trait(text, self.catalog) or not says_anything(text):
            return False
        if re.search(r"\bsheet\b", text, re.IGNORECASE) and on_top:
            return True
        has_rating = any(map(str.isdigit, text)) or is_trait(text.split()[0], self.catalog)
        return not has_rating and (on_top or is_ornamented(line))
