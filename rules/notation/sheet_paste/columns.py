"""A table, read by its own headings. Each row becomes a line in the usual form."""

import re
from enum import StrEnum
from itertools import cycle

from scion.rules.notation.sheet_paste.cells import CellFinder
from scion.rules.notation.sheet_paste.labels import Topic, heading
from scion.rules.notation.sheet_paste.layout import (
    RATING,
    Aside,
    Title,
    plain,
    says_anything,
    tidied,
)
from scion.rules.values.names import fold

LONGEST_HEADINGS = 300


class Column(StrEnum):
    """What a column holds, with the words that head it. Of a heading's words, the first wins."""

    TEXT = "description effect effects notes note summary action page prerequisite requires"
    OTHER_NUMBER = (
        "bonus mod modifier total successes auto xp bp cost spent current temp temporary max "
        "dice pool channels left used"
    )
    STAT = "accuracy acc damage dmg defense defence def speed spd range clip parry dv soak mobility"
    SPECIALITY = "specialty speciality specialties specialities focus"
    FAVORED = "favored favoured fav"
    KNACK = "knack knacks"
    BOON = "boon boons power powers spell spells"
    BIRTHRIGHT = "birthright birthrights relic relics"
    GEAR = "weapon weapons armor armour item gear attack attacks"
    KIND = "type kind"
    PURVIEW = "purview purviews"
    EPIC = "epic epics"
    RATING = "rating base dots value score level rank normal mundane permanent"
    TRAIT = (
        "attribute attributes ability abilities skill skills virtue virtues trait traits stat "
        "physical social mental associated"
    )
    NAME = "name"


_COLUMNS = {word: column for column in Column for word in column.split()}
_NUMERIC = (Column.RATING, Column.EPIC, Column.OTHER_NUMBER)
_AFTER_NAME: dict[Column | None, str] = {Column.RATING: " ", Column.TEXT: ": "}
"""In a cell that is left out, other columns are named by their heading."""
_NUMBER = re.compile(rf"(?<!\S)([+-]?{RATING})(?!\S)")
_TICK = re.compile(r"x|y|yes|true|\*|\W1", re.IGNORECASE)


def with_tables_read(lines: list[str], finder: CellFinder) -> list[str]:
    mended: list[str] = []
    table, section = None, None
    for line in lines:
        if headed := _Table.headed_by(line, finder):
            table = headed
            mended += table.opening(line, section)
        elif table and (row := table.read(line)) is not None:
            mended += row
        else:
            mended.append(line)
            if topics := heading(line):
                table, section = None, topics[0]
            elif not line:
                table = None
    return mended


