"""A sheet as it was posted: what is beyond doubt is read, and the rest is left out."""

import re
from collections import defaultdict
from difflib import get_close_matches

from scion.rules.notation.posted.cells import Cell
from scion.rules.notation.posted.gifts import is_title
from scion.rules.notation.posted.labels import Topic, is_ornamented, labelled
from scion.rules.notation.posted.layout import CROSSES, DOTS, SQUARES, plain, says_anything, tidied
from scion.rules.notation.posted.reader import POWERS, Reader, between
from scion.rules.notation.posted.reading import LeftOut, Reading
from scion.rules.notation.posted.weighing import Standing
from scion.rules.notation.ratings import split_ratings
from scion.rules.notation.traits import trait_names
from scion.rules.state.catalog import Catalog
from scion.rules.state.sheet import ATTRIBUTES, EPICS, Sheet
from scion.rules.values.limits import MAX_LABEL, MAX_NAME
from scion.rules.values.names import exactly, fold
from scion.rules.values.refusals import Unreadable

MOST_FAVORED = 9
"""More marks than that are bullets."""
ONE_LINE = "Send the whole sheet as one line, with %r for each line break."
UNSORTED = "Pasted"
"""The note that keeps what was left out, unless a heading names another."""

_OTHERS = (Topic.BIRTHRIGHTS, Topic.LEDGER, Topic.PROSE)
"""Where traits may be a follower's, a price or part of a story."""
_SCION_OF = re.compile(
    r"(?:^|, | - |\()\W*(?:Scion|[Ss]on|[Dd]aughter) of ([^\W\d][\w' -]{1,30}?)\W*(?:$|\(|,)"
)
_UNKNOWN_LABEL = re.compile(r"[^\W\d][\w' ]*:")


def read_pasted(
    text: str, catalog: Catalog, current: Sheet = Sheet(), *, npc: bool = False
) -> Reading:
    reading = _PastedReader(catalog, current, npc=npc).read(text)
    if reading.sheet.but(notes={}) == Sheet() and not (
        npc and (reading.printed or reading.attacks)
    ):
        whys = [one.why for one in reading.left_out if one.why]
        raise Unreadable(" ".join([f"No traits were found in that. {ONE_LINE}", *whys[:3]]))
    return reading


