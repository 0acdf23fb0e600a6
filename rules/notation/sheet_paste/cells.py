"""Finding the known traits in a tidied line, each with whatever is written beside it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from string import digits

from scion.rules.notation.sheet_paste.layout import CROSSES, DOTS, RATING, SQUARES, filled
from scion.rules.notation.traits import SHORT, trait_names
from scion.rules.state.catalog import Catalog
from scion.rules.state.effects import epic_bonus
from scion.rules.state.sheet import ATTRIBUTES, EPIC, LEGEND, WILLPOWER
from scion.rules.values.names import fold

_ABBREVIATIONS = {"stam": "Stamina", "manip": "Manipulation", "perc": "Perception"}
_GAP = r"[ :=|]*(?:- |(?<=[^\s:])-)?[ |]*"
_WHOLE = rf"(?:{RATING})(?![\w'%]|[.,]\d)"
_MARK = re.compile(
    rf" ?(?:\*(?![^\W\d])|†|\((?:favou?red|fav|f|{SQUARES}1| {CROSSES}1 )\))"
    rf"|[ |]+(?:{SQUARES}1|{CROSSES}1|x|y|yes|fav|favou?red)(?=[ |]+{DOTS}?\d+\b)",
    re.IGNORECASE,
)
_UNMARKED = re.compile(rf"[ |]+(?:{SQUARES}0|n|no)(?=[ |]+{DOTS}?\d+\b)", re.IGNORECASE)
_BRACKETED = re.compile(r":? ?\( ?((?=[^()]*[^\W\d])[^()]+?) ?\)")
_DOTS = re.compile(rf"{_GAP}(?:\( ?({_WHOLE}) ?\)|(-?{_WHOLE}))(?: dots?\b)?", re.IGNORECASE)
_POINTS = re.compile(r" ?\(\d+(?: ?/ ?\d+| (?:legend )?(?:points|pts|lp))\)", re.IGNORECASE)
_SECOND = re.compile(
    rf"( ?/ ?|;|; (?=\d+ ?(?:$|[,|]))| ?\( ?(?={RATING} ?\))|[ |]+)({_WHOLE})(?: ?\))?"
)
_SUCCESSES = re.compile(r"[ |]+\+?(\d\d?)\b")
_SHORT_EPIC = re.compile(rf"[ /,(]*(?:e|ep)[ :]*({_WHOLE})", re.IGNORECASE)
_NEXT_EPIC = re.compile(r"[ |-]*(?:$|epic\b(?! [^\W\de]))", re.IGNORECASE)
_COLON = re.compile(r" ?:(?: ?-+(?!\d))?")
_BEGINS_CLEANLY = re.compile(
    r"(?:^|[,;:|/()*\d-]|\b(?:physical|social|mental|permanent|and)) ?$", re.IGNORECASE
)
_RUNS_ON = re.compile(rf" ?(?:[+=>→/]|->) ?(?:{RATING})|[ |]+{_WHOLE}| ?\+ ?[^\W\d]| [a-z]")
_WORD_AND_NUMBER = re.compile(
    rf" (?:and )?(?!for |from |was |now |cost)[a-z]{{3}}[a-z ]{{0,20}}[ :=]*{_WHOLE}"
)
_SENTENCE = re.compile(r"(?:\b[a-z']+ ){3}")


@dataclass
class Cell:
    trait: str
    """Its full name, or `Epic` for that of a nearby Attribute."""
    start: int
    end: int = 0
    dots: str = ""
    """The rating as it was written, which is empty in a blank cell."""
    speciality: str = ""
    favored: bool = False
    second: str = ""
    """A further number, such as an Epic or a scale."""
    joined_by: str = ""


class CellFinder:
    def __init__(self, spellings: dict[str, str], specialized: tuple[str, ...]) -> None:
        self._traits = {fold(spelling): trait for spelling, trait in spellings.items()}
        self._specialized = specialized
        spaced = (re.escape(one).replace(r"\ ", r"[ -]?") for one in spellings)
        any_name = "|".join(sorted(spaced, key=len, reverse=True))
        name = rf"(?<![^\W_])((?a:{any_name}))(?![^\W\d]|')"
        next_cell = rf"\*?{name}(?:\*| ?[:(]|{_GAP}{_WHOLE})"
        self._name = re.compile(name, re.IGNORECASE)
        self._next_cell = re.compile(rf" (?:and )?{next_cell}", re.IGNORECASE)
        self._speciality_before = re.compile(
            rf"(?: ?[:/,-] ?| (?!{name}))(?!{name} ?[:*])(\d?[^\W\d][\w' /&]{{0,40}}?)"
            rf"(?=(?:\*| \([a-z]+\))?{_GAP}{_WHOLE})",
            re.IGNORECASE,
        )
        self._speciality_after = re.compile(
            rf"(?: [|-])? (?!{name})(\d?(?-i:[A-Z])[^\d:,;|()*]{{0,40}}?)"
            rf"(?= {next_cell}| ?[,;|]|$)",
            re.IGNORECASE,
        )

    def find(self, text: str) -> list[Cell]:
        """Find the traits in a text, except those in a sentence or a sum."""
        cells: list[Cell] = []
        place = after_last = 0
        while name := self._name.search(text, place):
            before, unseen, place = text[after_last : name.start()], name.end() - place, name.end()
            # What is further back was searched at the last name.
            if _SENTENCE.search(re.sub(r"\([^()]*\)", "", before)[-unseen - 100 :]):
                break
            follows_blank = self.only_names(before[-200:]) != []
            if not (_BEGINS_CLEANLY.search(before[-20:]) or follows_blank):
                continue
            if cell := self._cell(name, text):
                cells.append(cell)
                place = after_last = cell.end
        return cells

    def only_names(self, text: str) -> list[str]:
        """The traits in a text that holds nothing else."""
        others = any(map(str.isalnum, self._name.sub("", text)))
        return [] if others else self._name.findall(text)

    def trait(self, spelling: str) -> str:
        return self._traits[fold(spelling)]

    @property
    def spellings(self) -> list[str]:
        return list(self._traits)

    def is_specialized(self, spelling: str) -> bool:
        return self._traits.get(fold(spelling)) in self._specialized

    def _cell(self, name: re.Match[str], text: str) -> Cell | None:
        cell = Cell(self.trait(name[0]), name.start(), name.end())

        def take(pattern: re.Pattern[str]) -> re.Match[str] | None:
            if found := pattern.match(text, cell.end):
                cell.end = found.end()
            return found

        def take_mark() -> None:
            cell.favored |= is_ability and bool(take(_MARK))

        is_ability = not re.match(rf"{EPIC}|{'|'.join(ATTRIBUTES)}", cell.trait)
        specialized = cell.trait in self._specialized
        take_mark()
        if is_ability and (bracket := take(_BRACKETED)):
            cell.speciality = bracket[1]
        elif specialized and (words := take(self._speciality_before)):
            cell.speciality = words[3].strip()
        take_mark()
        if is_ability:
            take(_UNMARKED)
        if not (dots := take(_DOTS)):
            blank = take(_COLON) or (cell.trait == EPIC and _NEXT_EPIC.match(text, cell.end))
            return cell if blank and not cell.speciality else None
        cell.dots = dots[1] or dots[2]
        take(_POINTS)
        if cell.trait in ATTRIBUTES and (epic := take(_SHORT_EPIC)):
            cell.joined_by, cell.second = EPIC, epic[1]
        elif second := take(_SECOND):
            marks = second[2].rstrip(digits)
            differ = marks != cell.dots.rstrip(digits)
            cell.joined_by = (marks if differ else "") or second[1].strip(" |") or " "
            cell.second = second[2]
            successes = _SUCCESSES.match(text, cell.end)
            if successes and int(successes[1]) == epic_bonus(min(filled(cell.second), 10)):
                take(_SUCCESSES)
        take_mark()
        if specialized and not cell.speciality:
            if bracket := take(_BRACKETED):
                cell.speciality = bracket[1]
            elif words := take(self._speciality_after):
                cell.speciality = words[2].strip()
            take_mark()
        stops = self._next_cell.match(text, cell.end) or _WORD_AND_NUMBER.match(text, cell.end)
        return cell if stops or not _RUNS_ON.match(text, cell.end) else None


def cell_finder(catalog: Catalog) -> CellFinder:
    return _finder(tuple(trait_names(catalog)), catalog.specialized)


@lru_cache(maxsize=8)
def _finder(traits: tuple[str, ...], specialized: tuple[str, ...]) -> CellFinder:
    short = SHORT | _ABBREVIATIONS
    spellings = {f"{ability.lower()}s": ability for ability in specialized} | short
    spellings |= {
        f"epic {one}": f"{EPIC} {full}" for one, full in short.items() if full in ATTRIBUTES
    }
    spellings |= {"epic": EPIC, "legend rating": LEGEND, "will power": WILLPOWER}
    return CellFinder(spellings | {trait.lower(): trait for trait in traits}, specialized)
