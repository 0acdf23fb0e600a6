"""Which ratings a sheet's cells give beyond doubt. One cell's form can depend on the others'."""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum, auto

from scion.rules.notation.posted.cells import Cell
from scion.rules.notation.posted.layout import CROSSES, DOTS, SQUARES, filled
from scion.rules.notation.ratings import rating_range
from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import number
from scion.rules.state.catalog import Catalog
from scion.rules.state.sheet import ATTRIBUTES, EPIC, LEGEND, WILLPOWER, Sheet
from scion.rules.values.names import exactly, quoted
from scion.rules.values.refusals import Refusal, Unreadable

SCALES = (5, 10)
_ONLY_FOR_EPICS = (EPIC, SQUARES, CROSSES, ";")


class Standing(IntEnum):
    """How surely a cell is the character's own. A surer one overrules the rest."""

    OWN = auto()
    IMPLIED = auto()
    ASIDE = auto()


@dataclass
class Claim:
    cell: Cell
    line: int
    text: str
    standing: Standing = Standing.OWN

    @property
    def numbers(self) -> tuple[int, int | None]:
        cell = self.cell
        return filled(cell.dots), filled(cell.second) if cell.second else None


class Scales:
    """Weighs claims. Afterwards, `doubts` has each that gave nothing, and why."""

    def __init__(self, catalog: Catalog, current: Sheet, *, npc: bool, epic_column: bool) -> None:
        self.doubts: list[tuple[Claim, str]] = []
        self.favored: list[str] = []
        self._catalog, self._current, self._npc = catalog, current, npc
        self._epic_column = epic_column
        self._given: dict[str, list[tuple[Standing, int, Claim]]] = defaultdict(list)
        self._pairs: dict[str, list[tuple[int, int]]] = defaultdict(list)

    def weigh(self, claims: list[Claim]) -> dict[str, int]:
        for claim in claims:
            first, second = claim.numbers
            if claim.cell.trait in ATTRIBUTES and second is not None:
                self._pairs[claim.cell.joined_by].append((first, second))
        in_figures = 2 * sum(claim.cell.dots.isdecimal() for claim in claims) > len(claims)
        for claim in claims:
            if in_figures and claim.cell.dots == f"{CROSSES}1":  # A tick, in a blank row.
                continue
            try:
                self._take(claim)
            except Refusal as refusal:
                self.doubts.append((claim, str(refusal)))
        return dict(filter(None, map(self._settled, self._given)))

    def _take(self, claim: Claim) -> None:
        cell, (dots, second) = claim.cell, claim.numbers
        trait = cell.trait
        if cell.speciality:
            trait = find_trait(f"{trait} ({cell.speciality})", self._catalog, new=True)
            trait = exactly(trait, [*self._given, *self._current.traits]) or trait
        elif trait in self._catalog.specialized and dots:
            trait = find_trait(trait, self._catalog, self._current, new=True)
        has_epic = second is not None and trait in ATTRIBUTES and self._are_epics(cell.joined_by)
        if second is not None and not has_epic:
            dots = self._one_of(trait, dots, second, claim)
        self._give(trait, dots, claim, claim.standing)
        if second is not None and has_epic:
            stated = cell.joined_by == EPIC
            standing = claim.standing if stated else max(claim.standing, Standing.IMPLIED)
            self._give(f"{EPIC} {trait}", second, claim, standing)
        if cell.favored and cell.trait in self._catalog.abilities:
            self.favored.append(cell.trait)

    def _are_epics(self, joined_by: str) -> bool:
        pairs = self._pairs[joined_by]
        if joined_by in _ONLY_FOR_EPICS:
            return True
        lower = any(b < a for a, b in pairs) and all(b <= a for a, b in pairs)
        lower |= self._epic_column and all(b <= a and b not in SCALES for a, b in pairs)
        return lower and (joined_by not in (" ", DOTS) or self._epic_column)

    def _one_of(self, trait: str, dots: int, second: int, claim: Claim) -> int:
        """The rating, where the other number is its scale, its points or itself again."""
        form = claim.cell.joined_by
        scale = form == "/" and second in SCALES and dots <= second
        if trait in ATTRIBUTES:
            sure = scale or not second or (dots == second and form != "/")
        elif form in (SQUARES, CROSSES):
            sure = True
        elif trait == LEGEND:
            sure = second == dots**2 or (dots == second and (form != "/" or dots not in (4, 9)))
        elif trait == WILLPOWER and form == "/" and second != SCALES[-1]:
            return max(dots, second)
        else:
            sure = dots == second or (scale and trait != WILLPOWER)
        if sure:
            return dots
        apart = f"{trait} {dots}, {EPIC} {trait} {second}" if trait in ATTRIBUTES else ""
        raise Unreadable(
            f"{quoted(claim.text)} could mean either number. Give the rating alone"
            + (f", or both: {apart}." if apart else ".")
        )

    def _give(self, trait: str, dots: int, claim: Claim, standing: Standing) -> None:
        number(str(dots), trait, *rating_range(trait, self._catalog, npc=self._npc))
        self._given[trait].append((standing, dots, claim))

    def _settled(self, trait: str) -> tuple[str, int] | None:
        given = self._given[trait]
        best = min(standing for standing, _, _ in given)
        rating, *others = dict.fromkeys(dots for standing, dots, _ in given if standing == best)
        why = f"{trait} is given twice, as {rating} and as {others[0]}." if others else ""
        overruled = [
            one for standing, dots, one in given if dots != rating and standing != Standing.IMPLIED
        ]
        self.doubts += [(one, why) for one in overruled]
        return None if others else (trait, rating)