class _PastedReader(Reader):
    def __init__(self, catalog: Catalog, current: Sheet, *, npc: bool) -> None:
        super().__init__(catalog, current, npc=npc)
        self._closed = False
        """The Attributes are behind us, and Birthrights or the like have begun."""
        self._had_abilities = False
        self._epics_go_on = False
        self._someone_else = False
        """This paragraph has given the Attributes over again."""
        self._note_title = UNSORTED
        self._notes: dict[str, list[str]] = defaultdict(list)
        self._parent = ""

    def read_heading(self, topics: list[Topic], line: str) -> None:
        if self._is_repeat(topics[0]):
            return
        super().read_heading(topics, line)
        self._someone_else = self._epics_go_on = False
        title = plain(tidied(line)).title()
        self._note_title = (
            title[:MAX_NAME] if self.section is Topic.PROSE and is_title(title) else UNSORTED
        )

    def read_line(self, line: str) -> None:
        if not line:
            self._someone_else = self._epics_go_on = False
            return
        parts = labelled(line)
        if parent := _SCION_OF.search(line[:MAX_LABEL]) if self.place < 5 else None:
            self._parent = parent[1]
            if parent[0] == line:
                return
        elif len(parts) == 1 and is_ornamented(line) and self._is_unknown_heading(line):
            self.section = None if self.section is not Topic.BIRTHRIGHTS else self.section
            self._note_title = UNSORTED
        left, found = len(self.left), self._found()
        story = next((label for topic, label, _ in parts if topic is Topic.PROSE), "")
        if self.section is Topic.PROSE and len(parts) > 1 and len(parts[0][2].split()) > 2:
            self.leave(line)
        else:
            super().read_line(line)
        if (
            self._found() == found
            and not any(one.why for _, one in self.left[left:])
            and self.left[left:]
        ):
            self.left[left:] = [(self.place, LeftOut(line))]
        if self.left[left:]:
            self._notes[story.title() or self._note_title].append(line)

    def read_part(self, topic: Topic | None, label: str, text: str) -> None:
        if topic in (Topic.LEDGER, Topic.PROSE):
            amount = re.fullmatch(r" ?[\d/]+[ ,;|](.*)", text)  # XP: 12 Legend: 3
            rest = amount[1] if amount and self.begins_with_rating(amount[1]) else ""
            self.leave(f"{label}:{text.removesuffix(rest)}")
            return self.read_traits(None, rest)
        if self._someone_else or (topic and self._is_repeat(topic)):
            self._someone_else = True
            return self.leave(text)
        if topic is Topic.BIRTHRIGHTS:
            self.section = topic
            text = f"{label}: {text}" if fold(label) == "followers" else text
        elif (topic in (Topic.EPICS, *POWERS) and self.section in (*_OTHERS, Topic.POWERS)) or (
            topic is Topic.TRAITS and not self._closed
        ):
            self.section = None
        return super().read_part(topic, label, text)

    def read_detail(self, field: str, words: str) -> None:
        """Without what a line goes on to say."""
        words = re.split(r" \| | [^\W\d]+:", words)[0]
        if field in ("nature", "pantheon"):
            words = re.split(r" ?[(,;/.]| - ", words)[0]
        if words.strip("-? "):
            super().read_detail(field, words)

    def read_traits(self, topic: Topic | None, text: str) -> None:
        text = tidied(text)
        if topic in _OTHERS and self.has_any(ATTRIBUTES):
            self._closed = True
            self._had_abilities = self.has_any(self.catalog.abilities)
        text = self._without_stat_block(text, topic)
        cells = self.cells(text, topic)
        plain_attributes = {cell.trait for cell in cells if cell.dots} & set(ATTRIBUTES)
        among_epics = topic in POWERS or (self._epics_go_on and topic is self.section)
        if among_epics and len(plain_attributes) == 1 and self.has_any(plain_attributes):
            topic, plain_attributes = Topic.EPICS, set()  # Strength 2 (Holy Bound)
            cells = self.cells(text, topic)
        self._epics_go_on = topic is Topic.EPICS
        if self.has_any(plain_attributes):
            self._someone_else = len(plain_attributes) > 1 or topic in _OTHERS
            self._closed |= self._someone_else
            return self.leave(text)
        if (
            topic in _OTHERS
            and plain_attributes
            and not self._closed
            and self.begins_with_rating(text)
        ):
            topic = self.section = None  # No heading marked where they begin.
        self._read_cells(
            text, [cell for cell in cells if self._may_be_own(cell, text, topic)], topic
        )
        return None

    def finish(self) -> Sheet:
        if self._parent and not exactly(self._parent.removeprefix("the "), self.catalog.pantheons):
            self.details.setdefault("parent", self._parent)
        sheet = super().finish()
        notes = {title: "\n".join(lines) for title, lines in self._notes.items()}
        # A blank row of dots is no news, unless it takes a rating away.
        traits = {name: dots for name, dots in sheet.traits.items() if dots or self.current[name]}
        return sheet.but(traits=traits, notes=notes)

    def favored(self, marked: list[str]) -> list[str]:
        return marked if len(set(marked)) <= MOST_FAVORED else []

    def _without_stat_block(self, text: str, topic: Topic | None) -> str:
        if topic in (*POWERS, *_OTHERS) and not self.block.begins(text):
            return self.block.take_attacks(text) if self.npc and topic not in POWERS else text
        if self.npc:
            text = self.block.take_attacks(text)
        elif "speed" in text.lower():  # A weapon's numbers are not the character's.
            return text
        before = len(self.block.taken)
        text = self.block.take(text)
        self.passed_over += [
            one for one, used in self.block.taken[before:] if not (used and self.npc)
        ]
        return text

    def _may_be_own(self, cell: Cell, text: str, topic: Topic | None) -> bool:
        if topic in (Topic.LEDGER, Topic.PROSE):
            return False
        if cell.trait in self.catalog.abilities:
            return topic not in (*POWERS, Topic.BIRTHRIGHTS) and not self._had_abilities
        if topic is Topic.BIRTHRIGHTS:
            return cell.trait not in (*EPICS, *ATTRIBUTES) and self.begins_with_rating(text)
        return topic not in POWERS or not text[: cell.start].rstrip().endswith("(")

    def _read_cells(self, text: str, cells: list[Cell], topic: Topic | None) -> None:
        doubtful = topic in (*_OTHERS, *POWERS) or (
            cells
            and _UNKNOWN_LABEL.search(text[: cells[0].start])
            and not self._only_labels(text[: cells[0].start])
        )
        standing = (
            Standing.ASIDE if doubtful else Standing.IMPLIED if self._closed else Standing.OWN
        )
        for cell, rest in between(text, cells):
            if cell:
                if cell.speciality and cell.trait not in self.catalog.specialized:
                    self.leave(
                        f"{cell.trait} ({cell.speciality})",
                        f"{cell.trait} has no specialities. Its dots are kept.",
                    )
                    cell.speciality = ""
                self.claim(cell, text, standing)
            self._read_rest(plain(rest) if cell else rest, topic, cell)

    def _read_rest(self, text: str, topic: Topic | None, after: Cell | None) -> None:
        if not says_anything(text) or self.finder.only_names(text) or self._only_labels(text):
            return
        epic = after.trait if after and after.trait in EPICS else ""
        text = re.sub(rf"[{DOTS}{SQUARES}{CROSSES}](?=\d)", "", text)
        if topic is Topic.BIRTHRIGHTS:
            left = self.gifts.take_birthrights(text)
        elif topic in (Topic.LEDGER, Topic.PROSE):
            left = [LeftOut(text)]
        elif epic or topic in (*POWERS, Topic.EPICS):
            text = text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text
            left = self.gifts.take_powers(text, topic if topic in POWERS else Topic.KNACKS, epic)
        else:
            left = self.gifts.take_powers(text, None)
        if left and not any(one.why for one in left):
            left = [LeftOut(", ".join(one.text for one in left))]
        for one in left:
            meant = self._near_miss(one.text, topic)
            self.leave(one.text, one.why or (meant and f"Is that {meant}?"), meant)

    def _near_miss(self, text: str, topic: Topic | None) -> str:
        ratings = (
            split_ratings(plain(re.sub(r"\([^()\d]*\)|\*", "", text)))
            if topic in (None, Topic.TRAITS, Topic.GROUP)
            else []
        )
        if ratings and self.explains:
            names = trait_names(self.catalog)
            if near := get_close_matches(ratings[0][0].title()[:MAX_NAME], names, 1, 0.75):
                return f"{near[0]} {ratings[0][1]}"
        return ""

    def _is_repeat(self, topic: Topic) -> bool:
        """A follower's `Abilities:` and the like."""
        return self._someone_else and topic in (Topic.TRAITS, Topic.GROUP)

    def _is_unknown_heading(self, line: str) -> bool:
        text = plain(tidied(line))
        return says_anything(text) and not re.search(r"\d|:$", line) and not self.gifts.knows(text)

    def _only_labels(self, text: str) -> bool:
        return (
            re.fullmatch(
                r"(?i)(?:\W|primary|secondary|tertiary|physical|social|mental|knacks?)*", text[:80]
            )
            is not None
        )

    def _found(self) -> tuple[int, ...]:
        found = (
            self.claims,
            self.details,
            self.gifts.powers,
            self.gifts.birthrights,
            self.passed_over,
        )
        return (
            *map(len, (*found, self.block.taken, self.block.attacks)),
            sum(map(len, self.lists.values())),
        )
