"""A sheet as it was posted: what is beyond doubt is read, and the rest is left out."""

import re
from collections import defaultdict
from contextlib import suppress
from difflib import get_close_matches

from scion.rules.notation.powers import HOW_TO_MAKE_ONE
from scion.rules.notation.ratings import split_ratings
from scion.rules.notation.sheet_paste.cells import Cell
from scion.rules.notation.sheet_paste.exports import exported_lines
from scion.rules.notation.sheet_paste.labels import POWERS, Topic, heading, is_ornamented, labelled
from scion.rules.notation.sheet_paste.layout import (
    in_figures,
    is_unticked,
    list_entries,
    plain,
    says_anything,
    tidied,
    without_struck,
)
from scion.rules.notation.sheet_paste.ownership import (
    APPENDICES,
    FREE_TEXT,
    Ownership,
    only_group_labels,
)
from scion.rules.notation.sheet_paste.parents import TITLE_LINES, ParentFinder
from scion.rules.notation.sheet_paste.powers import is_title
from scion.rules.notation.sheet_paste.reader import Reader, between
from scion.rules.notation.sheet_paste.reading import LeftOut, Reading
from scion.rules.notation.sheet_paste.tables import WORKED_OUT
from scion.rules.notation.traits import trait_names
from scion.rules.state.birthright_kinds import Birthright
from scion.rules.state.catalog import Catalog
from scion.rules.state.derived import PRINTED_SOAK
from scion.rules.state.gear import Armor
from scion.rules.state.sheet import ATTRIBUTES, EPICS, Sheet
from scion.rules.values.limits import MAX_LABEL, MAX_NAME, MAX_PASTE
from scion.rules.values.names import fold
from scion.rules.values.refusals import Refusal, Unreadable

MOST_FAVORED = 9
"""If more Abilities than this are marked, the marks are taken for bullets."""
ONE_LINE = "Send the whole sheet as one line, with %r for each line break."
DEFAULT_NOTE = "Pasted"
"""The note that keeps what was left out, unless a heading names another."""

_BANNER = re.compile(r"(==|--|~~)[^,;\d]{1,50}\1|##[^,;:\d]{1,40}")
_NAMED_NOTES = (Topic.PROSE, Topic.GEAR)
_OPEN = (None, Topic.TRAITS, Topic.GROUP)
"""Where no heading says what a name is."""


def read_pasted(
    text: str, catalog: Catalog, current: Sheet = Sheet(), *, npc: bool = False
) -> Reading:
    reading = _PastedReader(catalog, current, npc=npc).read(text)
    is_stat_block = npc and (reading.printed or reading.attacks)
    if reading.sheet.but(notes={}) == Sheet() and not (is_stat_block or reading.gear):
        whys = [one.why[: 2 * MAX_LABEL] for one in reading.left_out if one.why]
        how = [HOW_TO_MAKE_ONE] if any(one.power for one in reading.left_out) else []
        raise Unreadable(" ".join([f"No traits were found in that. {ONE_LINE}", *whys[:3], *how]))
    return reading