class _Table:
    def __init__(self, headings: list[str], finder: CellFinder, *, barred: bool) -> None:
        self._headings, self._finder, self._barred = headings, finder, barred
        self._columns = list(map(_column, headings))

    @classmethod
    def headed_by(cls, line: str, finder: CellFinder) -> "_Table | None":
        if len(line) > LONGEST_HEADINGS or re.search(r"[\d:,]", line):
            return None
        barred = "|" in line
        headings = _cells(line) if barred else tidied(line).split()
        table = cls(headings, finder, barred=barred)
        known = [column for column in table._columns if column]
        unknown = [one for one in headings if says_anything(one) and not _column(one)]
        if len(unknown) > (len(known) // 2 if barred else 0) or any(
            map(finder.only_names, unknown)
        ):
            return None
        # Without bars, `Epic Attributes` or `Knacks Boons` only heads a part of the sheet.
        telling = {Column.RATING, Column.TEXT, Column.NAME, Column.STAT} & {*known}
        is_table = len({*known}) > 1 and (barred or telling)
        return table if is_table and (table._subject or {*known} & {*_NUMERIC}) else None

    @property
    def _subject(self) -> str:
        """The heading for what the rows are, unless they are traits."""
        has = {*self._columns}
        if Column.RATING in has and has & {Column.TRAIT, Column.EPIC} and Column.NAME not in has:
            return ""
        if has & {Column.BIRTHRIGHT, Column.KIND} and Column.RATING in has:
            return "Birthrights"
        if has & {Column.KNACK, Column.BOON, Column.PURVIEW}:
            return "Powers" if Column.KNACK in has else "Boons"
        return "Gear" if Column.GEAR in has else ""

    def opening(self, line: str, section: Topic | None) -> list[str]:
        """Return its line of headings, and the heading of any part of the sheet that it begins."""
        if self._subject:
            return [Title(line), *([] if section is Topic.LEDGER else [self._subject])]
        if section is Topic.LEDGER or (section is Topic.EPICS and Column.EPIC not in self._columns):
            return [Title(line)]
        if heading(line) not in ([], [Topic.NOT_STORED]):  # `Name | Dots` begins no new part.
            return [line]
        names_traits = any(heading(one)[:1] == [Topic.TRAITS] for one in self._headings)
        return [Title(line), *(["Traits"] if names_traits else [])]

    def read(self, line: str) -> list[str] | None:
        """Return None for a line that does not fit the headings."""
        if not says_anything(line):
            return None
        if not (cells := self._under_headings(line)):
            return self._short_row(line)
        return self._named(cells) if self._subject else self._traits(cells)

    def _short_row(self, line: str) -> list[str] | None:
        """Under `Base Bonus Epic`, the 1 of `Wits 3 1` may be either."""
        name, *numbers = _split_at_numbers(line) or [""]
        numeric = [column for column in self._columns if column in _NUMERIC]
        if numeric[:2] != [Column.RATING, Column.OTHER_NUMBER] or Column.EPIC not in numeric:
            return None
        if len(numbers) < 2 or not all(map(_NUMBER.match, numbers)) or not self._is_trait(name):
            return None
        return [f"{name} {numbers[0]}", Aside(f"After {name}: {plain(' '.join(numbers[1:]))}")]

    def _under_headings(self, line: str) -> list[tuple[str, str]]:
        """Pair each cell with its heading."""
        if self._barred:
            cells = _cells(line)
            fits = "|" in line and len(cells) == len(self._headings)
            return list(zip(self._headings, cells, strict=True)) if fits else []
        # With only spaces to go by, a blank cell cannot be seen, so each number must be there.
        numeric = [*dict.fromkeys(one for one in self._headings if _column(one) in _NUMERIC)]
        cells = _split_at_numbers(line)
        width = len(numeric) + 1
        fits = width > 2 and not self._subject and len(cells) % width == 0
        if not fits or any(bool(_NUMBER.match(c)) != bool(i % width) for i, c in enumerate(cells)):
            return []
        return list(zip(cycle(["", *numeric]), cells))

    def _traits(self, cells: list[tuple[str, str]]) -> list[str] | None:
        rows: list[tuple[str, list[tuple[str, str]]]] = []
        for title, cell in cells:
            is_name = _column(title) in (Column.TRAIT, Column.NAME) or not says_anything(title)
            if says_anything(cell) and (is_name or not rows):
                rows.append((cell.strip(" :-"), []))
            elif rows and cell:
                rows[-1][1].append((title, cell))
        if not any(self._is_trait(name) for name, _ in rows):
            return None
        ratings, others = [], []
        for name, row in rows:
            rating, unread = _rating(name, row) if self._is_trait(name) else ("", row)
            ratings += [rating] if rating else []
            for title, cell in unread:
                if _column(title) is Column.KNACK:
                    others.append(f"Knacks: {cell}")
                elif says_anything(plain(cell).strip("+0")):
                    gap = _AFTER_NAME.get(_column(title), f" {title} ")
                    others.append(Aside(f"{name}{gap}{plain(cell)}"))
        return [", ".join(ratings), *others] if ratings else others

    def _is_trait(self, name: str) -> bool:
        cells = self._finder.find(f"{name[:80]} 1")
        return len(cells) == 1 and cells[0].start <= 1 and cells[0].end == len(name) + 2

    def _named(self, cells: list[tuple[str, str]]) -> list[str] | None:
        """A row for a power, a Birthright or an item."""
        row = {_column(title): plain(cell) for title, cell in reversed(cells)}
        names = (Column.NAME, Column.BIRTHRIGHT, Column.KNACK, Column.BOON, Column.GEAR)
        column = next((column for column in names if column in row), None)
        if column is None or not row[column] or self._columns.count(column) > 1:
            return None
        name, dots = row[column], row.get(Column.RATING, "")
        read = {column, Column.RATING, Column.PURVIEW}
        if self._subject == "Gear":
            stats = [f"{title} {cell}" for title, cell in cells if _column(title) is Column.STAT]
            line, read = ": ".join(filter(None, [name, ", ".join(stats)])), {column, Column.STAT}
        elif self._subject == "Birthrights":
            is_relic = any(fold(title).startswith("relic") for title in self._headings)
            kind = row.get(Column.KIND) or ("Relic" if is_relic else "")
            kind = kind or (row.get(Column.BIRTHRIGHT, "") if column is Column.NAME else "")
            purviews = row.get(Column.PURVIEW, "")
            line = f"{name} ({kind} {dots}, {purviews})" if kind else f"{name} {dots} ({purviews})"
            line, read = plain(line), read | {Column.KIND, Column.BIRTHRIGHT}
        else:
            source = row.get(Column.PURVIEW) or row.get(Column.EPIC) or row.get(Column.TRAIT, "")
            rank = f"{source} {dots}".strip() if source != name else dots
            line, read = f"{name} ({rank})" if rank else name, read | {Column.EPIC, Column.TRAIT}
        unread = [cell for title, cell in cells if _column(title) not in read]
        rest = ", ".join(filter(says_anything, unread))
        return [line, *([Aside(f"{name}: {rest}")] if rest else [])]


def _rating(name: str, row: list[tuple[str, str]]) -> tuple[str, list[tuple[str, str]]]:
    """Write a trait's cells as its rating, and return those that are no part of it."""
    given: dict[Column | None, str] = {}
    unread = []
    for title, cell in row:
        column = _column(title)
        if column in (Column.RATING, Column.EPIC):
            fits = bool(re.fullmatch(rf"{RATING}(?:/\d+)?", cell))
        else:
            fits = column is Column.FAVORED or (column is Column.SPECIALITY and says_anything(cell))
        if fits and column not in given:
            given[column] = cell
        else:
            unread.append((title, cell))
    dots, epic = (plain(given.get(column, "")) for column in (Column.RATING, Column.EPIC))
    special = f" ({given[Column.SPECIALITY]})" if Column.SPECIALITY in given else ""
    mark = "*" if _TICK.fullmatch(given.get(Column.FAVORED, "")) else ""
    parts = [f"{name}{special}{mark} {dots}"] if dots else []
    parts += [f"Epic {re.sub(r'(?i)^epic ', '', name)} {epic}"] if epic else []
    return ", ".join(parts), unread


def _split_at_numbers(line: str) -> list[str]:
    return [one.strip() for one in _NUMBER.split(tidied(line)) if one.strip()]


def _cells(line: str) -> list[str]:
    """A cell is tidied as if in a row, where a mark at its start is no bullet."""
    cells = line.removeprefix("|").removesuffix("|").split("|")
    return [tidied(f"| {cell}")[1:].strip() for cell in cells]


def _column(title: str) -> Column | None:
    found = {_COLUMNS.get(word) for word in re.findall(r"[^\W_]+", title.lower())}
    return next((column for column in Column if column in found), None)