class _PastedReader(Reader):
    def __init__(self, catalog: Catalog, current: Sheet, *, npc: bool) -> None:
        super().__init__(catalog, current, npc=npc)
        self._ownership = Ownership()
        self._in_list_of_epics = False
        self._note_title = DEFAULT_NOTE
        self._notes: dict[str, list[str]] = defaultdict(list)
        self._parents = ParentFinder(catalog)
        self._kind: Birthright | None = None
        """What the heading or label says that the Birthrights are."""
        self._last_relic_line = -1

    def split(self, text: str) -> list[str]:
        if exported := exported_lines(text, self.finder):
            return exported
        text, struck = without_struck(text, heading)
        return [*super().split(text), *struck]

    def read_aside(self, line: str) -> None:
        self._leave_out_all([LeftOut(line)], None)
        self._notes[self._note_title].append(line)

    def read_heading(self, topics: list[Topic], line: str) -> None:
        if self._ownership.is_anothers_heading(topics[0]):
            return
        super().read_heading(topics, line)
        self._end_paragraph()
        title = plain(tidied(line)).title()
        names_a_note = self.section in _NAMED_NOTES and is_title(title)
        self._kind = _kind_under(line)
        self._note_title = title[:MAX_NAME] if names_a_note else DEFAULT_NOTE

    def read_line(self, line: str) -> None:
        if not line:
            self._end_paragraph()
            return
        parts = labelled(line, self.catalog.powers)
        if self._takes_parent(line):
            return
        if len(parts) == 1 and self._is_unknown_heading(line):
            self._note_title, self._kind = DEFAULT_NOTE, None
            if self.section is not Topic.BIRTHRIGHTS:
                self.section = None
        label_in_sentence = len(parts) > 1 and len(parts[0][2].split()) > 2
        if not self._read_whole(line, as_prose=self.section is Topic.PROSE and label_in_sentence):
            title = next((label for topic, label, _ in parts if topic in _NAMED_NOTES), "")
            self._notes[title.title() or self._note_title].append(line)

    def read_part(self, topic: Topic | None, label: str, text: str) -> None:
        if topic in (Topic.LEDGER, Topic.PROSE):
            self._read_free_text(label, text)
        elif self._ownership.in_anothers_paragraph:
            self.leave_out(text)
        elif topic is Topic.GEAR:
            if not self._takes_belongings(topic, text):
                self._read_free_text(label, text)
        elif not self._takes_relics_purviews(label, text):
            if topic is Topic.BIRTHRIGHTS:
                self.section, self._kind = topic, _kind_under(label)
                text = f"{label}: {text}" if fold(label) == "followers" else text
            elif self._ends_section(topic):
                self.section = None
            super().read_part(topic, label, text)

    def read_detail(self, field: str, words: str) -> None:
        """Read a detail, and leave out whatever the line goes on to say."""
        words, *beside = re.split(r" \| | (?=[^\W\d]+:)", words, maxsplit=1)
        if field in ("nature", "pantheon"):
            words, *rest = re.split(r" ?(?=\()| ?[,;/.]| - ", words, maxsplit=1)
            if not (field == "pantheon" and self._parents.take("".join(rest))):
                beside = rest + beside
        self.leave_out(" ".join(beside))
        if words.strip("-? "):
            super().read_detail(field, words)

    def read_traits(self, topic: Topic | None, text: str) -> None:
        if topic in (Topic.BIRTHRIGHTS, Topic.GEAR):
            text = re.sub(r"^\d\d?[.)] ", "", text)  # A numbered list.
        if self.has_clauses(topic, text):
            with suppress(Refusal):  # What follows the sign may as well be a description.
                self.powers.add_written(text, topic)
                return
        if self._takes_belongings(topic, text) or self._takes_powers(topic, text):
            return
        ownership = self._ownership
        if topic in APPENDICES and self.has_rated(ATTRIBUTES):
            ownership.past_attributes = True
            ownership.past_abilities = self.has_rated(self.catalog.abilities)
        text = self._without_stat_block(tidied(text), topic)
        cells = self.cells(text, topic)
        attributes = {cell.trait for cell in cells if cell.dots} & set(ATTRIBUTES)
        if self._stands_for_its_epic(attributes, topic):
            topic, attributes = Topic.EPICS, set()
            cells = self.cells(text, topic)
        self._in_list_of_epics = topic is Topic.EPICS
        if self.has_rated(attributes):
            ownership.in_anothers_paragraph = len(attributes) > 1 or topic in APPENDICES
            ownership.past_attributes |= ownership.in_anothers_paragraph
            self.leave_out(text)
            return
        first_attributes = attributes and not ownership.past_attributes
        if topic in APPENDICES and first_attributes and self.begins_with_rating(text):
            topic = self.section = None  # No heading marked where they begin.
        self._read_cells(text, [one for one in cells if self._may_be_own(one, text, topic)], topic)

    def finish(self) -> Sheet:
        self.details = self._parents.details(self.details)
        sheet = super().finish()
        if self.npc and self.stat_block.printed.keys() & PRINTED_SOAK.values():
            self._leave_out_armor()
        for name in self._parents.unused({"parent": sheet.parent, "pantheon": sheet.pantheon}):
            self.leave_out(name)
        notes = {title: "\n".join(lines)[:MAX_PASTE] for title, lines in self._notes.items()}
        # A blank row of dots is no news, unless it takes a rating away.
        traits = {name: dots for name, dots in sheet.traits.items() if dots or self.current[name]}
        return sheet.but(traits=traits, notes=notes)

    def favored(self, marked: list[str]) -> list[str]:
        return marked if len(set(marked)) <= MOST_FAVORED else []

    def _leave_out_armor(self) -> None:
        for name, item in list(self.gear.found.items()):
            if isinstance(item, Armor):
                del self.gear.found[name]
                self.leave_out(item.name, "The printed soak may include it.")

    def _end_paragraph(self) -> None:
        self._ownership.in_anothers_paragraph = self._in_list_of_epics = False

    def _takes_parent(self, line: str) -> bool:
        """Return whether the line says nothing but who the parent is."""
        near_top = self.line_number < TITLE_LINES and self.section is not Topic.PROSE
        if near_top and self._parents.take_title(line):
            return True
        # The first line, and a name in an NPC's stat block, are as likely the character's own.
        may_be_name = self.npc or (self.line_number == 0 and not re.search(r"[(,:]| of ", line))
        is_own = self.section in _OPEN and not self._ownership.in_anothers_paragraph
        return is_own and not may_be_name and self._parents.take(tidied(line[:MAX_LABEL]))

    def _takes_belongings(self, topic: Topic | None, text: str) -> bool:
        """Take gear, or a Birthright that says what it is, from a line that begins with it."""
        if topic in (Topic.LEDGER, Topic.PROSE, Topic.BIRTHRIGHTS):
            return False
        tidy = in_figures(tidied(text))
        if self.birthrights.begins(tidy) and not self.powers.is_list(tidy):
            left: list[LeftOut] | None = self._take_birthrights(tidy, None)
        elif topic in (*_OPEN, Topic.GEAR) and not (self.npc and self.stat_block.has_attack(tidy)):
            left = self.gear.take(text, announced=topic is Topic.GEAR)
        else:
            return False
        self._leave_out_all(left or [], Topic.GEAR)
        return left is not None

    def _take_birthrights(self, text: str, kind: Birthright | None) -> list[LeftOut]:
        self._last_relic_line = self.line_number
        return self.birthrights.take(text, kind)

    def _takes_relics_purviews(self, label: str, text: str) -> bool:
        """`Purviews: Sky, War`, beside or just under a relic. Elsewhere it is left out."""
        if fold(label) != "purviews" or not self.birthrights.purviews_in(tidied(text)):
            return False
        is_near = self.line_number - self._last_relic_line <= 1
        if not (is_near and self.birthrights.take_purviews(tidied(text))):
            self.leave_out(f"{label}:{text}")
        return True

    def _takes_powers(self, topic: Topic | None, text: str) -> bool:
        """Take a power whose description follows it, or a list of powers that lacks a heading."""
        tidy, left = in_figures(tidied(text)), None
        if topic in (Topic.BIRTHRIGHTS, Topic.GEAR):
            # What a relic grants stands under it, so only a new paragraph is the character's.
            begins_paragraph = not self.lines[self.line_number - 1]
            if begins_paragraph and self.powers.is_list(tidy) and self._is_about_powers(tidy):
                self.section = None
                left = self.powers.take(tidy, None)
        elif topic in POWERS and is_unticked(text):
            left = [LeftOut(tidy, "Its box is not ticked.")]
        elif topic in (*_OPEN, *POWERS, Topic.EPICS) and not self.begins_with_rating(text):
            with suppress(Refusal):
                left = self.powers.take_described(tidy, announced=topic in POWERS)
        self._leave_out_all(left or [], Topic.POWERS)
        return left is not None

    def _is_about_powers(self, text: str) -> bool:
        """With no heading, one word such as Horse is a power only in the company of others."""
        first, *others = list_entries(text)
        is_plain_word = re.fullmatch(r"[^\W\d]+", re.split(r":| - ", first)[0])
        return not is_plain_word or any(map(self.powers.is_list, others)) or self._among_powers

    @property
    def _among_powers(self) -> bool:
        here = self.line_number
        beside = (*self.lines[max(0, here - 1) : here], *self.lines[here + 1 : here + 2])
        firsts = (re.split(r":| - ", tidied(line[:MAX_LABEL]))[0] for line in beside)
        return any(map(self.powers.is_list, firsts))

    def _is_unknown_heading(self, line: str) -> bool:
        if not is_ornamented(line) or re.search(r"\d|:$", line):
            return False
        text = plain(tidied(line))
        return says_anything(text) and not self.powers.knows(text)

    def _ends_section(self, label: Topic | None) -> bool:
        if label is Topic.TRAITS:
            return not self._ownership.past_attributes
        return label in (Topic.EPICS, *POWERS) and self.section in (*APPENDICES, Topic.POWERS)

    def _stands_for_its_epic(self, attributes: set[str], topic: Topic | None) -> bool:
        """`Strength 2 (Holy Bound)` among powers, once Strength itself has been given."""
        among_epics = topic in POWERS or (self._in_list_of_epics and topic is self.section)
        return among_epics and len(attributes) == 1 and self.has_rated(attributes)

    def _may_be_own(self, cell: Cell, text: str, topic: Topic | None) -> bool:
        if topic in (Topic.LEDGER, Topic.PROSE):
            return False
        if cell.trait in self.catalog.abilities:
            return topic not in (*POWERS, *APPENDICES) and not self._ownership.past_abilities
        if topic in APPENDICES:
            return cell.trait not in (*EPICS, *ATTRIBUTES) and self.begins_with_rating(text)
        return topic not in POWERS or not text[: cell.start].rstrip().endswith("(")

    def _read_whole(self, line: str, *, as_prose: bool) -> bool:
        """Whether all of a line was read. One that gave nothing is listed in one piece."""
        start, count = len(self.left_out), self._count_found()
        if as_prose:
            self.leave_out(line)
        else:
            super().read_line(line)
        pieces = [one for _, one in self.left_out[start:]]
        if pieces and self._count_found() == count and not any(one.why for one in pieces):
            if _BANNER.fullmatch(line):
                del self.left_out[start:]
                self.passed_over.append(plain(tidied(line)))
                return True
            self.left_out[start:] = [(self.line_number, LeftOut(line))]
        return not pieces

    def _count_found(self) -> int:
        kinds = (self.mentions, self.details, self.powers.found, self.birthrights.found)
        numbers = (self.passed_over, self.stat_block.taken, self.stat_block.attacks)
        return sum(map(len, (*kinds, *numbers, self.gear.found, *self.lists.values())))

    def _read_free_text(self, label: str, text: str) -> None:
        """Only what follows a bare amount is read: `XP: 12 Legend: 3`."""
        amount = re.fullmatch(r" ?[\d/]+[ ,;|](.*)", text)
        ratings = amount[1] if amount and self.begins_with_rating(amount[1]) else ""
        self.leave_out(f"{label}:{text.removesuffix(ratings)}")
        self.read_traits(None, ratings)

    def _without_stat_block(self, text: str, topic: Topic | None) -> str:
        block = self.stat_block
        if topic in (*POWERS, *APPENDICES) and not block.begins(text):
            return block.take_attacks(text) if self.npc and topic not in POWERS else text
        if self.npc:
            text = block.take_attacks(text)
        elif "speed" in text.lower():  # A weapon's numbers are not the character's.
            return text
        before = len(block.taken)
        text = block.take(text)
        self.passed_over += [one for one, used in block.taken[before:] if not (used and self.npc)]
        return text

    def _read_cells(self, text: str, cells: list[Cell], topic: Topic | None) -> None:
        certainty = self._ownership.certainty(topic, text[: cells[0].start] if cells else "")
        for cell, rest in between(text, cells):
            if cell:
                if cell.speciality and cell.trait not in self.catalog.specialized:
                    why = f"{cell.trait} has no specialities. Its dots are kept."
                    self.leave_out(f"{cell.trait} ({cell.speciality})", why)
                    cell.speciality = ""
                self.add_rating(cell, text, certainty)
            self._read_between_cells(plain(rest) if cell else rest, topic, cell)

    def _read_between_cells(self, text: str, topic: Topic | None, after: Cell | None) -> None:
        if not says_anything(text) or self.finder.only_names(text) or only_group_labels(text):
            return
        epic = after.trait if after and after.trait in EPICS else ""
        self._leave_out_all(self._take_names(in_figures(text), topic, epic), topic)

    def _leave_out_all(self, left: list[LeftOut], topic: Topic | None) -> None:
        if left and not any(one.why for one in left):
            left = [LeftOut(", ".join(one.text for one in left))]
        for one in left:
            meant = self._near_miss(one.text, topic)
            self.leave_out(one.text, one.why or (meant and f"Is that {meant}?"), meant, one.power)

    def _take_names(self, text: str, topic: Topic | None, epic: str) -> list[LeftOut]:
        """Collect the names of Birthrights and powers. `epic` is the Epic that they follow."""
        if topic is Topic.BIRTHRIGHTS:
            return self._take_birthrights(text, self._kind)
        if topic in FREE_TEXT:
            return [LeftOut(text)]
        if epic or topic in (*POWERS, Topic.EPICS):
            text = text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text
            return self.powers.take(text, topic if topic in POWERS else Topic.KNACKS, epic)
        if is_title(text) and self._among_powers:
            return self.powers.take(text, Topic.POWERS)
        return self.powers.take(text, None) if self._is_about_powers(text) else [LeftOut(text)]

    def _near_miss(self, text: str, topic: Topic | None) -> str:
        """The rating that a text may be a misspelling of."""
        if topic not in _OPEN or not self.may_explain:
            return ""
        if ratings := split_ratings(plain(re.sub(r"\([^()\d]*\)|\*", "", text))):
            name, dots = ratings[0]
            names = trait_names(self.catalog)
            near = get_close_matches(name.title()[:MAX_NAME], names, 1, 0.75)
            # `Pet Strength` and `Health` are spelt well, and are something else.
            if near and not (WORKED_OUT.fullmatch(name) or {*near} < {*name.title().split()}):
                return f"{near[0]} {dots}"
        return ""


def _kind_under(label: str) -> Birthright | None:
    return Birthright.RELIC if fold(label) == "relics" else None
